"""Warns when an answer would go to someone other than the sender seems to be."""

from mailglass.reading.addresses import Address, parse_addresses
from mailglass.reading.domains import is_same_site
from mailglass.reading.message import Message
from mailglass.reading.senders.authentication import Authentication, Proof
from mailglass.reading.senders.lists import is_bulk_mail, is_list_mail, is_robot
from mailglass.reading.senders.providers import is_free_mail
from mailglass.reading.senders.warnings import MailWarning, WarningKind, shortened
from mailglass.util.phrases import phrase

_MAX_CHARACTERS = 20_000


def reply_elsewhere(
    message: Message, author: Address, authentication: Authentication
) -> MailWarning | None:
    """Firms often take replies at another domain, so that alone says nothing."""
    if "reply-to" not in message.headers or not author.address or is_list_mail(message):
        return None
    for reply in parse_addresses(message.headers["reply-to"][:_MAX_CHARACTERS]):
        if reply.address != author.address and _is_suspect(message, author, reply, authentication):
            text = phrase(
                "A reply would go to {address}, not to the sender.",
                address=shortened(reply.address),
            )
            return MailWarning(WarningKind.REPLY_ELSEWHERE, text)
    return None


def _is_suspect(
    message: Message, author: Address, reply: Address, authentication: Authentication
) -> bool:
    proof = authentication.proof
    if not is_free_mail(reply.domain):
        is_doubted = proof in (Proof.FORGED, Proof.UNVERIFIED)
        return is_doubted and not is_same_site(reply.domain, author.domain)
    local = author.address.rpartition("@")[0]
    if proof is Proof.VERIFIED:
        # A service that writes for one of its users, or one person with two addresses.
        is_service = is_bulk_mail(message) or is_robot(author.address)
        if (is_service and not is_free_mail(author.domain)) or reply.address.startswith(
            local + "@"
        ):
            return False
    return reply.address.replace("@", "=") not in local
