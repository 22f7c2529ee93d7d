"""Who really sent a message, and what it shows of deceit. Nothing here is learned or fetched."""

from mailglass.reading.senders.authentication import Authentication, Proof, authenticate
from mailglass.reading.senders.checks import SenderCheck, check_sender
from mailglass.reading.senders.warnings import MailWarning, WarningKind

__all__ = [
    "Authentication",
    "MailWarning",
    "Proof",
    "SenderCheck",
    "WarningKind",
    "authenticate",
    "check_sender",
]
