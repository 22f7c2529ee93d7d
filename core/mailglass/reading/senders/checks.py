"""Runs every check that needs only the message."""

from typing import NamedTuple

from mailglass.reading.addresses import Address
from mailglass.reading.message import Message
from mailglass.reading.senders.authentication import Authentication, Proof, authenticate
from mailglass.reading.senders.content import misleading_link, risky_attachment
from mailglass.reading.senders.from_line import impersonation, malformed_sender
from mailglass.reading.senders.replies import reply_elsewhere
from mailglass.reading.senders.warnings import MailWarning, WarningKind, shortened
from mailglass.util.phrases import phrase


class SenderCheck(NamedTuple):
    author: Address
    authentication: Authentication
    warnings: list[MailWarning]  # at most one of a kind, the gravest first


def check_sender(message: Message) -> SenderCheck:
    author = message.author
    authentication = authenticate(message, author.domain)
    proof = authentication.proof
    warnings = (
        _forged(author) if proof is Proof.FORGED else None,
        impersonation(message, author, proof),
        risky_attachment(message, proof),
        misleading_link(message, author, proof),
        reply_elsewhere(message, author, authentication),
        malformed_sender(message, author, proof),
        _unverified(author) if proof is Proof.UNVERIFIED else None,
    )
    return SenderCheck(author, authentication, list(filter(None, warnings)))


def _forged(author: Address) -> MailWarning:
    text = phrase(
        "This is probably not from {domain}: it failed that domain's check of its senders.",
        domain=shortened(author.domain),
    )
    return MailWarning(WarningKind.FORGED_SENDER, text)


def _unverified(author: Address) -> MailWarning:
    text = phrase(
        "Your mail server found no proof that this is from {domain}.",
        domain=shortened(author.domain),
    )
    return MailWarning(WarningKind.UNVERIFIED_SENDER, text)
