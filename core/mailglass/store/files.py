"""The files of a profile: their names, their privacy, and writing them whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

STORE = "profile.sqlite"
JOURNAL = "-journal"  # SQLite's suffix for the file that undoes an unfinished transaction
LOCK = "profile.lock"
BACKUPS = "backups"
SET_ASIDE = "damaged"
CACHE = "cache"
MIRRORS = "imap"
PROFILES = "profiles"  # further profiles, made from the window
DRAFT = "profile.draft"  # starts the name of each file that is made under the lock

_OWN = (STORE, LOCK, BACKUPS, SET_ASIDE, CACHE, MIRRORS, PROFILES, DRAFT, "errors.log")
_FILE_MANAGERS = (".DS_Store", ".directory", "desktop.ini")
_OTHER_PEOPLE = 0o077


def make_private(directory: str) -> None:
    """A folder that also holds other things, such as a home folder, keeps its own permissions."""
    names = [name for name in os.listdir(directory) if name not in _FILE_MANAGERS]
    own = [name for name in names if name.removesuffix(JOURNAL) in _OWN or name.startswith(DRAFT)]
    for name in own if len(own) < len(names) else [os.curdir, *own]:
        path = os.path.join(directory, name)
        with suppress(OSError):  # read-only, or another user's
            if (mode := os.stat(path).st_mode) & _OTHER_PEOPLE:
                os.chmod(path, mode & ~_OTHER_PEOPLE)


def make_folder(path: str) -> None:
    """As `os.makedirs`, which would leave the folders above the last open to others."""
    if not os.path.isdir(path):
        if (above := os.path.dirname(path)) != path:
            make_folder(above)
        os.makedirs(path, 0o700, exist_ok=True)


def private(path: str, flags: int) -> int:
    """An opener for `open`."""
    return os.open(path, flags, 0o600)


def names_in(directory: str) -> list[str]:
    try:
        return sorted(os.listdir(directory))
    except (FileNotFoundError, NotADirectoryError):
        return []


def remove(path: str) -> None:
    with suppress(FileNotFoundError):
        os.remove(path)


def remove_drafts(directory: str) -> None:
    """Those that a killed process left. The caller holds the lock."""
    for name in names_in(directory):
        if name.startswith(DRAFT):
            remove(os.path.join(directory, name))


@contextmanager
def draft(beside: str) -> Iterator[str]:
    """An empty private file in a folder, removed at the end unless it was put in place."""
    path = os.path.join(beside, f"{DRAFT}.{os.urandom(4).hex()}")
    open(path, "xb", opener=private).close()
    try:
        yield path
    finally:
        remove(path)
        remove(path + JOURNAL)


def put_in_place(finished: str, path: str) -> None:
    """After a power cut, `path` is the old file or the whole new one."""
    _sync(finished, os.O_RDWR)
    os.replace(finished, path)
    sync_folder(os.path.dirname(path))


def sync_folder(path: str) -> None:
    """Make the names in it survive a power cut. Windows cannot, and need not."""
    with suppress(OSError):
        _sync(path, os.O_RDONLY)


def _sync(path: str, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
