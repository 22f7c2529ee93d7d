"""Moving new spam out of the inboxes for which the user has asked for that."""

import math
import os
import time
from collections.abc import Callable, Iterable

import numpy as np

from mailglass.imap.accounts import Accounts
from mailglass.index.catalogue import Catalogue
from mailglass.moving.mailbox import Mailbox
from mailglass.moving.planning import Group, Planner, is_junk
from mailglass.moving.rescues import JunkWatch, was_handled
from mailglass.profile import Profile
from mailglass.profile.preferences import AUTOMATIC_MOVING
from mailglass.session.snapshot import Snapshot
from mailglass.sources.roles import is_inbox
from mailglass.store import moves
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase


class Automatic:
    def __init__(self, profile: Profile, accounts: Accounts) -> None:
        self._profile = profile
        self._accounts = accounts
        self._watch = JunkWatch(profile, accounts)
        self._observed: Catalogue | None = None
        self._passed_over: set[int] = set()  # ids, so that each file is looked at only once

    def is_on(self, mailbox: Mailbox) -> bool:
        return _key(mailbox) in self._starts()

    def choose(self, mailboxes: Iterable[Mailbox]) -> None:
        """Turn it on for these, for the mail that arrives from now on, and off for all others."""
        starts, now = self._starts(), time.time()
        chosen = {_key(mailbox): mailbox for mailbox in mailboxes}
        self._profile.set_preference(AUTOMATIC_MOVING, {k: starts.get(k, now) for k in chosen})
        for key in chosen.keys() - starts:
            self._watch.start(key, chosen[key])
        self._passed_over.clear()
        self._observed = None

    def due(
        self, snapshot: Snapshot, report: Callable[[Phrase], None] = lambda _: None
    ) -> list[Group]:
        """Mail that was ever moved or in Junk, and is in the inbox, stays: someone wants it there.

        Call it after every change, so that it sees what Junk holds. It asks a server before any
        of its mail is due, and `report` hears why one could not be asked.
        """
        if not self._starts():
            return []
        planner = Planner(snapshot, self._accounts)
        self._observe_junk(snapshot.catalogue, planner)
        due = []
        for group in [] if snapshot.stale else self._new_spam(snapshot, planner):
            try:
                if not self._may_be_rescued(group):
                    due.append(group)
            except MailglassError as error:
                report(error.reason)
        return due

    def _observe_junk(self, catalogue: Catalogue, planner: Planner) -> None:
        if catalogue is not self._observed:
            positions = np.flatnonzero(planner.in_folders(is_junk))
            moves.add_seen_in_junk(self._profile.store, catalogue.keys[positions].tolist())
            starts = self._starts()
            self._watch.follow(
                {_key(each): each for each in planner.mailboxes() if _key(each) in starts},
                [catalogue.place(at).path for at in positions.tolist()],
            )
            self._observed = catalogue

    def _new_spam(self, snapshot: Snapshot, planner: Planner) -> list[Group]:
        catalogue, store, starts = snapshot.catalogue, self._profile.store, self._starts()
        positions = planner.positions("spam", None, _is_inbox)
        wanted = moves.moved_keys(store, with_undone=True) | moves.seen_in_junk(store)
        positions = positions[
            snapshot.unlabelled[positions]
            & ~np.isin(catalogue.keys[positions], list(wanted))
            & ~np.isin(catalogue.ids[positions], list(self._passed_over))
        ]
        id_of = {catalogue.place(at): int(catalogue.ids[at]) for at in positions}
        groups = []
        for group in planner.to_junk(positions):
            start = starts.get(_key(group.mailbox), math.inf) if group.mailbox else math.inf
            new = []
            for candidate in group.candidates:
                path = candidate.place.path
                if _arrival(path) >= start and not was_handled(path):
                    new.append(candidate)
                else:
                    self._passed_over.add(id_of[candidate.place])
            if new:
                groups.append(group._replace(candidates=new))
        return groups

    def _may_be_rescued(self, group: Group) -> bool:
        """If mail has left Junk unseen, any of what has reached the inbox so far may be it."""
        assert group.mailbox is not None
        key = _key(group.mailbox)
        if not self._watch.has_lost_mail(key, group.mailbox):
            return False
        moves.add_seen_in_junk(self._profile.store, [each.key for each in group.candidates])
        self._profile.set_preference(AUTOMATIC_MOVING, self._starts() | {key: time.time()})
        return True

    def _starts(self) -> dict[str, float]:
        return dict(self._profile.preference(AUTOMATIC_MOVING))


def _key(mailbox: Mailbox) -> str:
    return f"{mailbox.id}\0{mailbox.name}"


def _is_inbox(opened: str, path: str) -> bool:
    return not path or is_inbox(path.rpartition("/")[2])


def _arrival(path: str) -> float:
    try:
        modified = os.stat(path).st_mtime
        return modified + 1 if modified.is_integer() else modified  # a server tells whole seconds
    except OSError:
        return 0.0
