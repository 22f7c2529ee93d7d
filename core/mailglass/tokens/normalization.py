"""Rewriting text as it is read: accents composed, disguises off, and honest writing left alone.

Each step finds its few characters with array operations, and is skipped if the text has none.
"""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.tokens.characters import (
    ALPHABET,
    INVISIBLE,
    LETTER,
    MARK,
    NON_LATIN,
    PLAIN,
    SCRIPTS,
    STYLED,
    SYMBOL,
    UNSPACED,
    VARIANT,
    code_points,
    kinds_of,
    lower_case,
    plain_form,
    script_number,
    script_of,
    text_of,
)
from mailglass.tokens.look_alikes import in_latin, in_one_script
from mailglass.util.csr import spread, starts_of

Positions = NDArray[np.intp]

INVISIBLE_CHARACTERS, DISGUISED_LETTERS = "invisible-characters", "disguised-letters"

_CONTEXT = 24  # characters on each side that decide between alphabets
_MAX_MARKS = 8  # no writing puts more on one letter
_TONES = "\u0300\u0301\u0302\u0303\u0304\u030c"  # as on Yoruba's ẹ́, which has no composed form
_STRESSES = "\u0300\u0301"
_STRESSED = "аеёиоуыэюяєії"
_NON_JOINER, _JOINER, _AS_TEXT, _AS_EMOJI, _KEYCAP = 0x200C, 0x200D, 0xFE0E, 0xFE0F, 0x20E3
_ZERO_WIDTH_SPACE = 0x200B
_FLAG_TAGS = range(0xE0020, 0xE0080)
_EMOJI_LETTERS = code_points("ℹⓂ🅰🅱🅾🅿")
_DIRECTIONS = code_points("\u061c\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069")
_ARABIC, _HAN, _HANGUL, _MONGOLIAN = map(script_number, ("ARABIC", "CJK", "HANGUL", "MONGOLIAN"))


class _Edits(NamedTuple):
    """Spans that were replaced, in order, after an empty one at the start."""

    old_starts: Positions
    old_ends: Positions
    new_starts: Positions
    new_ends: Positions

    def forward(self, positions: Positions) -> Positions:
        """Where characters that were not replaced have moved to."""
        last = self.old_ends.searchsorted(positions, "right") - 1
        return positions + (self.new_ends - self.old_ends)[last]

    def origins(self, positions: Positions) -> tuple[Positions, Positions]:
        """The span that each character came from."""
        last = self.new_starts.searchsorted(positions, "right") - 1
        replaced = positions < self.new_ends[last]
        moved = positions + (self.old_ends - self.new_ends)[last]
        return (
            np.where(replaced, self.old_starts[last], moved),
            np.where(replaced, self.old_ends[last], moved + 1),
        )


