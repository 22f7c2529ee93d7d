"""The files of a profile: their names and their privacy."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mailglass.util.files import make_folder, names_in, remove_file, temp_file

STORE = "profile.sqlite"
JOURNAL = "-journal"  # SQLite's suffix for the file that undoes an unfinished transaction
LOCK = "profile.lock"
BACKUPS = "backups"
SET_ASIDE = "damaged"
CACHE = "cache"
SAMPLE = "sample"  # of the open mail: verdicts depend on it, so it is no cache
MIRRORS = "imap"
KEPT = "kept"  # copies of the mail that was moved to Junk
FORGETTING = "forgetting"  # exists while forgotten text may still be in the profile
WATCH = "watch"  # locks and requests of the processes that watch and move mail
PROFILES = "profiles"  # further profiles, made from the window
DRAFT = "profile.draft"  # starts the name of each file that is made under the lock

_OWN = (
    STORE,
    LOCK,
    BACKUPS,
    SET_ASIDE,
    CACHE,
    SAMPLE,
    MIRRORS,
    KEPT,
    FORGETTING,
    WATCH,
    PROFILES,
    DRAFT,
    "errors.log",
)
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


def in_watch_folder(directory: str, name: str) -> str:
    """Make that folder if need be, and give the path of a file in it."""
    make_folder(folder := os.path.join(directory, WATCH))
    return os.path.join(folder, name)


def remove_drafts(directory: str) -> None:
    """Those that a killed process left. The caller holds the lock."""
    for name in names_in(directory):
        if name.startswith(DRAFT):
            remove_file(os.path.join(directory, name))


@contextmanager
def draft(directory: str) -> Iterator[str]:
    """Make a temporary database file, which `remove_drafts` finds if this process is killed."""
    with temp_file(directory, prefix=DRAFT) as path:
        try:
            yield path
        finally:
            remove_file(path + JOURNAL)
