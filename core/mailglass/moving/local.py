"""Moving files between Maildirs, MH folders and plain folders."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from mailglass.imap.folders import likeliest_junk, safe_name
from mailglass.moving import maildir, mh, stores
from mailglass.moving.files import Failure, FreeNames, relocate, remove_twin
from mailglass.moving.mailbox import Candidate, Journal, MoveProgress, Outcome, gone
from mailglass.moving.tree import INBOX, Tree, parent_of
from mailglass.reading import content_key
from mailglass.sources import Place, fetch
from mailglass.sources.names import below, in_maildir
from mailglass.sources.roles import folder_role, is_inbox
from mailglass.store import Store, moves
from mailglass.util.errors import MailglassError, UnreadableMail
from mailglass.util.phrases import Phrase, cause_of, phrase
from mailglass.util.text import printable

_PORTION = 200
_PLACEHOLDER = b"this message is over the MaxSize limit"  # in what mbsync stores for large mail


class _Route(NamedTuple):
    source: str
    target: str
    key: int


class LocalMailbox:
    """The folders of one account of `tree`, which has them below `home`."""

    def __init__(self, tree: Tree, home: str) -> None:
        self._tree = tree
        self.id = tree.root
        self.name = below(printable(os.path.basename(tree.root)), tree.below_root(home))
        self._home = home
        self._names = self._name_folders()
        paths = {name: tree.directories[folder] for folder, name in self._names.items()}
        kept = {name: path for name, path in paths.items() if stores.is_kept_by_mbsync(path)}
        maildirs = tree.maildirs.intersection(paths.values())
        self._is_synchronised = bool(kept) or any(map(stores.has_server_uids, maildirs))
        if self._is_synchronised:
            paths = kept or {name: path for name, path in paths.items() if path in maildirs}
        self.directories = paths
        self.folders = sorted(paths)
        upper = [folder for folder in self.folders if not parent_of(folder)]
        self.inbox = next(filter(is_inbox, upper), INBOX)
        # Some servers have every folder below the inbox.
        inner = [f for f in self.folders if is_inbox(parent_of(f)) and paths[f] in maildirs]
        self.junk = likeliest_junk(f for f in upper + inner if folder_role(f) == "spam")

    def folder_of(self, place: Place) -> str | None:
        folder = self._tree.folder_of(place)
        return None if folder is None else self._names.get(folder)

    def origin_of(self, route: moves.Route) -> str | None:
        return self.folder_of(Place(_Route(*route).source))

    def check(self, folder: str) -> None:
        """Raises if the mail's own program would not find mail that is moved to this folder."""
        if folder in self.directories:
            return
        if self._is_synchronised:  # it would delete the server's copy, and upload none
            raise MailglassError(
                phrase(
                    "“{name}” is not synchronised with the server. Choose another folder, or "
                    "create it on the server and synchronise first.",
                    name=folder,
                )
            )
        self._tree.locate(below(self._home, folder))

    def move(
        self, candidates: Sequence[Candidate], folder: str, journal: Journal, tracker: MoveProgress
    ) -> None:
        self.check(folder)
        as_maildir = any(in_maildir(candidate.place.path) for candidate in candidates)
        known = {name: whole for whole, name in self._names.items()}
        directory = self._tree.make(known.get(folder, below(self._home, folder)), as_maildir)
        finder, names, outcome = maildir.NameResolver(), FreeNames(), tracker.outcome
        for portion in tracker.portions(candidates, _PORTION):
            routes: list[tuple[Candidate, _Route]] = []
            for candidate in portion:
                try:
                    source = self._movable(finder.current(candidate.place.path), candidate.key)
                    target = self._target(source, directory, finder, names)
                    routes.append((candidate, _Route(source, target, candidate.key)))
                except (OSError, MailglassError) as error:
                    outcome.leave(candidate, _reason(error))
            entries = journal.announce((route.key, route) for _, route in routes)
            failures = _carry_out([route for _, route in routes], outcome)
            moves.withdraw(
                journal.store, [entries[at] for at, why in failures.items() if not why.left_copy]
            )
            for at, failure in failures.items():
                outcome.leave(routes[at][0], _explained(failure))
            outcome.done += len(routes) - len(failures)
        if folder_role(folder) == "spam":
            outcome.junk_directories.append(directory)

    def undo(self, routes: Mapping[int, moves.Route], store: Store, tracker: MoveProgress) -> None:
        finder, names, outcome = maildir.NameResolver(), FreeNames(), tracker.outcome
        renumbered = cache(_numbered_by_key)
        for portion in tracker.portions(list(routes), _PORTION):
            back: dict[int, _Route] = {}
            undone = []
            for entry in portion:
                source, target, key = _Route(*routes[entry])
                moved = _holding(finder.current(target), key)
                stayed = _holding(finder.current(source), key)
                if not moved and not stayed and mh.is_number(target):  # packed or sorted since
                    moved = renumbered(os.path.dirname(target)).pop(key, None)
                try:
                    if moved and stayed and os.path.samefile(moved, stayed):
                        remove_twin(moved, stayed)  # the move was cut short
                        undone.append(entry)
                    elif moved:
                        back[entry] = _Route(moved, _way_back(moved, source, names), key)
                    elif stayed:
                        undone.append(entry)
                    else:
                        outcome.left.append((printable(target), gone()))
                except (OSError, MailglassError) as error:
                    outcome.left.append((printable(target), _reason(error)))
            failures = _carry_out(list(back.values()), outcome)
            for at, (entry, route) in enumerate(back.items()):
                if at in failures:
                    outcome.left.append((printable(route.source), _explained(failures[at])))
                else:
                    undone.append(entry)
            moves.mark_undone(store, undone)
            outcome.done += len(undone)

    def _name_folders(self) -> dict[str, str]:
        """Each folder's name in this account. Its own directory goes by its name on disk."""
        tree, home = self._tree, self._home
        names = {
            folder: folder.removeprefix(f"{home}/") if home else folder
            for folder in tree.directories
            if folder != home and tree.home_of(folder) == home
        }
        if home in tree.directories:
            own = printable(os.path.basename(tree.directories[home]))
            names[home] = own if own and own not in names.values() else "."
        return names

    def _movable(self, path: str | None, key: int) -> str:
        if not path or (raw := _read(path, key)) is None:
            raise MailglassError(gone())
        if self._is_synchronised and b"Subject: [placeholder]" in raw and _PLACEHOLDER in raw:
            raise MailglassError(
                phrase("mbsync has not fetched it yet. Moving it would delete it on the server.")
            )
        return path

    def _target(
        self, source: str, directory: str, finder: maildir.NameResolver, names: FreeNames
    ) -> str:
        if directory in self._tree.maildirs:
            target = maildir.path_in(directory, maildir.unique_part(source), source)
            if not in_maildir(source) or finder.current(target) or not names.is_free(target):
                target = maildir.path_in(directory, maildir.fresh_name(), source)
            return names.like(target)
        if mh.is_folder(directory) or (
            mh.is_number(source) and mh.is_folder(os.path.dirname(source))
        ):
            return names.next_number(directory)
        name = os.path.basename(source)
        if in_maildir(source):
            name = safe_name(maildir.unique_part(source)) + ".eml"
        return names.like(os.path.join(directory, name))


