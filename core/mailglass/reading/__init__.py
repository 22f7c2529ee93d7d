"""From the raw bytes of one message to what a person reads."""

from mailglass.reading.addresses import Address, parse_addresses, sender_parts
from mailglass.reading.domains import is_same_site, registrable_domain
from mailglass.reading.files import AttachedFile, attached_files, attachment_data
from mailglass.reading.headers import CONTENT_HEADERS
from mailglass.reading.identity import content_key
from mailglass.reading.limits import MAX_MESSAGE_BYTES
from mailglass.reading.links import ShownLink
from mailglass.reading.message import (
    LINKED_PICTURE,
    Attachment,
    HiddenText,
    Link,
    Markup,
    Message,
    Picture,
)
from mailglass.reading.pictures import CarriedPicture, carried_pictures, count_pictures
from mailglass.reading.read import all_headers, read_message, read_messages, source_text
from mailglass.reading.senders import MailWarning, WarningKind
from mailglass.reading.senders.content import risk_of_file
from mailglass.reading.subscriptions import unsubscribe_link
