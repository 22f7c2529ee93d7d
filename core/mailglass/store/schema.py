"""The tables of a profile, and the steps from an older version to this one."""

import os
import sqlite3
from contextlib import closing

from mailglass.store import accounts, moves

APPLICATION_ID = int.from_bytes(b"MGls")
PAGE_BYTES = 16384
NOTICE = "restored"  # the preference that tells of a restoration until the user has seen it

_NAMED_VALUES = ("categories", "overrides", "rules", "settings", "preferences", "revisions")

# Entry n takes a profile from version n to n + 1. A released entry never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE lessons (
            key INTEGER NOT NULL UNIQUE,
            added INTEGER NOT NULL,
            date INTEGER,
            tokens_version INTEGER NOT NULL,
            tokens_sum INTEGER NOT NULL,
            evidence_sum INTEGER NOT NULL,
            tokens BLOB NOT NULL,
            evidence BLOB NOT NULL
        )""",
        *(
            f"CREATE TABLE {table} (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL)"
            for table in _NAMED_VALUES
        ),
        """CREATE TABLE labels (
            name INTEGER PRIMARY KEY REFERENCES lessons(key),
            value TEXT NOT NULL
        )""",
        "CREATE TABLE forgotten (key INTEGER PRIMARY KEY)",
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


def is_ours(db: sqlite3.Connection) -> bool:
    return (
        db.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,) and version_of(db) > 0
    )


def has_other_owner(db: sqlite3.Connection) -> bool:
    tables = columns_of(db)
    return bool(tables) and "lessons" not in tables


def is_cut_short(path: str) -> bool:
    """SQLite would read the missing end of a page as zeros. Ask within a transaction."""
    return bool(os.path.getsize(path) % PAGE_BYTES)


def columns_of(db: sqlite3.Connection) -> dict[str, str]:
    """By table, in the order in which they were made."""
    return dict(
        db.execute(
            """SELECT name, (SELECT group_concat(c.name) FROM pragma_table_info(t.name) AS c)
               FROM sqlite_master AS t WHERE type = 'table' AND name NOT LIKE 'sqlite%'"""
        )
    )


def expected_columns() -> dict[str, str]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrate(db)
        return columns_of(db)


def migrate(db: sqlite3.Connection) -> None:
    """In one transaction, from any older version or from an empty file."""
    db.execute(f"PRAGMA page_size = {PAGE_BYTES}")
    db.execute("BEGIN IMMEDIATE")
    for statements in MIGRATIONS[version_of(db) :]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")
    db.execute("COMMIT")
