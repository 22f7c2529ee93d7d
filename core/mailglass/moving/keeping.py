"""Keep a copy of mail on its way to Junk, and bring it back to folders on disk."""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache

from mailglass.moving import maildir
from mailglass.moving.files import FreeNames
from mailglass.moving.mailbox import Candidate, Journal
from mailglass.reading import content_key
from mailglass.sources import Place, fetch, messages_in, walk
from mailglass.sources.names import in_maildir
from mailglass.sources.roles import special_use
from mailglass.store import Store, kept, moves
from mailglass.store.kept import KeptCopy
from mailglass.util.errors import UnreadableMail
from mailglass.util.files import atomic_write


class KeepingJournal(Journal):
    """A journal that copies each message into the profile before it is moved."""

    def __init__(
        self,
        store: Store,
        mailbox: str,
        folder: str,
        automatic: bool,
        candidates: Sequence[Candidate],
    ) -> None:
        super().__init__(store, mailbox, folder, automatic)
        self._finder = maildir.NameResolver()
        self._paths = defaultdict[int, list[str]](list)  # by content key, the first last
        for candidate in reversed(candidates):
            self._paths[candidate.key].append(candidate.place.path)

    def announce(self, intended: Iterable[tuple[int, moves.Route]]) -> list[int]:
        """Mail that cannot be kept, as on a full disk, is not moved."""
        intended = list(intended)
        entries = super().announce(intended)
        try:
            for entry, (key, _) in zip(entries, intended, strict=True):
                self._keep(entry, key)
        except OSError:
            moves.withdraw(self.store, entries)
            raise
        return entries

    def _keep(self, entry: int, key: int) -> None:
        while self._paths[key]:
            if path := self._finder.current(self._paths[key].pop()):
                with suppress(FileNotFoundError):
                    return kept.keep(self.store.directory, path, self.batch or 0, entry, key)
        return None


class JunkRefiller:
    """Puts kept mail that has gone from a whole tree back in Junk, from where undo takes it."""

    def __init__(self) -> None:
        self._keys_under = cache(_keys_under)

    def refill(
        self, root: str, routes: Mapping[int, moves.Route], copies: Mapping[int, KeptCopy]
    ) -> dict[int, moves.Route]:
        """Gives the routes to undo, with the names that the files now have."""
        finder, names, refilled = maildir.NameResolver(), FreeNames(), dict(routes)
        for entry, copy in copies.items() if os.path.isdir(root) else ():  # a disk may be away
            source, target, key = routes[entry]
            if key != copy.key or key in (_key_of(finder.current(at)) for at in (target, source)):
                continue
            junk = maildir.maildir_of(target) if in_maildir(target) else os.path.dirname(target)
            is_lost = not any(key in self._keys_under(folder) for folder in (junk, root))
            if is_lost and (raw := copy.read()):
                target = names.like(target)
                _write(target, raw, os.path.getmtime(copy.path))
                refilled[entry] = (source, target, key)
        return refilled


def _write(path: str, raw: bytes, modified: float) -> None:
    if in_maildir(path):
        maildir.create(maildir.maildir_of(path))
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with atomic_write(path, overwrite=False) as file:
        file.write(raw)
    os.utime(path, (modified, modified))


def _keys_under(root: str) -> set[int | None]:
    """Of the mail outside Trash, into which some providers empty Junk."""
    return {
        _key(found.raw)
        for file in (walk(root, lambda *_: None) if os.path.isdir(root) else ())
        for found in messages_in(file)
        if special_use("/".join(found.folders)) != "trash"
    }


def _key_of(path: str | None) -> int | None:
    with suppress(UnreadableMail):
        return content_key(fetch(Place(path))) if path else None
    return None


def _key(raw: bytes) -> int | None:
    with suppress(UnreadableMail):
        return content_key(raw)
    return None
