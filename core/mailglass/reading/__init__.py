"""From the raw bytes of one message to what a person reads."""

from mailglass.reading.addresses import Address, parse_addresses, sender_parts
from mailglass.reading.domains import is_same_site, registrable_domain
from mailglass.reading.files import AttachedFile, attached_files
from mailglass.reading.headers import CONTENT_HEADERS
from mailglass.reading.identity import content_key
from mailglass.reading.limits import MAX_MESSAGE_BYTES
from mailglass.reading.links import ShownLink
from mailglass.reading.message import Attachment, HiddenText, Link, Markup, Message, Picture
from mailglass.reading.read import all_headers, read_message, read_messages, source_text
from mailglass.reading.senders import MailWarning, WarningKind

__all__ = [
    "CONTENT_HEADERS",
    "MAX_MESSAGE_BYTES",
    "Address",
    "AttachedFile",
    "Attachment",
    "HiddenText",
    "Link",
    "MailWarning",
    "Markup",
    "Message",
    "Picture",
    "ShownLink",
    "WarningKind",
    "all_headers",
    "attached_files",
    "content_key",
    "is_same_site",
    "parse_addresses",
    "read_message",
    "read_messages",
    "registrable_domain",
    "sender_parts",
    "source_text",
]
