"""Maildir file names: a unique part, then flags that mail programs change at any time."""

import os
import re
import secrets
import time
from contextlib import suppress

from mailglass.moving.dovecot import translate_flags
from mailglass.sources.names import in_maildir

_FLAGS = re.compile(r"([:;!]2,)([A-Za-z]*)\Z")
# mbsync and OfflineIMAP note the server's UID in the name. In another folder it would be false.
_SERVER_NOTES = re.compile(r",(U=\d+|FMD5=[0-9a-f]+)")


def unique_part(path: str) -> str:
    return _SERVER_NOTES.sub("", _FLAGS.sub("", os.path.basename(path)))


def flags_of(path: str) -> str:
    info = _FLAGS.search(path)
    return info[2] if info else ""


def server_uid(path: str) -> int | None:
    found = re.search(r",U=(\d+)", os.path.basename(path))
    return int(found[1]) if found else None


def maildir_of(path: str) -> str:
    return os.path.dirname(os.path.dirname(path))


def fresh_name() -> str:
    return f"{int(time.time())}.R{secrets.token_hex(8)}.mailglass"


def path_in(maildir: str, unique: str, like: str) -> str:
    """With the flags of the file `like`, and as new as that is."""
    if not in_maildir(like):
        return os.path.join(maildir, "new", unique)
    if info := _FLAGS.search(like):
        unique += info[1] + translate_flags(info[2], maildir_of(like), maildir)
    return os.path.join(maildir, os.path.basename(os.path.dirname(like)), unique)


def create(maildir: str) -> None:
    os.makedirs(maildir, 0o700, exist_ok=True)
    for name in ("tmp", "new", "cur"):
        os.makedirs(os.path.join(maildir, name), 0o700, exist_ok=True)


class NameResolver:
    """Finds files again after their flags changed. Lists each Maildir at most once."""

    def __init__(self) -> None:
        self._listings: dict[str, dict[str, str]] = {}

    def current(self, path: str) -> str | None:
        if os.path.lexists(path):
            return path
        if not in_maildir(path):
            return None
        maildir = maildir_of(path)
        if maildir not in self._listings:
            listing = self._listings[maildir] = {}
            for state in ("new", "cur"):
                with suppress(OSError), os.scandir(os.path.join(maildir, state)) as entries:
                    listing.update((unique_part(entry.name), entry.path) for entry in entries)
        found = self._listings[maildir].get(unique_part(path))
        return found if found and os.path.lexists(found) else None