class NormalizedTexts:
    """Texts laid end to end as `points`, with a line feed before and after each.

    `starts` has where each begins, and one more. `disguises` has, for each kind that was met, the
    texts that had it. The `literal` texts keep their look-alike letters.
    """

    def __init__(self, texts: Sequence[str], literal: NDArray[np.bool_]) -> None:
        self.starts = starts_of(np.fromiter(map(len, texts), np.intp, len(texts)) + 1) + 1
        self.original_starts = self.starts
        self.disguises: dict[str, set[int]] = {}
        self._edits: list[_Edits] = []
        self._set(code_points("\n".join(["", *texts, ""])))
        if self._has(VARIANT):
            self._replace_variants()
        if self._has(INVISIBLE):
            self._remove_invisible()
        if self._has(MARK):
            self._compose()
        if self._has(NON_LATIN):
            self._replace_look_alikes(literal)

    def find(self, kind: int) -> Positions:
        """Where the characters of a kind are, leaving out ASCII."""
        return self._beyond_ascii.take(np.flatnonzero((self._kinds & kind) != 0))

    def extend(self, additions: dict[int, str]) -> None:
        """Add to the ends of some texts."""
        texts = sorted(additions)
        ends = self.starts[1:][texts] - 1
        self._splice(ends, ends, [additions[text] for text in texts])

    def original_spans(self, starts: Positions, ends: Positions) -> tuple[Positions, Positions]:
        for edits in reversed(self._edits):
            starts, ends = edits.origins(starts)[0], edits.origins(ends - 1)[1]
        return starts, ends

    def _set(self, points: NDArray[np.uint32]) -> None:
        self.points = points
        self._beyond_ascii = np.flatnonzero(points > 127)
        self._kinds = kinds_of(points.take(self._beyond_ascii))
        self._present = int(np.bitwise_or.reduce(self._kinds))

    def _has(self, kind: int) -> bool:
        return bool(self._present & kind)

    def _are(self, kind: int, positions: Positions) -> NDArray[np.bool_]:
        return np.asarray((kinds_of(self.points.take(positions)) & kind) != 0)

    def _scripts(self, positions: Positions) -> NDArray[np.uint32]:
        return SCRIPTS.take(self.points.take(positions))

    def _texts_at(self, positions: Positions) -> Positions:
        return self.starts.searchsorted(positions, "right") - 1

    def _note(self, disguise: str, positions: Positions) -> None:
        if len(positions):
            self.disguises.setdefault(disguise, set()).update(self._texts_at(positions).tolist())

    def _splice(self, starts: Positions, ends: Positions, replacements: Sequence[str]) -> None:
        if not len(starts):
            return
        text = text_of(self.points)
        starts, ends = np.append(0, starts), np.append(0, ends)
        between = map(slice, ends.tolist(), [*starts[1:].tolist(), None])
        parts = zip(map(text.__getitem__, between), [*replacements, ""], strict=True)
        self._set(code_points("".join(chain.from_iterable(parts))))
        lengths = np.array([0, *map(len, replacements)], np.intp)
        new_ends = ends + (lengths - (ends - starts)).cumsum()
        self._edits.append(_Edits(starts, ends, new_ends - lengths, new_ends))
        self.starts = self._edits[-1].forward(self.starts - 1) + 1

    def _replace_variants(self) -> None:
        variants = np.flatnonzero((self._kinds & VARIANT) != 0)
        at, points = self._beyond_ascii.take(variants), self.points.copy()
        if self._has(STYLED):
            is_emoji = (points.take(at + 1) == _AS_EMOJI) & np.isin(points[at], _EMOJI_LETTERS)
            at, variants = at[~is_emoji], variants[~is_emoji]
            styled = at[self._are(STYLED, at)]
            # One that stands alone is a symbol, as in mathematics or a list.
            beside = ALPHABET | STYLED | INVISIBLE | MARK
            in_word = self._are(beside, styled - 1) | self._are(beside, styled + 1)
            self._note(DISGUISED_LETTERS, styled[in_word])
        plain = PLAIN.take(points.take(at))
        longer = at[plain == 0]
        replacements = [_plain_letters(point) for point in points.take(longer).tolist()]
        points[at] = plain
        self.points = points
        if len(longer):
            self._splice(longer, longer + 1, replacements)
        else:  # most often just the wide punctuation of Chinese
            self._present |= int(np.bitwise_or.reduce(kinds := kinds_of(plain)))
            self._kinds[variants] = kinds

    def _remove_invisible(self) -> None:
        starts, ends = _runs(self.find(INVISIBLE))
        first, before, after = self.points.take(starts), starts - 1, ends
        scripts, is_single = self._scripts(before), ends - starts == 1
        in_word = self._are(LETTER, before) & self._are(LETTER, after)
        selects = (first == _AS_EMOJI) | (first == _AS_TEXT)
        is_emoji = selects | (first == _JOINER) | (first - _FLAG_TAGS.start < len(_FLAG_TAGS))
        is_emoji &= self._are(SYMBOL, before)
        is_emoji |= selects & (self.points.take(after) == _KEYCAP)
        # Persian parts a word from its prefix or ending so, and the reader sees the break.
        is_break = (first == _NON_JOINER) & (scripts == _ARABIC) & in_word
        # Other scripts need them to shape letters, set a direction or let a line break.
        is_needed = (
            ~self._are(ALPHABET, before) & (self.points.take(before) > 127) & (scripts != _HANGUL)
        )
        is_needed &= np.where(
            self._are(UNSPACED, before),
            np.where(scripts == _HAN, _are_selectors(first), first == _ZERO_WIDTH_SPACE),
            _are_shaping(first) | (scripts == _MONGOLIAN),
        )
        is_needed |= is_single & np.isin(first, _DIRECTIONS) & (scripts != self._scripts(after))
        self._note(INVISIBLE_CHARACTERS, starts[in_word & ~is_needed])
        gone = ~is_emoji
        self._splice(starts[gone], ends[gone], np.where(is_break[gone], " ", "").tolist())

    def _compose(self) -> None:
        marks, text = self.find(MARK), text_of(self.points)
        starts, ends = _runs(marks)
        is_carried = self._are(LETTER, starts - 1)
        # The marks of Hindi, Arabic or Thai are many, and nearly all are as they should be.
        is_odd = self._scripts(marks) != self._scripts(marks - 1)
        doubtful = np.logical_or.reduceat(is_odd, marks.searchsorted(starts))
        doubtful |= ~is_carried | (ends - starts > _MAX_MARKS)
        if (
            doubtful.all()
            or (ends - starts).max() > _MAX_MARKS
            or not unicodedata.is_normalized("NFC", text)
        ):
            doubtful[:] = True
        starts, ends = (starts - is_carried)[doubtful], ends[doubtful]
        ends_read = np.minimum(ends, starts + _MAX_MARKS + 2)  # ordering marks is quadratic
        clusters = [
            _cluster(text[start:end]) if carried else ("", False)
            for start, end, carried in zip(
                starts.tolist(), ends_read.tolist(), is_carried[doubtful].tolist(), strict=True
            )
        ]
        had_strays = np.array([stray for _, stray in clusters], bool)
        # A lone letter with a mark is a symbol or part of a drawn face.
        in_word = self._are(LETTER, starts - 1) | self._are(LETTER, ends)
        self._note(DISGUISED_LETTERS, starts[had_strays & in_word])
        self._splice(starts, ends, [cluster for cluster, _ in clusters])

    def _replace_look_alikes(self, literal: NDArray[np.bool_]) -> None:
        at = self.find(NON_LATIN)
        scripts = self._scripts(at)
        is_mixed = np.zeros(len(at), bool)
        for beside in (at - 1, at + 1):
            is_mixed |= self._are(ALPHABET, beside) & (self._scripts(beside) != scripts)
        if not is_mixed.any():
            return
        restored = self._respell(at[is_mixed], in_one_script, literal)
        # Where Latin words were disguised, some will have no letter of their own left.
        texts = self._texts_at(restored[~self._are(NON_LATIN, restored)])
        at = self.find(NON_LATIN)
        if len(at := at[np.isin(self._texts_at(at), texts)]):
            self._respell(at, in_latin, literal)

    def _respell(
        self, at: Positions, spell: Callable[[str, str], str], literal: NDArray[np.bool_]
    ) -> Positions:
        """Spell the words at these places anew, given their context. Returns the changed starts."""
        is_digit = self.points - np.uint32(ord("0")) < 10
        gaps = np.flatnonzero(((kinds_of(self.points) & ALPHABET) == 0) & ~is_digit)
        following = np.unique(gaps.searchsorted(at))
        starts, ends = gaps[following - 1] + 1, gaps[following]
        texts = self._texts_at(starts)
        lows = np.maximum(starts - _CONTEXT, self.starts[texts])
        highs = np.minimum(ends + _CONTEXT, self.starts[texts + 1])
        text, points = text_of(self.points), self.points.copy()
        spans = zip(starts.tolist(), ends.tolist(), lows.tolist(), highs.tolist(), strict=True)
        words = [spell(text[start:end], text[low:high]) for start, end, low, high in spans]
        firsts, places = spread(starts, ends - starts)
        spelled = code_points("".join(words))
        changed = np.logical_or.reduceat(spelled != points[places], firsts[:-1])
        self._note(DISGUISED_LETTERS, starts[changed])
        is_free = ~literal[texts]
        points[places] = np.where(is_free.repeat(ends - starts), spelled, points[places])
        self._set(points)
        return starts[changed & is_free]


