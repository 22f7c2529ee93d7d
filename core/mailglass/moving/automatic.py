"""Moving new spam out of the inboxes for which the user has asked for that."""

import math
import os
import time
from collections.abc import Iterable

import numpy as np

from mailglass.imap.accounts import Accounts
from mailglass.moving.mailbox import Mailbox
from mailglass.moving.planning import Group, Planner
from mailglass.profile import Profile
from mailglass.profile.preferences import AUTOMATIC_MOVING
from mailglass.session.snapshot import Snapshot
from mailglass.sources.roles import is_inbox
from mailglass.store.moves import moved_keys


class Automatic:
    def __init__(self, profile: Profile, accounts: Accounts) -> None:
        self._profile = profile
        self._accounts = accounts
        self._too_old: set[int] = set()  # ids, so that each file is looked at only once

    def is_on(self, mailbox: Mailbox) -> bool:
        return _key(mailbox) in self._starts()

    def choose(self, mailboxes: Iterable[Mailbox]) -> None:
        """Turn it on for these, for the mail that arrives from now on, and off for all others."""
        starts, now = self._starts(), time.time()
        chosen = {key: starts.get(key, now) for key in map(_key, mailboxes)}
        self._profile.set_preference(AUTOMATIC_MOVING, chosen)
        self._too_old.clear()

    def due(self, snapshot: Snapshot) -> list[Group]:
        """A message that was ever moved and is back in the inbox stays: someone wants it there."""
        starts = self._starts()
        if not starts or snapshot.stale:
            return []
        planner, catalogue = Planner(snapshot, self._accounts), snapshot.catalogue
        positions = planner.positions("spam", None, _is_inbox)
        moved = moved_keys(self._profile.store, with_undone=True)
        positions = positions[
            snapshot.unlabelled[positions]
            & ~np.isin(catalogue.keys[positions], list(moved))
            & ~np.isin(catalogue.ids[positions], list(self._too_old))
        ]
        id_of = {catalogue.place(at): int(catalogue.ids[at]) for at in positions}
        due = []
        for group in planner.groups(positions, lambda mailbox: mailbox.junk):
            start = starts.get(_key(group.mailbox), math.inf) if group.mailbox else math.inf
            new = []
            for candidate in group.candidates:
                if _arrival(candidate.place.path) >= start:
                    new.append(candidate)
                else:
                    self._too_old.add(id_of[candidate.place])
            if new:
                due.append(group._replace(candidates=new))
        return due

    def _starts(self) -> dict[str, float]:
        return dict(self._profile.preference(AUTOMATIC_MOVING))


def _key(mailbox: Mailbox) -> str:
    return f"{mailbox.id}\0{mailbox.name}"


def _is_inbox(root: str, path: str) -> bool:
    return not path or is_inbox(path.rpartition("/")[2])


def _arrival(path: str) -> float:
    try:
        modified = os.stat(path).st_mtime
        return modified + 1 if modified.is_integer() else modified  # a server tells whole seconds
    except OSError:
        return 0.0
