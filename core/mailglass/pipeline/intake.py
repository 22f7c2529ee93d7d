"""From paths to batches of mail, and from a batch to its messages. None of it needs numpy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from mailglass.reading import Message, read_messages
from mailglass.reading.evidence import Evidence, evidence_of
from mailglass.reading.identity import former_key
from mailglass.reading.senders import Origin, check_sender, origin_of
from mailglass.sources import MailFile, Place, RawMessage, fetch_many, messages_in, walk
from mailglass.util.errors import UnreadableMail
from mailglass.util.logs import log_fault
from mailglass.util.phrases import Phrase, phrase

Piece = MailFile | RawMessage  # a small file for a worker to open, or one message of a large file
Problem = tuple[str, Phrase]  # a path, and what is wrong with it
Report = Callable[[str, Phrase], None]
MessageSummary = tuple[str, str, str, int | None]  # path, subject, sender, date
_Piece = TypeVar("_Piece", bound=Piece)

BATCH_BYTES = 2 << 20
_FIRST_BATCH, _FULL_BATCH = 64, 512  # a small first batch puts rows on the screen early


class Parsed(NamedTuple):
    """A batch whose words are still to be counted."""

    headings: list[MessageSummary]
    keys: list[int]  # 0 unless they were asked for
    evidences: list[Evidence]
    problems: list[Problem]
    former_keys: dict[int, int]  # by key, for the notes that once had another
    origins: list[Origin]


def pieces_of(file: MailFile) -> Iterable[Piece]:
    return messages_in(file) if file.size > BATCH_BYTES else (file,)


def pieces_under(paths: Iterable[str], report: Report) -> Iterator[Piece]:
    for path in paths:
        for file in walk(path, report):
            yield from pieces_of(file)


def size_of(piece: Piece) -> int:
    return piece.size if isinstance(piece, MailFile) else len(piece.raw)


def batched(
    pieces: Iterable[_Piece], weigh: Callable[[Piece], int] = size_of
) -> Iterator[list[_Piece]]:
    batch: list[_Piece] = []
    size, most = 0, _FIRST_BATCH
    for piece in pieces:
        batch.append(piece)
        size += weigh(piece)
        if len(batch) == most or size >= BATCH_BYTES:
            yield batch
            batch, size, most = [], 0, min(2 * most, _FULL_BATCH)
    if batch:
        yield batch


def read_batch(
    batch: Iterable[Piece], for_display: bool = False, keyed: bool = True
) -> Iterator[tuple[RawMessage, Message | Phrase]]:
    """Each message, or the reason why it cannot be read."""
    opened = (
        found
        for piece in batch
        for found in (messages_in(piece) if isinstance(piece, MailFile) else (piece,))
    )
    for some in batched(opened):
        outcomes = read_messages([f.raw for f in some], for_display=for_display, keyed=keyed)
        yield from [
            (found, found.problem or (read if isinstance(read, Message) else _reason(read)))
            for found, read in zip(some, outcomes, strict=True)
        ]


def _reason(error: Exception) -> Phrase:
    """Even a fault of ours in one message must not stop a folder."""
    if isinstance(error, UnreadableMail):
        return error.reason
    log_fault("Reading a message failed", error)
    return phrase("This message could not be read ({error}).", error=type(error).__name__)


def readable(
    batch: Iterable[Piece], problems: list[Problem], for_display: bool = False, keyed: bool = True
) -> Iterator[tuple[RawMessage, Message]]:
    for found, message in read_batch(batch, for_display, keyed):
        if isinstance(message, Phrase):
            problems.append((found.place.path, message))
        else:
            yield found, message


def parse(batch: Iterable[Piece], keyed: bool = False) -> Parsed:
    parsed = Parsed([], [], [], [], {}, [])
    for found, message in readable(batch, parsed.problems, keyed=keyed):
        parsed.headings.append((found.place.path, message.subject, message.sender, message.date))
        parsed.keys.append(message.key)
        if keyed and (former := former_key(found.raw, message)):
            parsed.former_keys[message.key] = former
        check = check_sender(message)
        parsed.evidences.append(evidence_of(message, check))
        parsed.origins.append(origin_of(message, check))
    return parsed


def parse_at(places: Sequence[Place]) -> Parsed:
    return parse(fetch_many(places), keyed=True)