def _read(path: str, key: int) -> bytes | None:
    """The file's message, if it is still that one."""
    with suppress(UnreadableMail):
        if content_key(raw := fetch(Place(path))) == key:
            return raw
    return None


def _holding(path: str | None, key: int) -> str | None:
    return path if path and _read(path, key) is not None else None


def _numbered_by_key(directory: str) -> dict[int, str]:
    found = {}
    for number in mh.numbers_in(directory):
        path = os.path.join(directory, str(number))
        with suppress(UnreadableMail):
            found[content_key(fetch(Place(path)))] = path
    return found


def _way_back(moved: str, source: str, names: FreeNames) -> str:
    """A Maildir message keeps the flags that it has been given since."""
    if not in_maildir(source):
        return names.like(source)
    home, like = maildir.maildir_of(source), moved if in_maildir(moved) else source
    maildir.create(home)
    target = maildir.path_in(home, maildir.unique_part(source), like)
    return names.like(
        target if names.is_free(target) else maildir.path_in(home, maildir.fresh_name(), like)
    )


def _carry_out(routes: list[_Route], outcome: Outcome) -> dict[int, Failure]:
    """Move the files, and with them their places in MH sequences."""
    unmarked = phrase("The MH sequences, such as “unseen”, could not be brought up to date.")
    pairs, marks = [(route.source, route.target) for route in routes], {}
    try:
        marks = mh.marks_of(route.source for route in routes)
    except mh.FAILURES:
        outcome.note(unmarked)
    failures = relocate(pairs)
    try:
        mh.carry_marks(dict(pair for at, pair in enumerate(pairs) if at not in failures), marks)
    except mh.FAILURES:
        outcome.note(unmarked)
    return failures


def _explained(failure: Failure) -> Phrase:
    if failure.left_copy:
        return phrase(
            "It was copied, but cannot be removed: {cause}.", cause=cause_of(failure.error)
        )
    return _reason(failure.error)


def _reason(error: OSError | MailglassError) -> Phrase:
    if isinstance(error, MailglassError):
        return error.reason
    return phrase("It cannot be moved: {cause}.", cause=cause_of(error))
