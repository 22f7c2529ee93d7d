-- Released: this file never changes.

CREATE TABLE lessons (
    key INTEGER NOT NULL UNIQUE,
    added INTEGER NOT NULL,
    date INTEGER,
    tokens_version INTEGER NOT NULL,
    tokens_sum INTEGER NOT NULL,
    evidence_sum INTEGER NOT NULL,
    tokens BLOB NOT NULL,
    evidence BLOB NOT NULL
);

CREATE TABLE categories (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE overrides (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE rules (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE preferences (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE revisions (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE labels (
    name INTEGER PRIMARY KEY REFERENCES lessons(key),
    value TEXT NOT NULL
);

CREATE TABLE forgotten (key INTEGER PRIMARY KEY);

CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    description TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE changes (
    step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name NOT NULL,
    before TEXT,
    after TEXT,
    PRIMARY KEY (step, kind, name)
) WITHOUT ROWID;

INSERT INTO categories VALUES ('spam', '{}'), ('ham', '{}');

CREATE TABLE accounts (id TEXT PRIMARY KEY, settings TEXT NOT NULL);

CREATE TABLE move_batches (
    id INTEGER PRIMARY KEY,
    time REAL NOT NULL,
    mailbox TEXT NOT NULL,  -- JSON: an account's id or a folder's path
    folder TEXT NOT NULL,  -- JSON, as a file name need not be Unicode
    automatic INTEGER NOT NULL
);

CREATE TABLE moves (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL REFERENCES move_batches (id),
    content_key INTEGER NOT NULL,
    route TEXT NOT NULL,  -- JSON: from where to where, as its kind of mailbox tells it
    undone INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX moves_by_batch ON moves (batch);
