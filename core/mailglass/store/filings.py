"""Ties steps of the undo history to the batches of the move log that they led to.

A filing has a random id of its own, since a step's id may be given out again before its move ends.
"""

import json
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from mailglass.store import history
from mailglass.store.database import Store
from mailglass.store.moves import Route
from mailglass.util.phrases import Phrase


class FiledMove(NamedTuple):
    key: int
    is_undone: bool
    mailbox: str
    route: Route
    folder: str


def begin(store: Store, step: int | None, description: Phrase) -> int:
    """Give a step a filing. Without one, it makes a step that teaches nothing."""
    filing = secrets.randbits(62) + 1
    with store.writing() as db:
        if step is None:
            step = history.add_step(db, description)
            history.mark_changed(db, ())
        db.execute("UPDATE steps SET filing = ? WHERE id = ?", (filing, step))
    return filing


def of_step(store: Store, step: int | None) -> int | None:
    with store.reading() as db:
        found = db.execute("SELECT filing FROM steps WHERE id = ?", (step,)).fetchone()
    return found[0] if found else None


def conclude(store: Store, filing: int, batches: Sequence[int]) -> None:
    """Note what was moved, in place of what was undone. A step that did nothing at all goes."""
    with store.writing() as db:
        if batches:
            db.execute(
                """DELETE FROM filed_batches AS f WHERE filing = ?
                   AND NOT EXISTS (SELECT 1 FROM moves WHERE batch = f.batch AND NOT undone)""",
                (filing,),
            )
        db.executemany("REPLACE INTO filed_batches VALUES (?, ?)", [(b, filing) for b in batches])
        idle = """filing = ? AND filing NOT IN (SELECT filing FROM filed_batches)
                  AND NOT EXISTS (SELECT 1 FROM changes WHERE step = id)"""
        if not batches and db.execute(f"DELETE FROM steps WHERE {idle}", (filing,)).rowcount:
            history.mark_changed(db, ())


def batches_of(store: Store, filing: int) -> list[int]:
    with store.reading() as db:
        rows = db.execute("SELECT batch FROM filed_batches WHERE filing = ?", (filing,))
        return [batch for (batch,) in rows]


def moves_of(store: Store, filing: int) -> list[FiledMove]:
    with store.reading() as db:
        rows = db.execute(
            """SELECT content_key, undone, mailbox, route, folder FROM filed_batches
               JOIN moves USING (batch) JOIN move_batches b ON batch = b.id WHERE filing = ?""",
            (filing,),
        )
        return [FiledMove(key, bool(undone), *map(json.loads, rest)) for key, undone, *rest in rows]
