"""Who really sent a message, and what it shows of deceit. Nothing here is learned or fetched."""

from mailglass.reading.senders.authentication import Authentication, Proof, authenticate
from mailglass.reading.senders.checks import SenderCheck, check_sender
from mailglass.reading.senders.origin import (
    Channel,
    Origin,
    SentMessage,
    lookup_keys,
    origin_of,
    sent_message_of,
)
from mailglass.reading.senders.warnings import MailWarning, WarningKind
