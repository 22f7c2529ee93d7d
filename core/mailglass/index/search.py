"""Search over sender, subject and body, by way of each segment's vocabulary."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from mailglass.index.segment import Segment
from mailglass.model.sums import row_sums
from mailglass.reading.evidence import BODY
from mailglass.tokens import FIELDS, occurrences
from mailglass.tokens.ids import are_in
from mailglass.util.csr import chunks

if TYPE_CHECKING:
    from numpy.typing import NDArray

Term = tuple[str, tuple[str, ...]]  # a part of a word, and the fields in which to look for it

SEARCHED_FIELDS = ("body", "subject", "from")


def terms_of(query: str) -> list[Term]:
    """A query is split as mail is. `from:` and `subject:` narrow the word that they precede."""
    terms: list[Term] = []
    for chunk in query.split():
        tag, colon, rest = chunk.partition(":")
        narrowed = colon and tag.lower() in SEARCHED_FIELDS
        text, fields = (rest, (tag.lower(),)) if narrowed else (chunk, SEARCHED_FIELDS)
        words = occurrences(tuple(text if at == BODY else "" for at in range(len(FIELDS))))
        terms += [(word.word, fields) for word in words if word.field == BODY]
    return terms


def matches(segment: Segment, terms: Sequence[Term]) -> NDArray[np.bool_]:
    """The messages in which every term is part of some word."""
    rows, spellings = segment.words.read()
    matching = np.ones(len(segment), bool)
    for text, fields in terms:
        words = spellings.find(text)
        has_term = np.zeros(len(rows.words), bool)
        has_term[words[are_in(rows.words[words], fields)]] = True
        if not has_term.any():
            return np.zeros(len(segment), bool)
        for which, entries, starts in chunks(rows.starts):
            matching[which] &= row_sums(has_term.take(rows.columns[entries]), starts)
    return matching
