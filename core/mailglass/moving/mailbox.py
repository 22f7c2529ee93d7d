"""What servers and folders on disk have in common, as far as moving goes."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from mailglass.sources import Place
from mailglass.store import Store, moves
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase, cause_of, phrase
from mailglass.util.progress import Progress
from mailglass.util.text import printable

T = TypeVar("T")


class Candidate(NamedTuple):
    """One copy of a message that may be moved."""

    key: int
    place: Place
    folder: str  # as its mailbox names it
    sender: str
    subject: str
    probability: float | None  # of its verdict; None where the user's label or rule decides
    warning: Phrase | None = None  # about its sender, links or attachments


@dataclass
class Outcome:
    done: int = 0
    left: list[tuple[str, Phrase]] = field(default_factory=list)  # what stayed put, and why
    notes: list[Phrase] = field(default_factory=list)
    batches: list[int] = field(default_factory=list)  # what to undo
    junk_directories: list[str] = field(default_factory=list)  # on disk

    def note(self, note: Phrase) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def junk_outside(self, roots: Iterable[str]) -> set[str]:
        """The Junk folders that got mail and must be opened, or none of it could be rescued."""
        opened = tuple(os.path.join(root, "") for root in roots)
        return {d for d in self.junk_directories if not os.path.join(d, "").startswith(opened)}

    def leave(self, candidate: Candidate, reason: Phrase) -> None:
        self.left.append((candidate.subject or candidate.place.path, reason))


class MoveProgress:
    """One action's progress and outcome, over all its mailboxes."""

    def __init__(self, progress: Progress, total: int) -> None:
        self.outcome = Outcome()
        self._progress = progress
        self._total = total

    def portions(self, items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
        """A job can be cancelled between portions, never within one."""
        for start in range(0, len(items), size):
            self._progress.report(self.outcome.done + len(self.outcome.left), self._total)
            yield items[start : start + size]


class Journal:
    """The move log, as one batch writes to it."""

    def __init__(self, store: Store, mailbox: str, folder: str, automatic: bool) -> None:
        self.store = store
        self._heading = (mailbox, folder, automatic)
        self.batch: int | None = None

    def announce(self, intended: Iterable[tuple[int, moves.Route]]) -> list[int]:
        """Durable when it returns. Takes content keys and routes, and gives their entries."""
        self.batch = self.batch or moves.add_batch(self.store, *self._heading)
        return moves.add_moves(self.store, self.batch, intended)


class Mailbox(Protocol):
    """An account, or a tree of folders on disk. Folders have "/" between their levels."""

    id: str
    name: str
    folders: list[str]
    junk: str  # this and the inbox are made when first needed
    inbox: str

    def folder_of(self, place: Place) -> str | None:
        """None for mail that must stay where it is."""

    def origin_of(self, route: moves.Route) -> str | None:
        """The folder that a logged move took its message from."""

    def move(
        self, candidates: Sequence[Candidate], folder: str, journal: Journal, tracker: MoveProgress
    ) -> None: ...

    def undo(
        self, routes: Mapping[int, moves.Route], store: Store, tracker: MoveProgress
    ) -> None: ...


def checked_folder(typed: str) -> str:
    """A folder's name as it was meant, without stray spaces and slashes."""
    levels = [level.strip() for level in typed.strip().strip("/").split("/")]
    if not all(level.strip(".") and level.isprintable() for level in levels):
        raise bad_name(typed)
    return "/".join(levels)


def bad_name(folder: str) -> MailglassError:
    return MailglassError(phrase("“{name}” cannot be a folder's name.", name=folder))


def gone() -> Phrase:
    return phrase("Another program has moved, changed or deleted it.")


def unwritable(path: str, error: OSError) -> Phrase:
    return phrase("{path} cannot be written: {cause}.", path=printable(path), cause=cause_of(error))
