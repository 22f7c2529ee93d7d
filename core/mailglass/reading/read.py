"""One message, as it is read and as it was sent."""

from mailglass.errors import UnreadableMail, phrase
from mailglass.reading.body import Body
from mailglass.reading.characters import clean_text, one_line
from mailglass.reading.charsets import decode_text
from mailglass.reading.dates import message_date
from mailglass.reading.header_values import header_text
from mailglass.reading.headers import all_fields
from mailglass.reading.identity import key_of
from mailglass.reading.message import Message
from mailglass.reading.mime import outermost_part, part_tree

_SNIFFED_BYTES = 1024
_BINARY_BYTES = bytes([*range(8), *range(16, 26)])
_EIGHT_BIT_BYTES = bytes(range(128, 256))
_PLAIN_BYTES = b"\t\n" + bytes(range(ord(" "), ord("~") + 1))


def read_message(raw: bytes, *, mark_hidden: bool = True, keyed: bool = False) -> Message:
    """Bytes that are not mail are read as a text file. Raises UnreadableMail.

    Working out what HTML hides changes nothing but `Message.hidden`, and only display needs it.
    """
    root = part_tree(raw)
    fields = root.fields
    if not fields and _is_binary(root.raw):
        raise UnreadableMail(phrase("This file is neither mail nor text."))
    body = Body(root, mark_hidden)
    key = key_of(root.raw, fields, root.start) if keyed else 0
    _decode(fields, body.charset)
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
        key,
        body.padding,
    )


def _decode(fields: dict[str, str], charset: str) -> None:
    """Most values are their own text already, which one look at them all can tell."""
    values = "".join(fields.values())
    unusual = values.encode("latin-1").translate(None, _PLAIN_BYTES)
    if unusual or ("?" in values and "=?" in values):
        has_controls = unusual.translate(None, _EIGHT_BIT_BYTES)
        for name, value in fields.items():
            if has_controls or not value.isascii() or ("?" in value and "=?" in value):
                text = header_text(value, charset)
                fields[name] = text if text.isprintable() else clean_text(text)


def _is_binary(raw: bytes) -> bool:
    """Text may have a stray NUL or be padded with them; other files are full of control bytes."""
    opening = raw[:_SNIFFED_BYTES].rstrip(b"\0")
    controls = len(opening) - len(opening.translate(None, _BINARY_BYTES))
    return controls > 2 + len(opening) // 50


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
