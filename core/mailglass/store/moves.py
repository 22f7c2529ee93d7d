"""The move log. An entry is written before its message is touched, and holds none of its text."""

import json
import sqlite3
import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mailglass.store.database import Store

Route = Sequence[Any]


class Batch(NamedTuple):
    """The messages that one action moved within one mailbox."""

    id: int
    time: float
    mailbox: str
    folder: str
    automatic: bool
    moved: int
    undone: int


def add_batch(store: Store, mailbox: str, folder: str, automatic: bool) -> int:
    with store.writing() as db:
        added = db.execute(
            "INSERT INTO move_batches VALUES (NULL, ?, ?, ?, ?)",
            (time.time(), json.dumps(mailbox), json.dumps(folder), automatic),
        )
        return added.lastrowid or 0


def add_moves(store: Store, batch: int, moves: Iterable[tuple[int, Route]]) -> list[int]:
    """Takes content keys and routes, and gives the id of each entry."""
    with store.writing() as db:
        statement = "INSERT INTO moves (batch, content_key, route) VALUES (?, ?, ?)"
        return [
            db.execute(statement, (batch, key, json.dumps(route))).lastrowid or 0
            for key, route in moves
        ]


def update_routes(store: Store, routes: Iterable[tuple[int, Route]]) -> None:
    with store.writing() as db:
        rows = [(json.dumps(route), entry) for entry, route in routes]
        db.executemany("UPDATE moves SET route = ? WHERE id = ?", rows)


def withdraw(store: Store, entries: Iterable[int]) -> None:
    """For moves that certainly did not happen."""
    with store.writing() as db:
        db.executemany("DELETE FROM moves WHERE id = ?", [(entry,) for entry in entries])


def mark_undone(store: Store, entries: Iterable[int]) -> None:
    with store.writing() as db:
        db.executemany("UPDATE moves SET undone = 1 WHERE id = ?", [(entry,) for entry in entries])


def overrule(db: sqlite3.Connection, keys: Sequence[int]) -> None:
    """The user has moved this mail since, so undoing our moves of it must leave it alone."""
    if keys:
        db.execute(
            "UPDATE moves SET undone = 1 WHERE content_key IN (SELECT value FROM json_each(?))",
            (json.dumps(keys),),
        )


def keys_in(store: Store, batch: int) -> dict[int, int]:
    """The content key of each entry."""
    with store.reading() as db:
        return dict(db.execute("SELECT id, content_key FROM moves WHERE batch = ?", (batch,)))


def standing_routes(store: Store, batch: int) -> dict[int, Route]:
    with store.reading() as db:
        query = "SELECT id, route FROM moves WHERE batch = ? AND NOT undone ORDER BY id"
        return {entry: json.loads(route) for entry, route in db.execute(query, (batch,))}


def batches(store: Store) -> list[Batch]:
    """Newest first."""
    with store.reading() as db:
        rows = db.execute(
            "SELECT b.id, time, mailbox, folder, automatic, COUNT(*), SUM(undone)"
            " FROM move_batches b JOIN moves ON batch = b.id GROUP BY b.id ORDER BY b.id DESC"
        )
        return [
            Batch(batch, when, json.loads(mailbox), json.loads(folder), bool(automatic), *counts)
            for batch, when, mailbox, folder, automatic, *counts in rows
        ]


def moved_keys(store: Store) -> set[int]:
    """Mail that is where Mailglass put it: its folder says nothing about what it is."""
    with store.reading() as db:
        return {key for (key,) in db.execute("SELECT content_key FROM moves WHERE NOT undone")}


def standing_moves(store: Store, keys: Sequence[int]) -> list[tuple[int, str, Route]]:
    """The content key, mailbox and route of each move of this mail, oldest first."""
    with store.reading() as db:
        rows = db.execute(
            "SELECT content_key, mailbox, route FROM moves JOIN move_batches b ON batch = b.id"
            " WHERE NOT undone AND content_key IN (SELECT value FROM json_each(?))"
            " ORDER BY moves.id",
            (json.dumps(keys),),
        )
        return [(key, json.loads(mailbox), json.loads(route)) for key, mailbox, route in rows]


def wanted_outside_junk(store: Store, keys: Sequence[int]) -> set[int]:
    """Those that have been in Junk or were ever moved: if one is in an inbox, someone wants it."""
    with store.reading() as db:
        rows = db.execute(
            """SELECT value FROM json_each(?1) WHERE value IN seen_in_junk UNION
               SELECT content_key FROM moves WHERE content_key IN (SELECT value FROM json_each(?1))
            """,
            (json.dumps(keys),),
        )
        return {key for (key,) in rows}


def add_seen_in_junk(store: Store, keys: Sequence[int]) -> None:
    new = "SELECT value FROM json_each(?) WHERE value NOT IN seen_in_junk"
    with store.reading() as db:
        if not db.execute(new, (json.dumps(keys),)).fetchone():
            return
    with store.writing() as db:
        db.execute(f"INSERT OR IGNORE INTO seen_in_junk {new}", (json.dumps(keys),))
