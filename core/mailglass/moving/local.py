"""Moving files between Maildirs and plain folders.

A file is given its new name before it loses the old one, so a kill leaves at least one of them.
"""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from mailglass.imap.folders import likeliest_junk, safe_name
from mailglass.moving import maildir
from mailglass.moving.files import FreeNames, duplicate
from mailglass.moving.mailbox import Candidate, Journal, MoveProgress, gone
from mailglass.moving.tree import Tree, parent_of
from mailglass.reading import content_key
from mailglass.sources import Place, fetch
from mailglass.sources.names import below, in_maildir
from mailglass.sources.roles import folder_role, is_inbox
from mailglass.store import moves
from mailglass.util.errors import UnreadableMail
from mailglass.util.files import sync_folder
from mailglass.util.phrases import Phrase, cause_of, phrase
from mailglass.util.text import printable

if TYPE_CHECKING:
    from mailglass.store import Store

_PORTION = 200


class _Route(NamedTuple):
    source: str
    target: str
    key: int


class LocalMailbox:
    """The folders of `tree` below `home`."""

    def __init__(self, tree: Tree, home: str) -> None:
        self._tree = tree
        self._home = home
        self._prefix = f"{home}/" if home else ""
        self.id = tree.root
        self.name = below(printable(os.path.basename(tree.root)), home)
        self.folders = sorted(
            folder.removeprefix(self._prefix)
            for folder in tree.directories
            if folder.startswith(self._prefix) and folder
        )
        upper = [folder for folder in self.folders if not parent_of(folder)]
        self.junk = likeliest_junk(folder for folder in upper if folder_role(folder) == "spam")
        self.inbox = next(filter(is_inbox, upper), "Inbox")

    def folder_of(self, place: Place) -> str | None:
        folder = self._tree.folder_of(place)
        return folder and f"{folder}/".removeprefix(self._prefix)[:-1]

    def move(
        self, candidates: Sequence[Candidate], folder: str, journal: Journal, tracker: MoveProgress
    ) -> None:
        as_maildir = any(in_maildir(candidate.place.path) for candidate in candidates)
        directory = self._tree.make(below(self._home, folder), as_maildir)
        finder, names = maildir.NameResolver(), FreeNames()
        for portion in tracker.portions(candidates, _PORTION):
            routes: list[tuple[Candidate, _Route]] = []
            for candidate in portion:
                if source := _holding(finder.current(candidate.place.path), candidate.key):
                    target = self._target(source, directory, finder, names)
                    routes.append((candidate, _Route(source, target, candidate.key)))
                else:
                    tracker.outcome.leave(candidate, gone())
            entries = journal.announce((route.key, route) for _, route in routes)
            failures = _relocate([route for _, route in routes])
            moves.withdraw(journal.store, [entries[at] for at in failures])
            for at, reason in failures.items():
                tracker.outcome.leave(routes[at][0], reason)
            tracker.outcome.done += len(routes) - len(failures)

    def undo(
        self, routes: Mapping[int, moves.Route], store: "Store", tracker: MoveProgress
    ) -> None:
        finder, names = maildir.NameResolver(), FreeNames()
        for portion in tracker.portions(list(routes), _PORTION):
            back: dict[int, _Route] = {}
            undone = []
            for entry in portion:
                source, target, key = _Route(*routes[entry])
                moved = _holding(finder.current(target), key)
                stayed = _holding(finder.current(source), key)
                if moved and stayed and os.path.samefile(moved, stayed):
                    os.unlink(moved)  # the move was cut short: one file with two names
                    undone.append(entry)
                elif moved:
                    back[entry] = _Route(moved, _way_back(moved, source, names), key)
                elif stayed:
                    undone.append(entry)
                else:
                    tracker.outcome.left.append((printable(target), gone()))
            failures = _relocate(list(back.values()))
            for at, (entry, route) in enumerate(back.items()):
                if at in failures:
                    tracker.outcome.left.append((printable(route.source), failures[at]))
                else:
                    undone.append(entry)
            moves.mark_undone(store, undone)
            tracker.outcome.done += len(undone)

    def _target(
        self, source: str, directory: str, finder: maildir.NameResolver, names: FreeNames
    ) -> str:
        if directory not in self._tree.maildirs:
            name = os.path.basename(source)
            if in_maildir(source):
                name = safe_name(maildir.unique_part(source)) + ".eml"
            return names.like(os.path.join(directory, name))
        target = maildir.path_in(directory, maildir.unique_part(source), source)
        if not in_maildir(source) or finder.current(target) or not names.is_free(target):
            target = maildir.path_in(directory, maildir.fresh_name(), source)
        return names.like(target)


def _holding(path: str | None, key: int) -> str | None:
    """The path, if its file is still that message."""
    with suppress(UnreadableMail):
        if path and content_key(fetch(Place(path))) == key:
            return path
    return None


def _way_back(moved: str, source: str, names: FreeNames) -> str:
    """A Maildir message keeps the flags that it has been given since."""
    if not in_maildir(source):
        return names.like(source)
    home, like = maildir.maildir_of(source), moved if in_maildir(moved) else source
    target = maildir.path_in(home, maildir.unique_part(source), like)
    return names.like(
        target if names.is_free(target) else maildir.path_in(home, maildir.fresh_name(), like)
    )


def _relocate(routes: list[_Route]) -> dict[int, Phrase]:
    """Gives the position of each file that is still where it was, and the reason."""
    failures = {}
    for at, (source, target, _) in enumerate(routes):
        try:
            os.makedirs(os.path.dirname(target), exist_ok=True)
            duplicate(source, target)
        except OSError as error:
            failures[at] = _reason(error)
    for directory in {os.path.dirname(route.target) for route in routes}:
        sync_folder(directory)
    for at, (source, target, _) in enumerate(routes):
        if at not in failures:
            try:
                os.unlink(source)
            except FileNotFoundError:
                pass  # taken from under us: the new name may be its only one
            except OSError as error:
                failures[at] = _reason(error)
                with suppress(OSError):
                    os.unlink(target)
    return failures


def _reason(error: OSError) -> Phrase:
    return phrase("It cannot be moved: {cause}.", cause=cause_of(error))
