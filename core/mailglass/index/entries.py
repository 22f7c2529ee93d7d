"""What the index lists of each message. Workers make it without numpy."""

import os
from array import array
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple
from zlib import crc32

from mailglass.pipeline.intake import Piece, read_batch
from mailglass.reading import Message
from mailglass.reading.evidence import FIELDS, Evidence, evidence_of
from mailglass.reading.identity import former_key
from mailglass.sources import Place, RawMessage
from mailglass.util.phrases import Phrase
from mailglass.util.text import printable

NO_DATE = -(2**62)
# `site` is a hash of the sender's domain.
NUMBERS = ("id", "key", "file", "date", "site", "former key")
TEXTS = ("subject", "sender", "address", "path", "within", "problem")
_LISTED_CHARACTERS = 300


class IndexedMessage(NamedTuple):
    id: int
    key: int
    place: Place
    folders: tuple[str, ...]
    message: Message
    evidence: Evidence
    problem: Phrase | None = None
    former_key: int = 0


class IndexBatch:
    """A batch whose words are still to be counted."""

    def __init__(self, entries: Iterable[IndexedMessage]) -> None:
        self.numbers = array("q")  # each message's NUMBERS
        self.texts: list[str] = []  # each message's TEXTS
        self.filings: dict[tuple[str, ...], int] = {}  # numbers for the distinct sets of folders
        self.filing: list[int] = []
        self.evidences: list[Evidence] = []
        for entry in entries:
            self._add(entry)

    def _add(self, entry: IndexedMessage) -> None:
        id_, key, place, folders, message, evidence, problem, former = entry
        name, address = message.author
        date = NO_DATE if message.date is None else message.date
        self.numbers.extend((id_, key, digest(place.path), date, site_of(address), former))
        self.texts += (
            message.title[:_LISTED_CHARACTERS],
            (name or address)[:_LISTED_CHARACTERS],
            address[:_LISTED_CHARACTERS],
            *place,
            problem.to_json() if problem else "",
        )
        self.filing.append(self.filings.setdefault(folders, len(self.filings)))
        self.evidences.append(evidence)


def digest(text: str) -> int:
    hashed = blake2b(text.encode("utf-8", "surrogatepass"), digest_size=8)
    return int.from_bytes(hashed.digest(), signed=True)


def id_of(root: str, found: RawMessage) -> int:
    """The same for as long as a message stays unchanged in its place."""
    return digest(f"{root}\0{found.place}\0{found.folders}\0{crc32(found.raw)}\0{found.problem}")


def site_of(address: str) -> int:
    """Equal for a sender and every rule that could cover it."""
    return crc32(".".join(address.rpartition("@")[2].split(".")[-2:]).encode())


def entries_in(root: str, batch: Sequence[Piece]) -> IndexBatch:
    return IndexBatch([_entry(root, found, message) for found, message in read_batch(batch)])


def _entry(root: str, found: RawMessage, message: Message | Phrase) -> IndexedMessage:
    id_, where = id_of(root, found), (found.place, found.folders)
    if isinstance(message, Phrase):
        named = Message(printable(os.path.basename(found.place.path)), "", None, "", {})
        return IndexedMessage(id_, id_, *where, named, ("",) * len(FIELDS), message)
    former = former_key(found.raw, message.headers)
    return IndexedMessage(id_, message.key, *where, message, evidence_of(message), None, former)
