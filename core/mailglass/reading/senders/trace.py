"""Picks out the results that the receiving server added, by their place among the headers.

Each server writes on top. Whatever stands below the Received header of the hop from outside came
with the message, and so may be the sender's work.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mailglass.reading.domains import registrable_domain
from mailglass.reading.senders.results import Result, parse_results

_VALUE = r":[ \t]*+(.*+(?:\n[ \t].*+)*+)"
_ANY_RESULTS = re.compile(r"\n[Aa](?i:uthentication-results):")
_TRACE_FIELD = re.compile(rf"\n(?i:(received|authentication-results)){_VALUE}")
_SEALED_RESULTS = re.compile(rf"\n(?i:arc-authentication-results){_VALUE}")
_HOP = re.compile(r"(?s)from\s++(\S++)(.*?)\sby\s++([^\s;(]++)(.*)")
_LOOKED_UP_NAME = re.compile(r"\s*+\((?:[^\s@()]++@)?([\w.-]++)\s++\[")
_IP_ADDRESS = re.compile(r"(?<!helo=)[\[(](?:ipv6:)?((?:\d++\.){3}\d++|[\da-f]*+:[\da-f:.]++)[\])]")
_PRIVATE_ADDRESS = re.compile(
    r"(?:::ffff:)?(?:10|127|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.|::1$|f[cde][\da-f]{2}:"
)
_DELIVERY = re.compile(r"\swith\s++(?:utf8)?(?:lmtp|pop3|imap|mapi|https?\b|local\b)")
_RECIPIENT = re.compile(r"\sfor\s++<?([^\s<>;@]++@[^\s<>;]++)")
_MICROSOFT = frozenset({"outlook.com", "office365.com", "exchangelabs.com", "office365.us"})
_MICROSOFT_ENTRANCE = ".mail.protection."
# It always writes results, directly under its Received header. Of others that cannot be known.
_WRITES_BELOW = "google.com"
_MAIN_METHODS = frozenset({"spf", "dkim", "dmarc"})
_MAX_FIELDS = 50
_MAX_HOP_CHARACTERS = 2_000


class Receipt(NamedTuple):
    """What the receiving server noted."""

    results: list[Result]
    server: str = ""
    recipient: str = ""
    is_certain: bool = True  # no sender could have written it; a failure is believed either way


_NO_RECEIPT = Receipt([])


class _Entrance(NamedTuple):
    server: str
    recipient: str


def receipt_of(block: str) -> Receipt:
    """`block` is a message's header block."""
    if not _ANY_RESULTS.search(block):
        return _NO_RECEIPT
    fields = _trace_fields(block)
    above: list[str] = []
    entrance = None
    for is_hop, value in fields:
        if not is_hop:
            above.append(value)
        elif entrance := _entrance(value):
            break
    recipient = entrance.recipient if entrance else ""
    server, results = _merged(above)
    if not entrance or any(result.method in _MAIN_METHODS for result in results):
        return Receipt(results, server, recipient)
    below: list[str] = []
    for is_hop, value in fields:
        if is_hop:
            break
        below.append(value)
    server, results = _merged(below)
    owner = _owner(entrance.server)
    if not server or _owner(server) != owner:
        return _NO_RECEIPT
    if owner == _WRITES_BELOW:
        return Receipt(parse_results(below[0])[1], server, recipient)
    return Receipt(results, server, recipient, is_certain=False)


def sealed_results(block: str) -> list[Result]:
    """What servers on the way say that they saw (ARC, RFC 8617). Anyone can write these."""
    values = _SEALED_RESULTS.findall(block)[:_MAX_FIELDS]
    return [result for value in values for result in parse_results(value)[1]]


def came_from_outside(block: str) -> bool:
    """Whether the headers show that the message was not written on the user's own network."""
    return any(not is_hop or _entrance(value) for is_hop, value in _trace_fields(block))


def _trace_fields(block: str) -> Iterator[tuple[bool, str]]:
    for _, field in zip(range(_MAX_FIELDS), _TRACE_FIELD.finditer(block), strict=False):
        yield field[1][0] in "Rr", field[2]


def _merged(values: list[str]) -> tuple[str, list[Result]]:
    """The results of the topmost server, which may write a header for each method."""
    first = ""
    merged: list[Result] = []
    for at, value in enumerate(values):
        server, results = parse_results(value)
        if not at:
            first = server
        elif server != first and _owner(server) != _owner(first):
            continue
        stated = {result.method for result in merged} - {"dkim"}  # there is one for each signature
        merged += [result for result in results if result.method not in stated]
        if not server or len(_MAIN_METHODS.intersection(result.method for result in results)) > 1:
            break
    return first, merged


def _entrance(received: str) -> _Entrance | None:
    """The hop, unless it lies within the receiver's own systems."""
    hop = _HOP.match(received[:_MAX_HOP_CHARACTERS].lower())
    if not hop:
        return None
    greeting, client, server, rest = hop.groups()
    if _MICROSOFT_ENTRANCE not in server and _is_inside(greeting, client, server, rest):
        return None
    recipient = _RECIPIENT.search(rest)
    return _Entrance(server, recipient[1] if recipient else "")


def _is_inside(greeting: str, client: str, server: str, rest: str) -> bool:
    if _DELIVERY.search(rest):
        return True
    # A client chooses its greeting, so what the server itself saw of it comes first.
    ip_address = _IP_ADDRESS.search(client) or _IP_ADDRESS.match(f"[{greeting.strip('[]')}]")
    if ip_address and _PRIVATE_ADDRESS.match(ip_address[1]):
        return True
    looked_up = _LOOKED_UP_NAME.match(client)
    name = looked_up[1] if looked_up else greeting
    return _owner(name) == _owner(server) or (not ip_address and "." not in name)


def _owner(host: str) -> str:
    site = registrable_domain(host) if host else ""
    return "outlook.com" if site in _MICROSOFT else site
