"""One message, as it is read and as it was sent."""

from collections.abc import Iterable

from mailglass.reading.addresses import ADDRESS_HEADERS, address_text
from mailglass.reading.body import Body
from mailglass.reading.characters import clean_text, one_line
from mailglass.reading.charsets import decode_text
from mailglass.reading.dates import message_date
from mailglass.reading.evidence import MAX_BODY_CHARACTERS
from mailglass.reading.filler import without_filler
from mailglass.reading.header_values import header_text
from mailglass.reading.headers import all_fields, open_message
from mailglass.reading.identity import key_of
from mailglass.reading.message import Message
from mailglass.reading.mime import Part, find_parts, outermost_part, part_of
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

_SNIFFED_BYTES = 1024
_BINARY_BYTES = bytes([*range(8), *range(16, 26)])
_EIGHT_BIT_BYTES = bytes(range(128, 256))
_PLAIN_BYTES = b"\t\n" + bytes(range(ord(" "), ord("~") + 1))


class _Reading:
    """One message on its way through the steps."""

    __slots__ = ("body", "date", "key", "opened", "outcome", "raw", "root")

    root: Part
    body: Body
    date: int | None
    outcome: Message | Exception

    def __init__(self, raw: bytes) -> None:
        self.raw, self.key = raw, 0

    def open(self) -> None:
        self.opened = open_message(self.raw)
        self.root = root = part_of(*self.opened)
        if not root.fields and _is_binary(root.raw):
            raise UnreadableMail(phrase("This file is neither mail nor text."))

    def split(self) -> None:
        find_parts(self.root)

    def read_body(self) -> None:
        self.body = Body(self.root, for_display=False)

    def read_body_for_display(self) -> None:
        self.body = Body(self.root, for_display=True)

    def identify(self) -> None:
        self.key = key_of(*self.opened)

    def read_headers(self) -> None:
        _decode(self.root.fields, self.body.charset)

    def read_date(self) -> None:
        self.date = message_date(self.root.fields)

    def finish(self) -> None:
        fields, body = self.root.fields, self.body
        message = Message(
            one_line(fields.get("subject", "").partition("\n")[0]),
            one_line(fields.get("from", "").partition("\n")[0]),
            self.date,
            body.text,
            fields,
            body.is_html,
            body.links,
            body.hidden,
            body.attachments,
            self.key,
            body.markup,
            body.pictures,
            sorted(body.tricks),
            self.root.block,
        )
        is_long = len(body.text) > MAX_BODY_CHARACTERS
        self.outcome = without_filler(message) if is_long else message


def read_messages(
    raws: Iterable[bytes], *, for_display: bool, keyed: bool
) -> list[Message | Exception]:
    """Each message, or what was raised in reading it.

    All take one step before any takes the next. That is a sixth faster than one message after
    another, as the processor keeps running the same code.
    """
    readings = going_on = list(map(_Reading, raws))
    for step in (
        _Reading.open,
        _Reading.split,
        _Reading.read_body_for_display if for_display else _Reading.read_body,
        *([_Reading.identify] if keyed else []),
        _Reading.read_headers,
        _Reading.read_date,
        _Reading.finish,
    ):
        failed = set()
        for reading in going_on:
            try:
                step(reading)
            except Exception as error:
                reading.outcome = error
                failed.add(reading)
        if failed:
            going_on = [reading for reading in going_on if reading not in failed]
    return [reading.outcome for reading in readings]


def read_message(raw: bytes, *, for_display: bool = True, keyed: bool = False) -> Message:
    """Bytes that are not mail are read as a text file. Raises UnreadableMail.

    Reading for display adds `hidden`, `markup` and `pictures`, and changes nothing else.
    """
    (outcome,) = read_messages([raw], for_display=for_display, keyed=keyed)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _decode(fields: dict[str, str], charset: str) -> None:
    """Most values are their own text already, which one look at them all can tell."""
    values = "".join(fields.values())
    unusual = values.encode("latin-1").translate(None, _PLAIN_BYTES)
    if unusual or ("?" in values and "=?" in values):
        has_controls = unusual.translate(None, _EIGHT_BIT_BYTES)
        for name, value in fields.items():
            if has_controls or not value.isascii() or ("?" in value and "=?" in value):
                if name in ADDRESS_HEADERS:
                    text = "\n".join(address_text(line, charset) for line in value.split("\n"))
                else:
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
