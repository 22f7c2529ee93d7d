-- Where each open message was last known to be. See `watching/comparison.py`.
CREATE TABLE placements (
    key INTEGER PRIMARY KEY,
    in_junk INTEGER NOT NULL,  -- copies
    outside INTEGER NOT NULL,
    junk_folder INTEGER NOT NULL,  -- the id of a watched folder that held one, or 0
    outside_folder INTEGER NOT NULL,
    deliveries INTEGER NOT NULL,  -- a Bloom filter of how its copies were delivered
    keywords INTEGER NOT NULL,  -- bits for $Junk and $NotJunk, or -1 if not known yet
    moved_to INTEGER NOT NULL,  -- the side of its last move, or -1
    unsettled_since INTEGER NOT NULL  -- when half of a move was seen, or 0
);

CREATE TABLE watched_folders (id INTEGER PRIMARY KEY, value TEXT NOT NULL);  -- JSON

-- Moves and undos by Mailglass that the placements do not reflect yet.
CREATE TABLE own_moves (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key INTEGER NOT NULL,
    source INTEGER NOT NULL,  -- a side
    target INTEGER NOT NULL,
    account TEXT NOT NULL,  -- its id, or empty for folders on disk
    ended REAL,
    is_certain INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE activity (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time REAL NOT NULL,
    kind TEXT NOT NULL,
    key INTEGER,
    label TEXT,
    details TEXT NOT NULL  -- JSON: names of mailboxes and folders, and never a message's text
);

CREATE INDEX activity_by_key ON activity (key);

CREATE TRIGGER forget_watching AFTER INSERT ON forgotten BEGIN
    DELETE FROM activity WHERE key = NEW.key;
    DELETE FROM placements WHERE key = NEW.key;
    DELETE FROM seen_in_junk WHERE content_key = NEW.key;
END;
