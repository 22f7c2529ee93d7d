"""Recognise a message on a server by its content, whatever its UID is said to be."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from mailglass.imap.account import Refused
from mailglass.imap.connection import Connection
from mailglass.imap.mirror import Address
from mailglass.imap.responses import Summary
from mailglass.util.phrases import Count, phrase

_SPAN = 8192  # takes in the Received lines of a delivery, and spares downloading attachments


class Fingerprint(NamedTuple):
    """Enough to know a message again under another UID."""

    size: int  # as the server counts it
    length: int  # of its bytes, which some servers count otherwise
    digest: str  # SHA-256 of its first bytes
    span: int = 0  # how many those are; 0 for all

    @classmethod
    def of(cls, raw: bytes, size: int) -> "Fingerprint":
        return cls(size, len(raw), _digest(raw, _SPAN), _SPAN)


def compare(connection: Connection, expected: Mapping[int, Fingerprint]) -> dict[int, bool]:
    """For each UID that the open folder shows, whether it starts like the expected message."""
    digests = _digests(connection, expected, expected.values())
    return {uid: expected[uid].digest in found for uid, found in digests.items()}


def confirmed(
    connection: Connection, validity: int, expected: Mapping[int, tuple[Address, Fingerprint]]
) -> dict[int, int]:
    """The UID of each message that is shown to be at its address in the open folder."""
    current = {name: at for name, at in expected.items() if at[0].validity == validity}
    summaries = connection.summaries(address.uid for address, _ in current.values())
    likely = {
        name: (address.uid, fingerprint)
        for name, (address, fingerprint) in current.items()
        if address.uid in summaries and summaries[address.uid].size == fingerprint.size
    }
    is_same = compare(connection, dict(likely.values()))
    return {name: uid for name, (uid, _) in likely.items() if is_same.get(uid)}


def find_again(
    connection: Connection,
    validity: int,
    sought: Mapping[int, tuple[Address, Fingerprint]],
    taken: Collection[int] = (),
) -> dict[int, int]:
    """The UID in the open folder of each message found at or after its address."""
    if not sought:
        return {}
    lowest = min(start.uid if start.validity == validity else 0 for start, _ in sought.values())
    free = {uid: s for uid, s in connection.summaries_from(lowest).items() if uid not in taken}
    return find_among(connection, free, {name: wanted for name, (_, wanted) in sought.items()})


def find_among(
    connection: Connection, summaries: Mapping[int, Summary], sought: Mapping[int, Fingerprint]
) -> dict[int, int]:
    """Raises `Refused` if a message that was not found may be one that the server holds back."""
    waiting = defaultdict[tuple[int, str], list[int]](list)
    for name in sorted(sought, reverse=True):  # identical messages keep their order
        waiting[sought[name].size, sought[name].digest].append(name)
    sizes = {size for size, _ in waiting}
    likely = {uid for uid, summary in summaries.items() if summary.size in sizes}
    digests, found = _digests(connection, likely, sought.values()), {}
    for uid in sorted(digests):
        for digest in digests[uid]:
            if names := waiting.get((summaries[uid].size, digest)):
                found[names.pop()] = uid
                break
    if len(found) < len(sought) and (unseen := len(likely) - len(digests)):
        raise Refused(
            phrase("Messages that the server did not give whole: {count}.", count=Count(unseen))
        )
    return found


def _digests(
    connection: Connection, uids: Collection[int], sought: Collection[Fingerprint]
) -> dict[int, set[str]]:
    spans = {fingerprint.span for fingerprint in sought}
    limit = 0 if 0 in spans else max(spans, default=0)
    return {
        uid: {_digest(raw, span) for span in spans}
        for uid, raw, _ in connection.bodies(uids, limit=limit)
    }


def _digest(raw: bytes, span: int) -> str:
    return hashlib.sha256(raw[: span or None]).hexdigest()
