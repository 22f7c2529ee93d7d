-- Mail that has been in a Junk folder. If it turns up in an inbox, someone has rescued it.
CREATE TABLE seen_in_junk (content_key INTEGER PRIMARY KEY);
