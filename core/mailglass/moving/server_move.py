"""Getting messages from one folder of a server to another, whatever the server supports."""

from collections.abc import Mapping
from contextlib import suppress

from mailglass.imap.account import Offline, Refused
from mailglass.imap.connection import Connection
from mailglass.imap.mirror import Address
from mailglass.moving.fingerprints import Fingerprint, find_again
from mailglass.util.phrases import Phrase, phrase


class ServerMove:
    """Opens the source folder. What happened is judged by looking into both folders afterwards."""

    def __init__(self, connection: Connection, source: str, target: str) -> None:
        self.connection = connection
        self.source = source
        before = connection.open(target)
        next_uid = before.next_uid or max(connection.listing().messages, default=0) + 1
        self.first_new = Address(target, before.validity, next_uid)
        self.validity = connection.open(source, writable=True).validity
        self.arrivals: dict[int, Address] = {}  # by old UID, where seen
        self.untouched: set[int] = set()  # seen to be in the source folder, and not copied
        self.copied = False

    def run(self, messages: Mapping[int, Fingerprint]) -> dict[int, Phrase]:
        """Gives the UIDs that are not known to have left the source folder, and the reason."""
        if not messages:
            return {}
        reason, accepted, lowest = phrase("The server kept it in its folder."), False, None
        try:
            if self.connection.offers("MOVE"):
                lowest = self.connection.move_or_copy("MOVE", messages, self.first_new.wire_name)
            else:
                self._copy_and_remove(messages)
            accepted = True
        except Refused as refusal:
            reason = refusal.reason
        stayed = None
        with suppress(Refused, Offline):  # the move stands, whatever becomes of these questions
            self._reopen_source()
            stayed = set(self.connection.summaries(messages))
        if not self.copied:
            with suppress(Refused, Offline):
                self._find_arrivals(messages, lowest)
                self.untouched = (stayed or set()) - self.arrivals.keys()
        moved = set(messages if accepted and not self.copied else self.arrivals)
        if stayed is None:
            stayed = moved if self.copied and not accepted else set()
        return dict.fromkeys(messages.keys() - (moved - stayed), reason)

    def _copy_and_remove(self, messages: Mapping[int, Fingerprint]) -> None:
        """An original goes only once the server has shown that its copy exists."""
        lowest = self.connection.move_or_copy("COPY", messages, self.first_new.wire_name)
        self.copied = True
        self._find_arrivals(messages, lowest)
        self._reopen_source()
        self.connection.remove(self.arrivals)

    def _find_arrivals(self, messages: Mapping[int, Fingerprint], lowest: int | None) -> None:
        """Gmail names an old UID for a message that had the target's label already."""
        target = self.first_new
        start = target._replace(uid=min(target.uid, lowest or target.uid))
        validity = self.connection.open(target.wire_name).validity
        found = find_again(self.connection, validity, {u: (start, f) for u, f in messages.items()})
        self.arrivals = {
            old: Address(target.wire_name, validity, new) for old, new in found.items()
        }

    def _reopen_source(self) -> None:
        if self.connection.open(self.source, writable=True).validity != self.validity:
            raise Refused(phrase("The server renumbered the folder during the move."))
