"""Search over sender, subject and body, by way of each segment's vocabulary."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mailglass.index.segment import Segment
from mailglass.model.sums import row_sums
from mailglass.tokens import words_in_text
from mailglass.tokens.ids import are_in
from mailglass.util.csr import chunks

if TYPE_CHECKING:
    from numpy.typing import NDArray

SEARCHED_FIELDS = ("body", "subject", "from")


class Term(NamedTuple):
    text: str  # a part of a word
    fields: tuple[str, ...]  # in which to look for it
    pieces: tuple[str, ...] = ()  # or for all of these


def terms_of(query: str) -> list[Term]:
    """A query is split as mail is. `from:` and `subject:` narrow the word that they precede."""
    terms: list[Term] = []
    for chunk in query.split():
        tag, colon, rest = chunk.partition(":")
        narrowed = colon and tag.lower() in SEARCHED_FIELDS
        text, fields = (rest, (tag.lower(),)) if narrowed else (chunk, SEARCHED_FIELDS)
        terms += [Term(found.word, fields, _pieces(found.word)) for found in words_in_text(text)]
    return terms


def _pieces(word: str) -> tuple[str, ...]:
    """A word such as 台北市 is whole in Simplified mail, and divided in Traditional."""
    if word.isascii() or len(word) < 3:
        return ()
    pieces = tuple(found.word for found in words_in_text(word, "icu"))
    return pieces if len(pieces) > 1 else ()


def matches(segment: Segment, terms: Sequence[Term]) -> NDArray[np.bool_]:
    """The messages in which every term is part of some word."""
    rows, spellings = segment.words.read()

    def having(text: str, fields: Sequence[str]) -> NDArray[np.bool_]:
        words = spellings.find(text)
        has_text = np.zeros(len(rows.words), bool)
        has_text[words[are_in(rows.words[words], fields)]] = True
        found = np.zeros(len(segment), bool)
        if has_text.any():
            for which, entries, starts in chunks(rows.starts):
                found[which] = row_sums(has_text.take(rows.columns[entries]), starts)
        return found

    matching = np.ones(len(segment), bool)
    for text, fields, pieces in terms:
        found = having(text, fields)
        if pieces:
            found |= np.all([having(piece, fields) for piece in pieces], axis=0)
        matching &= found
        if not matching.any():
            break
    return matching
