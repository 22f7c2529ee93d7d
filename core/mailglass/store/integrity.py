"""Telling a sound store from a damaged one."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

from mailglass.store import examples, schema
from mailglass.store.connections import connected
from mailglass.store.failures import is_circumstance

Row = tuple[Any, ...]


def _json_at(*columns: int) -> Callable[[Row], object]:
    return lambda row: [json.loads(row[column]) for column in columns]


# SQLite checks the structure of its pages, but not what is written in them.
_CONTENT_CHECKS: dict[str, Callable[[Row], object]] = {
    "lessons": examples.is_intact,
    "move_batches": _json_at(2, 3),
    "moves": _json_at(3),
    "activity": _json_at(5),
    "watched_folders": _json_at(1),
    **dict.fromkeys(
        ("categories", "overrides", "settings", "preferences", "steps", "accounts"), _json_at(1)
    ),
}
_DANGLING = """SELECT 1 FROM pragma_foreign_key_check
    UNION ALL SELECT 1 FROM labels WHERE value NOT IN (SELECT name FROM categories)
    UNION ALL SELECT 1 FROM rules WHERE value NOT IN (SELECT name FROM categories)"""


def row_is_valid(table: str, row: Row) -> bool:
    try:
        return table not in _CONTENT_CHECKS or bool(_CONTENT_CHECKS[table](row))
    except (ValueError, TypeError):
        return False


def is_intact(path: str) -> bool:
    """Reads the whole file. Raises if the disk is at fault, so that no good file is given up."""
    try:
        with connected(path, "BEGIN") as db:
            return (
                schema.is_ours(db)
                and not schema.is_cut_short(path)
                and db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
                and (schema.version_of(db) != schema.VERSION or _content_is_valid(db))
            )
    except (sqlite3.Error, OSError, UnicodeError) as error:
        if is_circumstance(error):
            raise
        return False


def _content_is_valid(db: sqlite3.Connection) -> bool:
    return (
        schema.columns_of(db) == schema.expected_columns()
        and not db.execute(_DANGLING).fetchone()
        and all(
            row_is_valid(table, row)
            for table in schema.columns_of(db)
            if table not in ("labels", "forgotten", "placements")  # long, and plain or checked
            for row in db.execute(f"SELECT * FROM {table}")
        )
    )
