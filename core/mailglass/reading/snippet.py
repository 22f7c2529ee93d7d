"""The first words of a message, as a list shows them after its subject."""

import re

from mailglass.reading.characters import one_line
from mailglass.reading.message import Message

_SEARCHED_CHARACTERS = 3000
_QUOTATION = re.compile(r"(?m)^(?:.{0,200}[:：][ \t]*+\n++)?(?:[ \t]*+>.*+\n?)++")
# Addresses, rules, the marks of pictures, and the invisible padding of newsletters' previews.
_NOISE = re.compile(
    r"[<(\[]?https?://\S*+|[-=_*~#+.|━─═]{3,}+"
    "|[▣\xad\u034f\u200b\u200e\u200f\u2060\u2800]|[\u200c\u200d](?!\\w)"
)


def snippet_of(message: Message, length: int) -> str:
    """What the sender wrote, without quotations. It is empty where the title is that already."""
    if not message.subject:
        return ""
    text = message.text[:_SEARCHED_CHARACTERS]
    if ">" in text:
        text = _QUOTATION.sub("", text)
    words = one_line(_NOISE.sub(" ", text[: 3 * length]))
    if len(words) < length and len(text) > 3 * length:
        words = one_line(_NOISE.sub(" ", text))
    if words.startswith(f"{message.subject} "):
        words = words[len(message.subject) + 1 :]
    return words[:length]
