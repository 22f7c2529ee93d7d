"""Keep each folder's list of messages up to date, asking the server as little as possible."""

from contextlib import suppress

from mailglass.imap.account import Refused
from mailglass.imap.connection import Connection, FolderState, Listing
from mailglass.imap.responses import Summary

_UNKNOWN = Summary(0, (), "", 0)


class Listings:
    def __init__(self) -> None:
        self._last: dict[str, tuple[FolderState, Listing]] = {}  # by wire name

    def current(self, connection: Connection, name: str, state: FolderState) -> Listing:
        """List the folder that has just been opened in that state."""
        before, last = self._last.get(name, (state, None))
        if before.validity != state.validity:
            last = None
        listing = None
        if last and not last.shortfall and state.next_uid:
            listing = last if before == state else _extended(connection, before, last, state)
        listing = listing or _relisted(connection, last.messages if last else {})
        self._last[name] = state, listing
        return listing


def _extended(
    connection: Connection, before: FolderState, last: Listing, state: FolderState
) -> Listing | None:
    """Add only the new mail, if the counts show that none has gone. Old flags are not renewed.

    Gmail charges for listings too, and expunges at once what others would only mark as deleted.
    """
    if not connection.is_gmail:
        return None
    found = connection.summaries_from(before.next_uid) if state.next_uid > before.next_uid else {}
    messages = last.messages | {uid: found[uid] for uid in found if uid < state.next_uid}
    return Listing(messages, None) if len(messages) == state.messages else None


def _relisted(connection: Connection, known: dict[int, Summary]) -> Listing:
    """Sizes never change, so each is asked for once."""
    if not known:
        with suppress(Refused):  # over one broken message, which must hold up no other
            return connection.listing(sized=True)
    listed, shortfall = connection.listing()
    if unknown := [uid for uid in listed if not known.get(uid, _UNKNOWN).size]:
        with suppress(Refused):
            known = known | connection.summaries_from(min(unknown))
    messages = {uid: known.get(uid, _UNKNOWN)._replace(flags=listed[uid].flags) for uid in listed}
    return Listing(messages, shortfall)
