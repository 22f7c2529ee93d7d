"""Shortens the blank stretches of a very long text, which would push its words past the limit."""

import re
from bisect import bisect_right
from typing import TypeVar

from mailglass.reading.message import Link, Markup, Message, Picture

# White space, format characters, blank letters, variation selectors and stacked accents.
_FILLER = (
    "[\\s\xad\u0300-\u036f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e01ef]{40,}"
)
_Span = TypeVar("_Span", Link, Markup, Picture)


def without_filler(message: Message) -> Message:
    old_ends, new_ends = [0], [0]

    def shorten(run: re.Match[str]) -> str:
        gap = "\n\n" if "\n" in run[0] else " " if re.search(r"\s", run[0]) else ""
        new_ends.append(new_ends[-1] + run.start() - old_ends[-1] + len(gap))
        old_ends.append(run.end())
        return gap

    text = re.sub(_FILLER, shorten, message.text)
    new_ends.append(len(text))

    def moved(position: int) -> int:
        run = bisect_right(old_ends, position) - 1
        return min(new_ends[run] + position - old_ends[run], new_ends[run + 1])

    def move(span: _Span) -> _Span:
        return span._replace(start=moved(span.start), end=moved(span.end))

    return message._replace(
        text=text,
        links=[move(link) for link in message.links],
        markup=[move(span) for span in message.markup],
        pictures=[move(picture) for picture in message.pictures],
        hidden=[passage._replace(start=moved(passage.start)) for passage in message.hidden],
    )