def _runs(positions: Positions) -> tuple[Positions, Positions]:
    """The starts and ends of the runs of consecutive positions, of which there is at least one."""
    breaks = np.flatnonzero(np.diff(positions) > 1)
    return positions[np.append(0, breaks + 1)], positions[np.append(breaks, -1)] + 1


def _are_selectors(points: NDArray[np.uint32]) -> NDArray[np.bool_]:
    """Variation selectors choose the shape of a character in a Japanese name."""
    return (points - np.uint32(0xFE00) < 3) | (points - np.uint32(0xE0100) < 240)


def _are_shaping(points: NDArray[np.uint32]) -> NDArray[np.bool_]:
    return np.isin(points, [_JOINER, _NON_JOINER, *_DIRECTIONS])


@lru_cache(maxsize=4096)
def _plain_letters(point: int) -> str:
    return plain_form(chr(point))[0]


@lru_cache(maxsize=4096)
def _cluster(cluster: str) -> tuple[str, bool]:
    """A letter with the marks that belong to it, composed, and whether it had others."""
    letter, *marks = list(unicodedata.normalize("NFC", cluster))
    script, lower = script_of(letter), lower_case(letter)
    if len(marks) == 1 and script == "LATIN" and not lower.isascii() and marks[0] in _TONES:
        return letter + marks[0], False
    if len(marks) == 1 and lower in _STRESSED and marks[0] in _STRESSES:
        return letter, False
    own = [mark for mark in marks if script_of(mark) == script][:_MAX_MARKS]
    return unicodedata.normalize("NFC", letter + "".join(own)), len(own) < len(marks)
