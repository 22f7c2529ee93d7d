"""Whether the receiving server's checks bear out the From line."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from mailglass.reading.domains import is_same_site
from mailglass.reading.message import Message
from mailglass.reading.senders.lists import is_list_mail, list_hosts
from mailglass.reading.senders.results import Result
from mailglass.reading.senders.trace import Receipt, receipt_of, sealed_results

_SIGNATURE = re.compile(r"\n(?i:dkim-signature):")
_REWRITTEN_ENVELOPE = re.compile(r"srs[01][=+-]|\+srs=|\+caf_=")  # as forwarders leave it
_FAILURES = ("fail", "softfail", "hardfail")
_TRUSTED_SEAL = "130"  # Microsoft's reason for passing mail that a known forwarder vouches for


class Proof(IntEnum):
    UNKNOWN = 0  # there are no results, or they settle nothing
    VERIFIED = 1  # the From domain signed it or sent it
    RELAYED = 2  # a list or a forwarder passed it on, which breaks the checks honestly
    UNVERIFIED = 3  # it was checked, and nothing ties it to the From domain
    FORGED = 4  # it failed the From domain's own check, DMARC


class Authentication(NamedTuple):
    proof: Proof = Proof.UNKNOWN
    results: tuple[Result, ...] = ()  # the receiving server's

    def outcome(self, method: str) -> str:
        """The best outcome of "spf", "dkim" or another method, or "" if it was not run."""
        outcomes = [result.outcome for result in self.results if result.method == method]
        return "pass" if "pass" in outcomes else "".join(outcomes[:1])


_UNCHECKED = Authentication()


def authenticate(message: Message, domain: str) -> Authentication:
    """Judge the claim that the message comes from `domain`, its author's."""
    receipt = receipt_of(message.header_block)
    if not receipt.results:
        return _UNCHECKED
    proof = _proof(message, domain, receipt) if domain else Proof.UNKNOWN
    if proof is Proof.VERIFIED and not receipt.is_certain:
        return _UNCHECKED
    return Authentication(proof, tuple(receipt.results))


def _proof(message: Message, domain: str, receipt: Receipt) -> Proof:
    results = receipt.results
    if _with_outcome(results, "dmarc", "fail") or _hides_its_author(message, domain, results):
        proof = Proof.FORGED
    elif _vouch_for(results, domain):
        return Proof.VERIFIED
    elif _is_unsupported(message, domain, results):
        proof = Proof.UNVERIFIED
    else:
        return Proof.UNKNOWN
    is_relayed = (
        _came_through_list(message, receipt)
        or _was_forwarded(message, domain, results)
        or (proof is Proof.UNVERIFIED and _looks_relayed(message, results))
    )
    return Proof.RELAYED if is_relayed else proof


def _with_outcome(results: Iterable[Result], method: str, *outcomes: str) -> list[Result]:
    return [result for result in results if result.method == method and result.outcome in outcomes]


def _hides_its_author(message: Message, domain: str, results: list[Result]) -> bool:
    """With two From headers, the server may check one while the reader sees the other."""
    checked = [result.domain for result in results if result.method == "dmarc" and result.domain]
    has_two = "\n" in message.headers.get("from", "")
    return has_two and any(not is_same_site(other, domain) for other in checked)


def _vouch_for(results: list[Result], domain: str) -> bool:
    """Whether a check passed for the domain itself. Anyone can pass for a domain of their own."""
    return any(
        is_same_site(result.domain, domain) if result.domain else result.method == "dmarc"
        for result in results
        if result.outcome in ("pass", "bestguesspass")
    )


def _is_unsupported(message: Message, domain: str, results: list[Result]) -> bool:
    """Without DMARC's verdict it takes more than one missing proof."""
    if _with_outcome(results, "compauth", "fail"):  # Microsoft's verdict on all of them together
        return True
    spf = next((result for result in results if result.method == "spf"), None)
    if not spf or _with_outcome(results, "dkim", "pass"):
        return False
    has_dkim_result = any(result.method == "dkim" for result in results)
    if not has_dkim_result and _SIGNATURE.search(message.header_block):
        return False  # the server did not look at the signature
    is_foreign = bool(spf.domain) and not is_same_site(spf.domain, domain)
    return is_foreign or spf.outcome in ("fail", "hardfail")


def _came_through_list(message: Message, receipt: Receipt) -> bool:
    """A forger can add a list's headers, so the receiving server must have seen the list too."""
    if not is_list_mail(message):
        return False
    seen = [
        result.domain
        for result in receipt.results
        if (result.method == "dkim" and result.outcome == "pass")
        or (result.method == "spf" and result.outcome not in _FAILURES)
    ]
    # In a list's own archive, the list is the receiver.
    seen += [receipt.server, receipt.recipient.rpartition("@")[2]]
    return any(is_same_site(host, other) for host in list_hosts(message) for other in seen if other)


def _was_forwarded(message: Message, domain: str, results: list[Result]) -> bool:
    """Whether the receiver found the ARC seals whole, and an earlier server verified the sender."""
    if any(
        result.properties.get("reason") == _TRUSTED_SEAL
        for result in _with_outcome(results, "compauth", "pass")
    ):
        return True
    if not _with_outcome(results, "arc", "pass"):
        return False
    return _vouch_for(sealed_results(message.header_block), domain)


def _looks_relayed(message: Message, results: list[Result]) -> bool:
    """Signs that are easily faked, and so excuse a missing proof but not a failed one."""
    return is_list_mail(message) or any(
        _REWRITTEN_ENVELOPE.search(result.identity) for result in results if result.method == "spf"
    )
