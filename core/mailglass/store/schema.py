"""The tables of a profile, and the steps from an older version to this one."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"MGls")
PAGE_BYTES = 16384


def _statements(script: Path) -> Iterator[str]:
    """Split a script, because `executescript` would commit the migration's transaction."""
    statement = ""
    for line in script.read_text("utf-8").splitlines(keepends=True):
        if sqlite3.complete_statement(statement := statement + line):
            yield statement
            statement = ""


# Entry n takes a profile from version n to n + 1. A released file never changes.
MIGRATIONS = tuple(
    tuple(_statements(script))
    for script in sorted(Path(__file__).with_name("migrations").glob("*.sql"))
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


def upgrade(db: sqlite3.Connection) -> None:
    """Migrate, and then start each table on the same page as in any other store, for salvage."""
    migrate(db)
    db.execute("VACUUM")
