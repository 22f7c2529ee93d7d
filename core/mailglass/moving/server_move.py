"""Getting messages from one folder of a server to another, whatever the server supports."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from mailglass.imap.account import Refused
from mailglass.imap.connection import MAX_UIDS, Connection
from mailglass.imap.mirror import Address
from mailglass.util.phrases import Phrase, phrase


class Fingerprint(NamedTuple):
    """Enough to know a message again under another UID."""

    size: int  # as the server counts it
    length: int  # of its bytes, which some servers count otherwise
    digest: str  # SHA-256 of its bytes


class ServerMove:
    """Leaves the source folder open."""

    def __init__(self, connection: Connection, source: str, target: str) -> None:
        self.connection = connection
        self.source = source
        before = connection.open(target)
        self.first_new = Address(target, before.validity, before.next_uid)
        self.validity = connection.open(source, writable=True).validity
        self.arrivals: dict[int, Address] = {}  # by old UID, where known
        self.copied = False

    def run(self, messages: Mapping[int, Fingerprint]) -> dict[int, Phrase]:
        """Gives the UIDs that are still in the source folder, and the reason."""
        if not messages:
            return {}
        reason = phrase("The server kept it in its folder.")
        try:
            if self.connection.offers("MOVE"):
                self._record(
                    self.connection.move_or_copy("MOVE", messages, self.first_new.wire_name)
                )
            else:
                self._copy_and_remove(messages)
        except Refused as refusal:
            reason = refusal.reason
            self._reopen_source()
        return dict.fromkeys(messages.keys() & self.connection.sizes(messages), reason)

    def _copy_and_remove(self, messages: Mapping[int, Fingerprint]) -> None:
        """An original goes only once the server has shown that its copy exists."""
        target = self.first_new.wire_name
        self._record(self.connection.move_or_copy("COPY", messages, target))
        self.copied = True
        if not self.arrivals:
            sought = {uid: (self.first_new, fingerprint) for uid, fingerprint in messages.items()}
            validity = self.connection.open(target).validity
            self._record(find_again(self.connection, validity, sought))
            self._reopen_source()
        if safe := messages.keys() & self.arrivals:
            self.connection.remove(safe)

    def _record(self, new_uids: Mapping[int, int]) -> None:
        self.arrivals = {old: self.first_new._replace(uid=new) for old, new in new_uids.items()}

    def _reopen_source(self) -> None:
        if self.connection.open(self.source, writable=True).validity != self.validity:
            raise Refused(phrase("The server renumbered the folder during the move."))


def find_again(
    connection: Connection,
    validity: int,
    sought: Mapping[int, tuple[Address, Fingerprint]],
    taken: Collection[int] = (),
) -> dict[int, int]:
    """The UID in the open folder of each message found by its bytes, at or after its address."""
    if not sought:
        return {}
    lowest = min(start.uid if start.validity == validity else 0 for start, _ in sought.values())
    waiting = defaultdict[str, list[int]](list)
    for name, (_, fingerprint) in sought.items():
        waiting[fingerprint.digest].append(name)
    sizes = {fingerprint.size for _, fingerprint in sought.values()}
    likely = [
        uid
        for uid, size in connection.sizes_from(lowest).items()
        if uid >= lowest and size in sizes and uid not in taken
    ]
    found = {}
    for start in range(0, len(likely), MAX_UIDS):
        for uid, raw, _ in connection.bodies(likely[start : start + MAX_UIDS]):
            if names := waiting.get(hashlib.sha256(raw).hexdigest()):
                found[names.pop()] = uid
    return found
