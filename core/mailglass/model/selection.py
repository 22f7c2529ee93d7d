"""Which words the settings let into the model."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from mailglass.model.settings import Override, Settings
from mailglass.reading.evidence import BODY
from mailglass.tokens import Rows, word_ids
from mailglass.tokens.ids import are_numbers, fields_of, lengths_of
from mailglass.tokens.redivision import redivided
from mailglass.tokens.vocabulary import locate


@cache
def built_in_stop_words() -> tuple[str, ...]:
    from mailglass.util.bundle import RESOURCES

    lists = sorted((RESOURCES / "stop_words").glob("*.txt"))
    return tuple(word for path in lists for word in path.read_text("utf-8").split())


def effective_overrides(rows: Rows, overrides: Mapping[str, Override]) -> dict[str, Override]:
    """The overrides, and for one on several words of Japanese or Thai, the same on the longest.

    The shorter ones are mostly particles, which nearly all mail has.
    """
    carried = {
        words[0]: overrides[spelling]
        for spelling, words in redivided(tuple(overrides)).items()
        if not locate(rows.words, word_ids([spelling]))[1][0]
    }
    return {**carried, **overrides}


def selected(rows: Rows, settings: Settings, ignored: Sequence[str]) -> NDArray[np.bool_]:
    """For each of the rows' words, whether it counts."""
    words = rows.words
    is_text = fields_of(words) == BODY
    unwanted = lengths_of(words) < settings.shortest_word
    if settings.longest_word:
        unwanted |= lengths_of(words) > settings.longest_word
    if settings.drop_numbers:
        unwanted |= are_numbers(words)
    kept = ~unwanted if settings.header_words else is_text & ~unwanted
    stop_words = settings.own_stop_words + (built_in_stop_words() if settings.stop_words else ())
    stop_words += tuple(word for words in redivided(stop_words).values() for word in words)
    banned = [*ignored, *stop_words, *(f"subject:{word}" for word in stop_words)]
    if banned:
        kept &= ~np.isin(words, word_ids(banned))
    if settings.drop_commonest or settings.keep_at_most:
        occurrences = np.bincount(rows.columns, rows.counts, len(words))
        candidates = np.flatnonzero(kept)
        commonest_first = candidates[np.argsort(-occurrences[candidates], kind="stable")]
        kept[:] = False
        kept[commonest_first[settings.drop_commonest :][: settings.keep_at_most or None]] = True
    return kept
