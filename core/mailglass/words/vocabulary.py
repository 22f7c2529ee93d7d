"""Every word of a model as one table, to search and sort with array operations."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.concurrency.workers import Worker
from mailglass.index.catalogue import concatenate
from mailglass.learning.spellings import Spellings, spell
from mailglass.model import Model
from mailglass.profile import Profile
from mailglass.store.training_state import usual_order
from mailglass.tokens import FIELDS, as_spelled, word_ids
from mailglass.tokens.ids import fields_of
from mailglass.tokens.vocabulary import locate
from mailglass.util.collation import sorted_positions
from mailglass.util.progress import Progress

Positions = NDArray[np.intp]

_CHUNK = 1 << 16  # words at a time, where a temporary is many times their size
_MAP_CELLS = (90, 60)  # along frequency and along pull


class WordQuery(NamedTuple):
    search: str = ""  # parts of the word, such as `priz` or `subject: free`
    leaning: str | None = None  # only the words that lean to this label
    field: str | None = None  # only the words of this one of the tokenizer's `FIELDS`
    sort: str = "pull"  # or word, leaning, messages; or count or log_p, of `label`
    label: str | None = None
    descending: bool = True


class Word(NamedTuple):
    word: str
    leaning: str | None  # None if it is no likelier in one label than in all the others
    pull: float
    messages: int  # labelled messages that have it
    counts: list[int]  # the same for each of the model's labels
    log_p: list[float]


def leanings(log_p: NDArray[np.float64]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """Each word's likeliest label or -1, and its pull: the log-ratio over the next likeliest."""
    if log_p.shape[1] < 2:
        return np.full(len(log_p), -1), np.zeros(len(log_p))
    runner_up, top = np.sort(log_p, axis=1)[:, -2:].T
    return np.where(top > runner_up, log_p.argmax(axis=1), -1), top - runner_up


class Vocabulary:
    """A position counts through the words in order of id. Nothing in it changes."""

    def __init__(self, model: Model, spellings: Spellings) -> None:
        self.model, self.spellings = model, spellings
        self.labels = model.labels
        self.labels_as_listed = sorted(model.labels, key=usual_order)
        # A model that awaits retraining may have words whose mail can no longer spell them.
        self._in_model = locate(model.words, spellings.words)[0]
        parts = [leanings(model.log_p[at]) for at in _chunks(self._in_model)]
        self.leaning = concatenate([leaning for leaning, _ in parts], np.intp)
        self.pull = concatenate([pull for _, pull in parts], np.float64)
        self.strongest_pull = float(self.pull.max(initial=0))
        self.messages: NDArray[np.intp] = model.counts.sum(axis=1)[self._in_model]
        self._last_order: tuple[object, Positions] = None, self._in_model

    @staticmethod
    def of(
        profile: Profile, model: Model, progress: Progress, worker: Worker | None = None
    ) -> Vocabulary:
        return Vocabulary(
            model,
            spell(profile.store, profile.learner.labelled_mail, model.words, progress, worker),
        )

    def __len__(self) -> int:
        return len(self._in_model)

    def __getitem__(self, position: int) -> Word:
        leaning, at = self.leaning[position], self._in_model[position]
        return Word(
            self.spellings.texts[position],
            self.labels[leaning] if leaning >= 0 else None,
            float(self.pull[position]),
            int(self.messages[position]),
            self.model.counts[at].tolist(),
            self.model.log_p[at].tolist(),
        )

    def position_of(self, word: str) -> int | None:
        at, found = locate(self.spellings.words, word_ids([word]))
        return int(at[0]) if found[0] else None

    def row_of(self, word: str, positions: Positions) -> int | None:
        position = self.position_of(word)
        rows = np.flatnonzero(positions == (-1 if position is None else position))
        return int(rows[0]) if len(rows) else None

    def select(self, query: WordQuery) -> Positions:
        """A word that is just what was searched for comes first, whatever the order."""
        chosen = np.ones(len(self), bool)
        search = query.search.replace("\0", " ").strip()
        for part in as_spelled(search).split():
            has_part = np.zeros(len(self), bool)
            has_part[self.spellings.texts.find(part)] = True
            chosen &= has_part
        exact = self.position_of(search) if search else None
        if exact is not None:
            chosen[exact] = True
        if query.leaning is not None:
            is_known = query.leaning in self.labels
            chosen &= is_known and self.leaning == self.labels.index(query.leaning)
        if query.field is not None:
            chosen &= fields_of(self.spellings.words) == FIELDS.index(query.field)
        order = self._order(query.sort, query.label)[:: -1 if query.descending else 1]
        positions = order[chosen[order]]
        if exact is not None and chosen[exact]:
            return np.append(exact, positions[positions != exact])
        return positions

    def strongest(self, query: WordQuery, count: int) -> list[Word]:
        return [self[at] for at in self.select(query)[:count].tolist()]

    def spread(self, query: WordQuery) -> list[Word]:
        """Enough of the selected words to chart pull against frequency.

        Of those that would fall on the same spot of a chart, the strongest stands for all.
        """
        positions = self.select(query)
        if not len(positions):
            return []
        wide, high = _MAP_CELLS
        across = np.log(self.messages[positions].clip(1)) / np.log(self.messages.max() + 1)
        up = self.pull[positions] / (self.strongest_pull or 1)
        cells = (across * wide).astype(np.intp) * (high + 1) + (up * high).astype(np.intp)
        return [self[at] for at in positions[np.unique(cells, return_index=True)[1]].tolist()]

    @cached_property
    def _alphabetical(self) -> Positions:
        texts = [self.spellings.texts.take(at) for at in _chunks(np.arange(len(self)))]
        return sorted_positions(texts, self._by_pull)

    def _order(self, sort: str, label: str | None) -> Positions:
        """Ascending. Ties go by pull, and ties in pull by frequency."""
        if sort == "pull":
            return self._by_pull
        if sort == "word":
            return self._alphabetical
        column, order = self._last_order
        if column != (sort, label):
            order = self._by_pull[self._column(sort, label)[self._by_pull].argsort(kind="stable")]
            self._last_order = (sort, label), order
        return order

    @cached_property
    def _by_pull(self) -> Positions:
        return np.lexsort([self.messages, self.pull])

    def _column(self, sort: str, label: str | None) -> NDArray[Any]:
        if sort in ("count", "log_p") and label in self.labels:
            table = self.model.counts if sort == "count" else self.model.log_p
            return np.take(table[:, self.labels.index(label)], self._in_model)
        return self.leaning if sort == "leaning" else self.messages


def _chunks(positions: Positions) -> Iterator[Positions]:
    return (positions[start : start + _CHUNK] for start in range(0, len(positions), _CHUNK))
