"""Chooses the parts that a mail program would show, and joins them into one text."""

import re
from typing import TypeVar

from mailglass.reading.attachments import attachment_of
from mailglass.reading.characters import clean_text, one_line
from mailglass.reading.charsets import decode_text
from mailglass.reading.header_values import encoded_word_charset, header_text
from mailglass.reading.limits import MAX_TEXT_BYTES, MEGABYTE
from mailglass.reading.message import Attachment, HiddenText, Link, Markup, Picture
from mailglass.reading.mime import ENCLOSED_MESSAGE_TYPES, Part
from mailglass.reading.transfer_encoding import decode_transfer
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

_REPORT_TYPES = ("delivery-status", "disposition-notification", "feedback-report", "partial")
_TEXT_TYPES = ("text/", "multipart/", *(f"message/{subtype}" for subtype in _REPORT_TYPES))
_DATA_TYPES = frozenset({"text/calendar", "text/vcard", "text/x-vcard", "text/css", "text/rtf"})
_HTML_OPENING = re.compile(
    r"\s*+<(?:!doctype html|x-html|html|head|meta|body|center|table|div|font|p)[\s>]", re.IGNORECASE
)
_META_CHARSET = re.compile(rb"""(?i)<meta[^<>]*?charset=["']?([\w-]++)""")
_WORD_CHARACTER = re.compile(r"\w")
_SNIFFED_BYTES = 500
_PART_GAP = "\n\n"
_Span = TypeVar("_Span", Link, Markup, Picture)


class Body:
    def __init__(self, root: Part, for_display: bool) -> None:
        self.charset = root.charset
        self.is_html = False
        self.tricks: set[str] = set()
        self.links: list[Link] = []
        self.hidden: list[HiddenText] = []
        self.markup: list[Markup] = []
        self.pictures: list[Picture] = []
        self.attachments: list[Attachment] = []
        self.texts: list[str] = []
        self._root = root
        self._for_display = for_display
        self._length = 0
        self._bytes_read = 0
        self._attached_texts: list[Part] = []
        self._add(root)
        if not self.texts and self._attached_texts:
            self._add_text(self._attached_texts[0])
        self.text = _PART_GAP.join(self.texts)

    def _add(self, part: Part) -> None:
        if not part.children:
            self._add_leaf(part)
        elif part.media_type == "multipart/alternative":
            self._add_best_alternative(part)
        elif part.media_type in ENCLOSED_MESSAGE_TYPES:
            self._add_enclosed_message(part)
        else:
            for child in part.children:
                self._add(child)

    def _add_leaf(self, part: Part) -> None:
        if not _is_text(part):
            self._attach(part)
        elif part.is_attached:
            self._attach(part)
            self._attached_texts.append(part)
        else:
            if "name" in part.fields.get("content-disposition", ""):  # a file, shown in place
                self._attach(part)
            self._add_text(part)

    def _add_best_alternative(self, part: Part) -> None:
        """The richest version that has words; mail programs put files among the versions too."""
        has_words = False
        for child in sorted(part.children, key=_richness)[::-1]:
            if not child.children and (not _is_text(child) or child.is_attached):
                self._add_leaf(child)
            elif not has_words:
                known = len(self.texts)
                self._add(child)
                has_words = any(map(_WORD_CHARACTER.search, self.texts[known:]))

    def _add_enclosed_message(self, part: Part) -> None:
        if part.is_attached:
            self._attach(part)
        message = part.children[0]
        lines = [
            f"{name.title()}: {one_line(header_text(message.fields[name], message.charset))}"
            for name in ("from", "to", "subject")
            if name in message.fields
        ]
        self._append("\n".join(lines))
        self._add(message)

    def _attach(self, part: Part) -> None:
        self.attachments.append(attachment_of(part, self.charset))

    def _add_text(self, part: Part) -> None:
        self._bytes_read += part.end - part.start
        if self._bytes_read > MAX_TEXT_BYTES:
            raise UnreadableMail(
                phrase(
                    "The message has more than {limit} MB of text.",
                    limit=MAX_TEXT_BYTES // MEGABYTE,
                )
            )
        content = part.content()
        if part.media_type == "text/html" and b'=3D"' in content[:_SNIFFED_BYTES]:
            content = decode_transfer(content, "quoted-printable")  # whatever the header says
        charset = part.charset or self._likely_charset(part, content)
        self.charset = self.charset or charset
        text = clean_text(decode_text(content, charset))
        is_plain = part.media_type in ("text/plain", "text/x-invitation")
        if not is_plain and (part.media_type.endswith("html") or _HTML_OPENING.match(text)):
            self._add_html(text)
            return
        self._append(text.rstrip().lstrip("\n"))

    def _likely_charset(self, part: Part, content: bytes) -> str:
        """For a part that declares none: what its HTML says, or what the sender used elsewhere."""
        fields = self._root.fields
        if content.isascii() or not fields:
            return ""
        if part.media_type == "text/html" and (declared := _META_CHARSET.search(content)):
            return declared[1].decode().lower()
        return self.charset or encoded_word_charset(fields) or "us-ascii"

    def _add_html(self, html: str) -> None:
        from mailglass.reading.html.layout import lay_out

        page = lay_out(html, self._for_display)
        self.is_html = True
        self.tricks |= page.tricks
        shift = self._length if page.text else max(0, self._length - len(_PART_GAP))
        self.links += _shifted(page.links, shift)
        self.markup += _shifted(page.markup, shift)
        self.pictures += _shifted(page.pictures, shift)
        self.hidden += [HiddenText(start + shift, text) for start, text in page.hidden]
        self._append(page.text)

    def _append(self, text: str) -> None:
        if text:
            self.texts.append(text)
            self._length += len(text) + len(_PART_GAP)


def _shifted(spans: list[_Span], shift: int) -> list[_Span]:
    if not shift:
        return spans
    return [span._replace(start=span.start + shift, end=span.end + shift) for span in spans]


def _is_text(part: Part) -> bool:
    media_type = part.media_type or "text/plain"
    return media_type.startswith(_TEXT_TYPES) and media_type not in _DATA_TYPES


def _richness(version: Part) -> int:
    if version.children or version.media_type == "text/html":
        return 2
    return 1 if version.media_type in ("text/plain", "") else 0
