"""From paths to batches of mail, and from a batch to its messages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from mailglass.errors import Phrase, UnreadableMail, phrase
from mailglass.reading import Message, read_message
from mailglass.sources import Found, MailFile, Place, fetch_many, messages_in, walk
from mailglass.store.lessons import Lesson, lessons_of
from mailglass.tokens import evidence_of

Piece = MailFile | Found  # a small file for a worker to open, or one message of a large file
Problem = tuple[str, Phrase]  # a path, and what is wrong with it
Report = Callable[[str, Phrase], None]
_Piece = TypeVar("_Piece", bound=Piece)

BATCH_BYTES = 4 << 20
_FIRST_BATCH, _FULL_BATCH = 64, 512  # a small first batch puts rows on the screen early


def pieces_of(file: MailFile) -> Iterable[Piece]:
    return messages_in(file) if file.size > BATCH_BYTES else (file,)


def pieces_under(paths: Iterable[str], report: Report) -> Iterator[Piece]:
    for path in paths:
        for file in walk(path, report):
            yield from pieces_of(file)


def batched(pieces: Iterable[_Piece]) -> Iterator[list[_Piece]]:
    batch: list[_Piece] = []
    size, most = 0, _FIRST_BATCH
    for piece in pieces:
        batch.append(piece)
        size += piece.size if isinstance(piece, MailFile) else len(piece.raw)
        if len(batch) == most or size >= BATCH_BYTES:
            yield batch
            batch, size, most = [], 0, min(2 * most, _FULL_BATCH)
    if batch:
        yield batch


def read_batch(
    batch: Iterable[Piece], for_display: bool = False, keyed: bool = True
) -> Iterator[tuple[Found, Message | Phrase]]:
    """Each message, or the reason why it cannot be read."""
    opened = (
        found
        for piece in batch
        for found in (messages_in(piece) if isinstance(piece, MailFile) else (piece,))
    )
    # Parsing is a tenth faster when no system calls come between the messages.
    for some in batched(opened):
        yield from [
            (found, found.problem or _read(found.raw, for_display, keyed)) for found in some
        ]


def _read(raw: bytes, for_display: bool, keyed: bool) -> Message | Phrase:
    try:
        return read_message(raw, mark_hidden=for_display, keyed=keyed)
    except UnreadableMail as error:
        return error.reason
    except Exception as error:  # even a fault of ours in one message must not stop a folder
        return phrase("This message could not be read ({error}).", error=type(error).__name__)


def readable(
    batch: Iterable[Piece], problems: list[Problem], for_display: bool = False, keyed: bool = True
) -> Iterator[tuple[Found, Message]]:
    for found, message in read_batch(batch, for_display, keyed):
        if isinstance(message, Phrase):
            problems.append((found.place.path, message))
        else:
            yield found, message


def lessons_in(batch: Iterable[Piece]) -> tuple[list[Lesson], list[Problem]]:
    problems: list[Problem] = []
    keys, dates, evidences = [], [], []
    for _, message in readable(batch, problems):
        keys.append(message.key)
        dates.append(message.date)
        evidences.append(evidence_of(message))
    return lessons_of(keys, dates, evidences), problems


def lessons_at(places: Sequence[Place]) -> tuple[list[Lesson], list[Problem]]:
    return lessons_in(fetch_many(places))
