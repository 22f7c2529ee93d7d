-- Labels that the user has marked as right. A row counts while the message has that label.
CREATE TABLE confirmed (name INTEGER PRIMARY KEY, value TEXT NOT NULL);

CREATE TRIGGER drop_confirmation AFTER DELETE ON lessons BEGIN
    DELETE FROM confirmed WHERE name = old.key;
END;
