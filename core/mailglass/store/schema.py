"""The tables of a profile, and the steps from an older version to this one."""

import sqlite3

from mailglass.store import accounts, moves

APPLICATION_ID = int.from_bytes(b"MGls")

_NAMED_VALUES = ("categories", "overrides", "rules", "settings", "preferences", "revisions")

# Entry n takes a profile from version n to n + 1. A released entry never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE lessons (
            key INTEGER NOT NULL UNIQUE,
            added INTEGER NOT NULL,
            date INTEGER,
            tokens_version INTEGER NOT NULL,
            tokens BLOB NOT NULL,
            evidence BLOB NOT NULL
        )""",
        """CREATE TABLE labels (
            name INTEGER PRIMARY KEY REFERENCES lessons(key),
            value TEXT NOT NULL
        )""",
        *(
            f"CREATE TABLE {table} (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL)"
            for table in _NAMED_VALUES
        ),
        """CREATE TABLE steps (
            id INTEGER PRIMARY KEY,
            description TEXT NOT NULL,
            undone INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE changes (
            step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
            kind TEXT NOT NULL,
            name NOT NULL,
            before TEXT,
            after TEXT,
            PRIMARY KEY (step, kind, name)
        ) WITHOUT ROWID""",
        "INSERT INTO categories VALUES ('spam', '{}'), ('ham', '{}')",
        *accounts.TABLES,
        *moves.TABLES,
    ),
)
VERSION = len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    for statements in MIGRATIONS[version_of(db) :]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")
