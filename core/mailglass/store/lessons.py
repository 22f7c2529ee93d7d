"""What is kept of labelled mail, so that it still teaches when its file has gone."""

import json
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from mailglass.store import history
from mailglass.store.failures import Damaged
from mailglass.tokens import FIELDS, TOKENS_VERSION, Evidence, tokenize

_FIELD_MARKS = [f"\0{field}\0" for field in FIELDS]
_WANTED = "json_each(?) AS wanted CROSS JOIN lessons ON lessons.key = wanted.value"
_UNLABELLED_GRACE_SECONDS = 24 * 3600  # another process may be about to label them


class Lesson(NamedTuple):
    key: int
    date: int | None
    tokens_sum: int
    evidence_sum: int
    tokens: bytes  # a packed row
    evidence: bytes


def lessons_of(
    keys: Sequence[int], dates: Sequence[int | None], evidences: Sequence[Evidence]
) -> list[Lesson]:
    blobs = zip(tokenize(evidences).packed(), map(_encode, evidences), strict=True)
    return [
        Lesson(key, date, _sum(key, tokens), _sum(key, evidence), tokens, evidence)
        for key, date, (tokens, evidence) in zip(keys, dates, blobs, strict=True)
    ]


def _sum(key: int, blob: bytes) -> int:
    """SQLite would not notice a changed byte within a value."""
    return key ^ crc32(blob)


def is_intact(row: tuple[Any, ...]) -> bool:
    """Of a whole row of the table. Its tokens can be made again, so they do not count."""
    key, *_, evidence_sum, _, evidence = row
    return bool(evidence_sum == _sum(key, evidence))


def _encode(evidence: Evidence) -> bytes:
    """Fields are stored by name, so that a later version may count other ones."""
    named = [mark + text for mark, text in zip(_FIELD_MARKS, evidence, strict=True) if text]
    return "".join(named).encode("utf-8", "replace")


def _decode(stored: bytes) -> Evidence:
    parts = stored.decode().split("\0")
    texts = dict(zip(parts[1::2], parts[2::2], strict=False))
    return tuple(texts.get(field, "") for field in FIELDS)


def add(db: sqlite3.Connection, lessons: Iterable[Lesson]) -> None:
    """Mail that is taught anew is no longer forgotten."""
    db.executemany(
        f"""INSERT OR IGNORE INTO lessons (added, tokens_version, {", ".join(Lesson._fields)})
            VALUES ({int(time.time())}, {TOKENS_VERSION}, ?, ?, ?, ?, ?, ?)""",
        lessons,
    )
    if db.execute(
        "DELETE FROM forgotten WHERE EXISTS (SELECT 1 FROM lessons WHERE key = forgotten.key)"
    ).rowcount:
        history.mark_changed(db, ["forgotten"])


def _select(db: sqlite3.Connection, columns: str, keys: Sequence[int]) -> Iterator[Any]:
    return db.execute(f"SELECT {columns} FROM {_WANTED}", (json.dumps(keys),))


def known(db: sqlite3.Connection, keys: Sequence[int]) -> set[int]:
    return {key for (key,) in _select(db, "lessons.key", keys)}


def read(db: sqlite3.Connection, keys: Sequence[int]) -> Iterator[tuple[int, int | None, Evidence]]:
    """The key, date and evidence of those that are kept, in the given order."""
    for key, date, checksum, stored in _select(
        db, "lessons.key, date, evidence_sum, evidence", keys
    ):
        if checksum != _sum(key, stored):
            raise Damaged
        yield key, date, _decode(stored)


def packed_rows(db: sqlite3.Connection, keys: Sequence[int]) -> dict[int, bytes | None]:
    """None where a row is damaged or from another version of the tokenizer."""
    found = db.execute(  # in the file's order, so that each page is read once
        f"""SELECT key, tokens_version = {TOKENS_VERSION}, tokens_sum, tokens FROM lessons
            WHERE rowid IN (SELECT lessons.rowid FROM {_WANTED})""",
        (json.dumps(keys),),
    )
    rows = {
        key: tokens if current and checksum == _sum(key, tokens) else None
        for key, current, checksum, tokens in found
    }
    if len(rows) != len(keys):  # every label has its mail
        raise Damaged
    return rows


def renew(db: sqlite3.Connection, packed: Mapping[int, bytes]) -> None:
    db.executemany(
        f"""UPDATE lessons SET tokens = ?, tokens_sum = ?, tokens_version = {TOKENS_VERSION}
            WHERE key = ?""",
        [(row, _sum(key, row), key) for key, row in packed.items()],
    )


def drop_unused(db: sqlite3.Connection) -> None:
    """Remove the mail that no label needs, even after any undo."""
    db.execute(
        """DELETE FROM lessons WHERE key IN (
               SELECT key FROM lessons EXCEPT SELECT name FROM labels
               EXCEPT SELECT name FROM changes WHERE kind = 'labels'
           ) AND added < ?""",
        (time.time() - _UNLABELLED_GRACE_SECONDS,),
    )
