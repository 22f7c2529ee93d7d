"""How much one message may ask of the reader. Each limit is far above what real mail brings."""

from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import Phrase, phrase

MEGABYTE = 1 << 20
MAX_MESSAGE_BYTES = 256 * MEGABYTE  # Exchange, the most generous server, stops at 150 MB
MAX_TEXT_BYTES = 16 * MEGABYTE  # attachments do not count
MAX_HEADER_BYTES = MEGABYTE
MAX_MIME_DEPTH = 50
MAX_MIME_PARTS = 10_000
# HTML past these is simplified and never refused, or spam could use them to go unread.
MAX_HTML_DEPTH = 256
MAX_HTML_TAGS = 500_000


def check_message_size(size: int) -> None:
    if size > MAX_MESSAGE_BYTES:
        raise UnreadableMail(too_large())


def too_large(limit: int = MAX_MESSAGE_BYTES) -> Phrase:
    return phrase("The message is larger than {limit} MB.", limit=limit // MEGABYTE)
