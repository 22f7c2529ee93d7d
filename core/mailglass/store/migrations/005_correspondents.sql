-- Whom the user knows: the senders of labelled mail, whom they wrote to, and their own edits.

CREATE TABLE senders (
    key INTEGER PRIMARY KEY,  -- of mail in `lessons` that is its sender's own
    address TEXT NOT NULL,
    from_line TEXT NOT NULL,
    recipient TEXT NOT NULL
);

CREATE INDEX senders_by_address ON senders (address);

CREATE INDEX senders_by_recipient ON senders (recipient);

CREATE TRIGGER drop_sender AFTER DELETE ON lessons BEGIN
    DELETE FROM senders WHERE key = old.key;
END;

-- A row for each recipient of a message.
CREATE TABLE sent (
    key INTEGER NOT NULL,  -- the content key, or a digest where only the headers were fetched
    source TEXT NOT NULL,  -- stands for an opened folder or an account; empty if imported
    message_id INTEGER NOT NULL,  -- a digest
    author TEXT NOT NULL,
    address TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (key, source, address)
);

CREATE INDEX sent_by_address ON sent (address);

CREATE INDEX sent_by_author ON sent (author);

CREATE INDEX sent_by_message_id ON sent (message_id);

-- How far each Sent folder on a server has been read.
CREATE TABLE sent_folders (
    source TEXT NOT NULL,
    folder TEXT NOT NULL,
    validity INTEGER NOT NULL,
    next_uid INTEGER NOT NULL,
    UNIQUE (source, folder)
);

CREATE TABLE correspondents (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);

-- In the evidence, NULs enclose each field's name. Read as text, a value ends at the next one.
INSERT INTO senders
    SELECT key, substr(sender, 1, instr(sender, ' ') - 1), substr(from_line, 1, 2000), '' FROM (
        SELECT
            key,
            CAST(substr(evidence, instr(evidence, x'0073656e64657200') + 8, 700) AS TEXT) AS sender,
            CAST(substr(evidence, instr(evidence, x'0066726f6d00') + 6, 8000) AS TEXT) AS from_line
        FROM lessons WHERE instr(evidence, x'0073656e64657200')
    ) WHERE instr(substr(sender, 1, instr(sender, ' ')), '@');

-- An address is now read without a final dot, so a rule must be too. One without it wins.
UPDATE OR IGNORE rules SET name = rtrim(name, '.');

DELETE FROM rules WHERE name LIKE '%.';

UPDATE OR IGNORE changes SET name = rtrim(name, '.') WHERE kind = 'rules';
