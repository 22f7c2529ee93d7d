"""Search over sender, subject and body, by way of each segment's vocabulary."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from mailglass.index.segment import Segment
from mailglass.tokens import FIELDS, occurrences
from mailglass.tokens.evidence import BODY
from mailglass.tokens.ids import fields_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

Term = tuple[str, tuple[str, ...]]  # a part of a word, and the fields in which to look for it

_EVERYWHERE = ("body", "subject", "from")
_TAG_BYTES = np.array([0 if at == BODY else len(name) + 1 for at, name in enumerate(FIELDS)])


def terms_of(query: str) -> list[Term]:
    """A query is split as mail is. `from:` and `subject:` narrow the word that they precede."""
    terms: list[Term] = []
    for chunk in query.split():
        tag, colon, rest = chunk.partition(":")
        narrowed = colon and tag.lower() in _EVERYWHERE
        text, fields = (rest, (tag.lower(),)) if narrowed else (chunk, _EVERYWHERE)
        words = occurrences(tuple(text if at == BODY else "" for at in range(len(FIELDS))))
        terms += [(word.word, fields) for word in words if word.field == BODY]
    return terms


def matches(segment: Segment, terms: Sequence[Term]) -> NDArray[np.bool_]:
    """The messages in which every term is part of some word."""
    rows = segment.rows
    matching = np.ones(len(segment), bool)
    for text, fields in terms:
        words, offsets = segment.spellings.find(text)
        field = fields_of(rows.words[words])
        wanted = np.array([name in fields for name in FIELDS])
        has_term = np.zeros(len(rows.words), bool)
        has_term[words[wanted[field] & (offsets >= _TAG_BYTES[field])]] = True
        if not has_term.any():
            return np.zeros(len(segment), bool)
        entries = np.flatnonzero(has_term.take(rows.columns))
        matching &= np.diff(entries.searchsorted(rows.starts)) > 0
    return matching
