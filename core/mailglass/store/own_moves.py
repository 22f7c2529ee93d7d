"""Notices of Mailglass's own moves and undos, so that none is taken for the user's."""

import json
import sqlite3
import time
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from mailglass.store.database import Store


class Side(IntEnum):
    """All that matters of a folder when mail moves."""

    NEITHER = -1  # Trash, Sent and Drafts, which say nothing of what a message is
    JUNK = 0
    OUTSIDE = 1


class OwnMove(NamedTuple):
    id: int
    key: int
    source: int  # a `Side`
    target: int
    account: str  # empty for folders on disk
    ended: float | None
    is_certain: bool  # or else it may have been made, half made or not made


def announce(store: Store, account: str, moves: Iterable[tuple[int, Side, Side]]) -> list[int]:
    """Call before the mail is touched, with content keys, sources and targets. Returns ids."""
    statement = "INSERT INTO own_moves (key, source, target, account) VALUES (?, ?, ?, ?)"
    with store.writing() as db:
        return [db.execute(statement, (*move, account)).lastrowid or 0 for move in moves]


def conclude(store: Store, ids: Sequence[int], is_certain: bool) -> None:
    with store.writing() as db:
        db.execute(
            "UPDATE own_moves SET ended = ?, is_certain = ?"
            " WHERE id IN (SELECT value FROM json_each(?))",
            (time.time(), is_certain, json.dumps(ids)),
        )


def conclude_abandoned(store: Store) -> None:
    """Those that a killed process left. The caller holds the lock for moving."""
    with store.writing() as db:
        db.execute("UPDATE own_moves SET ended = ? WHERE ended IS NULL", (time.time(),))


def waiting(db: sqlite3.Connection) -> list[OwnMove]:
    return list(map(OwnMove._make, db.execute("SELECT * FROM own_moves ORDER BY id")))


def remove(db: sqlite3.Connection, ids: Iterable[int]) -> None:
    db.executemany("DELETE FROM own_moves WHERE id = ?", zip(ids))
