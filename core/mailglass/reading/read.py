"""One message, as it is read and as it was sent."""

from mailglass.reading.body import Body
from mailglass.reading.characters import clean_text, one_line
from mailglass.reading.charsets import decode_text
from mailglass.reading.dates import message_date
from mailglass.reading.header_values import header_text
from mailglass.reading.headers import all_fields
from mailglass.reading.message import Message
from mailglass.reading.mime import outermost_part, part_tree


def read_message(raw: bytes, *, mark_hidden: bool = True) -> Message:
    """Bytes that are not mail are read as a text file. Raises UnreadableMail.

    Working out what HTML hides changes nothing but `Message.hidden`, and only display needs it.
    """
    root = part_tree(raw)
    block, fields = root.block, root.fields
    body = Body(root, mark_hidden)
    if not block.isascii() or ("?" in block and "=?" in block) or "\x1b" in block or "\0" in block:
        for name, value in fields.items():
            if not value.isascii() or "=?" in value or "\x1b" in value or "\0" in value:
                fields[name] = clean_text(header_text(value, body.charset))
    return Message(
        one_line(fields.get("subject", "").partition("\n")[0]),
        one_line(fields.get("from", "").partition("\n")[0]),
        message_date(fields),
        body.text,
        fields,
        body.is_html,
        body.links,
        body.hidden,
        body.attachments,
    )


def all_headers(raw: bytes) -> list[tuple[str, str]]:
    """Every header in order, decoded, each on one line."""
    root = outermost_part(raw)
    return [
        (name, one_line(header_text(value, root.charset))) for name, value in all_fields(root.block)
    ]


def source_text(raw: bytes) -> str:
    """The message as it was sent, made safe to show."""
    root = outermost_part(raw)
    return clean_text(decode_text(root.raw, root.charset))
