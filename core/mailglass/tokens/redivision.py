"""Finding today's words for a user's word that is not one: a run of kana or Thai, for example."""

from bisect import bisect_right
from functools import lru_cache

import numpy as np

from mailglass.reading.evidence import PROSE_FIELDS
from mailglass.tokens.characters import UNSPACED, code_points, kinds_of
from mailglass.tokens.segmenting import are_for_icu
from mailglass.tokens.tokenizer import tag_of, words_in_text
from mailglass.util.csr import starts_of


@lru_cache(maxsize=8)
def redivided(spellings: tuple[str, ...]) -> dict[str, list[str]]:
    """Those of the spellings that ICU divides, each with its words, the longest first."""
    chosen = [spelling for spelling in spellings if _is_for_icu(spelling)]
    if not chosen:
        return {}
    texts = [spelling.removeprefix(tag_of(spelling)) for spelling in chosen]
    starts = starts_of([len(text) + 1 for text in texts]).tolist()
    words: dict[str, list[str]] = {spelling: [] for spelling in chosen}
    for found in words_in_text("\n".join(texts)):
        spelling = chosen[bisect_right(starts, found.start) - 1]
        words[spelling].append(tag_of(spelling) + found.word)
    return {old: sorted(new, key=len, reverse=True) for old, new in words.items() if len(new) > 1}


def _is_for_icu(spelling: str) -> bool:
    if spelling.isascii() or tag_of(spelling)[:-1] not in ("", *PROSE_FIELDS):
        return False
    points = code_points(spelling)
    unspaced = points[(kinds_of(points) & UNSPACED) != 0]
    return len(unspaced) > 0 and bool(are_for_icu(unspaced, np.zeros(1, np.intp))[0])
