"""Keep a folder's list of messages up to date, asking the server as little as possible."""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from mailglass.imap.account import Refused
from mailglass.imap.connection import Connection, FolderState
from mailglass.imap.responses import Summary
from mailglass.imap.summaries import Summaries

_UNKNOWN = Summary(0, (), "", 0)
_TAILS = (250, 5000)  # most changes are to the newest mail, so that is listed first
_RELIST_SECONDS = 24 * 3600  # for flags that the server does not report by itself


class Changes(NamedTuple):
    added: set[int]  # UIDs
    removed: dict[int, Summary]
    has_flags: bool  # whether any flags are new
    has_gap: bool  # mail has come and gone since the last look


class FolderListing:
    """Each method takes the state in which the folder has just been opened."""

    def __init__(self) -> None:
        self.state = FolderState(0, 0, 0, 0)
        self.messages = Summaries()  # less those marked as deleted
        self.shortfall: Refused | None = None  # unless None, there may be more
        self._deleted: set[int] = set()
        self._expires = 0.0

    def can_follow(self, state: FolderState) -> bool:
        """Whether `update` may do in place of `relist`."""
        is_same = (
            state.validity == self.state.validity and 0 < self.state.next_uid <= state.next_uid
        )
        return is_same and not self.shortfall and time.time() < self._expires

    def relist(self, connection: Connection, state: FolderState) -> None:
        """Sizes never change, so each is asked for once."""
        known: Mapping[int, Summary] = (
            self.messages if state.validity == self.state.validity else {}
        )
        listing = None
        if not known:
            with suppress(Refused):  # over one broken message, which must hold up no other
                listing = connection.listing(sized=True)
        if listing:
            messages = listing.messages
        else:
            listed = (listing := connection.listing()).messages
            if unknown := [uid for uid in listed if not known.get(uid, _UNKNOWN).size]:
                with suppress(Refused):
                    known = {**known, **connection.summaries_from(min(unknown))}
            messages = {u: known.get(u, _UNKNOWN)._replace(flags=listed[u].flags) for u in listed}
        self.state, self.messages, self.shortfall = state, Summaries(messages), listing.shortfall
        self._deleted, self._expires = set(listing.deleted), time.time() + _RELIST_SECONDS

    def update(self, connection: Connection, state: FolderState, renew: bool) -> Changes | None:
        """Ask only for what has changed. None if the answers do not add up to the server's count.

        `renew` asks for the newest mail's flags where the server does not say when they change.
        """
        before, end, expunged = self.state, state.next_uid - 1, connection.expunged
        has_modseq = connection.offers("CONDSTORE") and before.last_change and state.last_change
        if state == before and (has_modseq or not renew):
            return Changes(set(), {}, False, False)
        found: dict[int, Summary] = {}
        if has_modseq and state.last_change != before.last_change:
            found = connection.flags_between(1, before.next_uid - 1, before.last_change)
        new = connection.summaries_between(before.next_uid, end)
        found |= new
        uids = sorted({*self.messages, *self._deleted, *found})
        gone: set[int] = set()

        def adds_up() -> bool:
            """Mail that is expunged just now may be listed or not."""
            return 0 <= state.messages - len(uids) + len(gone) <= connection.expunged - expunged

        for size in _TAILS:
            is_renewal = size == _TAILS[0] and not has_modseq and not connection.is_gmail
            if uids and (is_renewal or not adds_up()):
                listed = connection.flags_between(uids[-size:][0], end)
                gone = set(uids[-size:]) - listed.keys()
                found |= {
                    u: new.get(u, each)._replace(flags=each.flags) for u, each in listed.items()
                }
        if not adds_up() or set(found).difference(uids):
            return None
        if revived := [u for u in self._deleted & found.keys() if not found[u].is_deleted]:
            found |= connection.summaries(revived)
        has_gap = len(new.keys() - gone) < state.next_uid - before.next_uid
        self.state = state
        return self._apply(found, gone)._replace(has_gap=has_gap)

    def _apply(self, found: dict[int, Summary], gone: set[int]) -> Changes:
        messages, added, has_flags = self.messages, set(), False
        deleted = {uid for uid, summary in found.items() if summary.is_deleted}
        self._deleted = (self._deleted - found.keys() | deleted) - gone
        newest_first = sorted(deleted | gone, reverse=True)  # so that little has to shift
        removed = {uid: messages.pop(uid) for uid in newest_first if uid in messages}
        for uid in sorted(found.keys() - deleted - gone):
            if (old := messages.get(uid)) is None:
                added.add(uid)
            has_flags |= old is None or old.flags != found[uid].flags
            messages[uid] = (old or found[uid])._replace(flags=found[uid].flags)
        return Changes(added, removed, has_flags, False)
