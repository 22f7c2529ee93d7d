"""Signs that mail which looks new was taken out of Junk before Mailglass ever saw it there."""

import os
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from mailglass.imap.accounts import Accounts
from mailglass.moving import junk_uids, maildir
from mailglass.moving.mailbox import Mailbox
from mailglass.profile import Profile
from mailglass.sources.names import in_maildir
from mailglass.store import moves
from mailglass.store.preferences import Preference
from mailglass.util.errors import MailglassError

_MARKS: Preference[dict[str, list[float]]] = Preference("junk_marks", {})
_DELIVERY_SECONDS = 10  # between a file's being written and its getting its name


class _Mark(NamedTuple):
    """All the mail that Junk got before this UID is accounted for."""

    validity: int
    uid: int
    time: float


class JunkGaps:
    """Finds gaps in Junk's UIDs, from a mark for each mailbox, which the caller names."""

    def __init__(self, profile: Profile, accounts: Accounts) -> None:
        self._profile = profile
        self._accounts = accounts

    def start(self, name: str, mailbox: Mailbox) -> None:
        self._set(name, None)
        with suppress(MailglassError):  # offline: the first mail that is seen sets the mark
            self._set(name, junk_uids.current(mailbox, self._accounts, None)[:2])

    def follow(self, mailboxes: Mapping[str, Mailbox], seen: Collection[str]) -> None:
        """Move the marks past the messages at the paths `seen`."""
        for name, mailbox in mailboxes.items():
            uids, mark = junk_uids.on_disk(mailbox, self._accounts, seen), self._mark(name)
            uid = uids.next if mark is None else mark.uid if mark.validity == uids.validity else 1
            while uid in uids.present:
                uid += 1
            if uids.present and (mark is None or (uids.validity, uid) != mark[:2]):
                self._set(name, (uids.validity, uid))

    def has_lost_mail(self, name: str, mailbox: Mailbox) -> bool:
        """Whether mail has left Junk unseen since this was last asked. It may ask the server."""
        mark = self._mark(name)
        uids = junk_uids.current(mailbox, self._accounts, mark.uid if mark else None)
        if mark is None or mark.validity not in (0, uids.validity):
            self._set(name, uids[:2])
            return mark is not None
        missing = uids.next - mark.uid - sum(uid >= mark.uid for uid in uids.present)
        if missing <= 0:
            return False
        self._set(name, uids[:2])
        return missing > sum(
            batch.undone
            for batch in moves.batches(self._profile.store)
            if (batch.mailbox, batch.folder) == (mailbox.id, mailbox.junk)
            and batch.time >= mark.time
        )

    def _mark(self, name: str) -> _Mark | None:
        stored = self._profile.preference(_MARKS).get(name)
        return _Mark(int(stored[0]), int(stored[1]), stored[2]) if stored else None

    def _set(self, name: str, position: tuple[int, int] | None) -> None:
        mark = [*position, time.time()] if position else []
        self._profile.set_preference(_MARKS, {**self._profile.preference(_MARKS), name: mark})


def was_handled(path: str) -> bool:
    """Whether someone has read a Maildir message, or moved it since it was delivered."""
    if not in_maildir(path):
        return False
    if "S" in maildir.flags_of(path):
        return True
    # mbsync can date a file by its arrival on the server, and Windows notes no renaming.
    if maildir.server_uid(path) or os.name == "nt":
        return False
    with suppress(OSError):
        status = os.stat(path)
        return status.st_ctime - status.st_mtime > _DELIVERY_SECONDS
    return True
