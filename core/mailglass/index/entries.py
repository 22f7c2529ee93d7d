"""Making segments from mail. This is the work that worker processes do for the window."""

import json
import os
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple
from zlib import crc32

import numpy as np

from mailglass.errors import Phrase
from mailglass.index.search import searchable
from mailglass.index.segment import NO_DATE, NUMBERS, TEXTS, Segment
from mailglass.index.strings import Strings
from mailglass.intake import Piece, read_batch
from mailglass.reading import Message, sender_parts
from mailglass.sources import Found, Place
from mailglass.sources.names import printable
from mailglass.tokens import FIELDS, Evidence, evidence_of, tokenize_and_spell

_LISTED_CHARACTERS = 300


class Entry(NamedTuple):
    id: int
    key: int
    place: Place
    folders: tuple[str, ...]
    message: Message
    evidence: Evidence
    problem: Phrase | None = None


def digest(text: str) -> int:
    hashed = blake2b(text.encode("utf-8", "surrogatepass"), digest_size=8)
    return int.from_bytes(hashed.digest(), signed=True)


def id_of(root: str, found: Found) -> int:
    """The same for as long as a message stays unchanged in its place."""
    return digest(f"{root}\0{found.place}\0{found.folders}\0{crc32(found.raw)}\0{found.problem}")


def site_of(address: str) -> int:
    """Equal for a sender and every rule that could cover it."""
    return crc32(".".join(address.rpartition("@")[2].split(".")[-2:]).encode())


def index_batch(root: str, batch: Sequence[Piece]) -> Segment:
    entries = []
    for found, message in read_batch(batch):
        id_, where = id_of(root, found), (found.place, found.folders)
        if isinstance(message, Phrase):
            named = Message(printable(os.path.basename(found.place.path)), "", None, "", {})
            entries.append(Entry(id_, id_, *where, named, ("",) * len(FIELDS), message))
        else:
            evidence = evidence_of(message)
            entries.append(Entry(id_, message.key, *where, message, evidence))
    return segment_of(entries)


def segment_of(entries: Sequence[Entry]) -> Segment:
    numbers, texts, filing = [], [], []
    codes: dict[tuple[str, ...], int] = {}
    for id_, key, place, folders, message, _, problem in entries:
        name, address = sender_parts(message.sender)
        date = NO_DATE if message.date is None else message.date
        numbers.append((id_, key, digest(place.path), date, site_of(address)))
        listed = message.title, name or address, address
        reason = json.dumps(problem) if problem else ""
        texts.append((*[text[:_LISTED_CHARACTERS] for text in listed], *place, reason))
        filing.append(codes.setdefault(folders, len(codes)))
    rows, spellings = tokenize_and_spell([entry.evidence for entry in entries])
    columns = np.array(numbers, np.int64).reshape(-1, len(NUMBERS)).T.copy()
    return Segment(
        dict(zip(NUMBERS, columns, strict=True)),
        {name: Strings.of([row[at] for row in texts]) for at, name in enumerate(TEXTS)},
        list(codes),
        np.array(filing, np.int32),
        rows,
        searchable(rows.words, spellings),
    )
