"""One word: its numbers, the mail that taught it, and the mail whose verdict hangs on it."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.index.catalogue import concatenate
from mailglass.index.predictions import ModelVerdicts
from mailglass.learning.learner import FittedModel
from mailglass.learning.teacher import UNSURE_NAME
from mailglass.model import UNSURE, Model, Override, Verdicts, fit
from mailglass.profile import Profile
from mailglass.session.listing import Listing
from mailglass.session.snapshot import Snapshot
from mailglass.tokens import FIELDS, Rows, word_ids
from mailglass.tokens.ids import fields_of
from mailglass.tokens.vocabulary import locate
from mailglass.util.progress import Progress
from mailglass.words.vocabulary import leanings

MAX_SWAYED = 200


class LabelFigures(NamedTuple):
    label: str
    messages: int  # with this label and the word
    labelled: int  # with this label
    log_p: float | None  # None if the model does not count the word


class WordFacts(NamedTuple):
    word: str
    field: str  # one of the tokenizer's `FIELDS`
    is_counted: bool
    leaning: str | None
    pull: float
    override: Override | None
    figures: list[LabelFigures]  # the likeliest label first
    example_keys: NDArray[
        np.int64
    ]  # keys of the labelled mail with the word, the rarest label first


class Outcome(NamedTuple):
    verdict: str
    best: str
    probability: float


class WhatIf(NamedTuple):
    """Some open messages, with what another model or another text would make of each."""

    listing: Listing
    labels: tuple[str, ...]
    verdicts: Verdicts
    pulls: Sequence[float] = ()  # of the word in each, as its explanation has them

    def outcome(self, row: int) -> Outcome:
        verdict, best = self.verdicts.verdict[row], self.verdicts.best[row]
        return Outcome(
            UNSURE_NAME if verdict == UNSURE else self.labels[verdict],
            self.labels[best],
            float(self.verdicts.probability[row]),
        )


class Preview(NamedTuple):
    changes: WhatIf  # the unlabelled mail that would get another verdict
    mistakes: tuple[int, int]  # on labelled mail, each judged as if unlabelled: now, and then


def word_typed(snapshot: Snapshot, text: str) -> str | None:
    """The plain word that mail would count for this text, if that is just one."""
    words = [] if ":" in text else snapshot.inputs.worker_calls.words_in(text)
    return words[0].word if len(words) == 1 else None


def facts_about(profile: Profile, snapshot: Snapshot, word: str) -> WordFacts:
    training, rows = profile.learner.labelled_mail()
    model, id_ = snapshot.model, word_ids([word])
    having = _rows_at(rows, _entries_of(rows, id_))
    counts = np.bincount(training.codes[having], minlength=len(training.labels))
    at, found = locate(model.words, id_)
    log_p, leaning, pull = {}, None, 0.0
    if found[0]:
        log_p = dict(zip(model.labels, model.log_p[at[0]].tolist(), strict=True))
        codes, pulls = leanings(model.log_p[at])
        leaning, pull = model.labels[codes[0]] if codes[0] >= 0 else None, float(pulls[0])
    figures = [
        LabelFigures(label, int(count), int(labelled), log_p.get(label))
        for label, count, labelled in zip(
            training.labels, counts, np.bincount(training.codes), strict=True
        )
    ]
    figures.sort(key=lambda row: (row.log_p is None, -(row.log_p or 0), -row.messages))
    # A word's few messages under another label are the likeliest to be mislabelled.
    having = having[np.lexsort([training.codes[having], counts[training.codes[having]]])]
    # Some words can be spelled in two ways, and must not get an override for each.
    overrides = snapshot.training.overrides
    word = next(compress(overrides, word_ids(list(overrides)) == id_), word)
    override = overrides.get(word)
    field = FIELDS[int(fields_of(id_)[0])]
    return WordFacts(
        word, field, bool(found[0]), leaning, pull, override, figures, training.keys[having]
    )


def swayed_by(snapshot: Snapshot, word: str, progress: Progress) -> WhatIf:
    """Open messages that would be judged most differently without the word, unlabelled first."""
    model, catalogue, id_ = snapshot.model, snapshot.catalogue, word_ids([word])
    found, parts = [], []
    if len(model.labels) > 1 and locate(model.words, id_)[1][0]:
        for segment, start in zip(catalogue.segments, catalogue.starts, strict=False):
            progress.check()
            rows = segment.rows
            having = _rows_at(rows, _entries_of(rows, id_))
            if len(having):
                found.append(start + having)
                parts.append(model.predict(_without(rows.take(having), id_)))
    positions, then = concatenate(found, np.intp), Verdicts.join(parts)
    now = _taken(snapshot.verdicts, positions)
    # If another label takes the lead, the old leader has at most what that one leaves.
    remaining = np.where(then.best == now.best, then.probability, 1 - then.probability)
    sway = np.abs(now.probability - remaining) + (then.verdict != now.verdict)
    order = np.lexsort([-sway, ~snapshot.unlabelled[positions]])[:MAX_SWAYED]
    pulls = []
    for segment, at in map(catalogue.at, positions[order]):
        progress.check()
        breakdown = model.contributions(segment.rows.take([at]))
        pulls.append(float(breakdown.contributions[breakdown.words == id_].sum()))
    return WhatIf(Listing(snapshot, positions[order]), model.labels, _taken(then, order), pulls)


def preview(
    profile: Profile, snapshot: Snapshot, word: str, override: Override | None, progress: Progress
) -> Preview:
    """What setting the override, or with None removing it, would do. It retrains on the side."""
    if snapshot.stale:  # or labels that await retraining would be laid at this word's door
        snapshot = _predicted_by(snapshot, profile.learner.fitted())
    training, rows = profile.learner.labelled_mail()
    overrides = {other: o for other, o in training.overrides.items() if other != word}
    if override:
        overrides = dict(sorted({**overrides, word: override}.items()))
    progress.check()
    model = fit(rows, training.codes, training.labels, training.settings, overrides)
    progress.check()
    fitted = FittedModel(training.model_revision, model, training.keys)
    then = _predicted_by(snapshot, profile.learner.compared(fitted))
    changed = then.catalogue.among(then.keys_changed_since(snapshot.shown_verdicts))
    positions = np.flatnonzero(then.unlabelled & changed)
    changes = WhatIf(Listing(snapshot, positions), model.labels, _taken(then.verdicts, positions))
    return Preview(changes, (_mistakes(snapshot.model), _mistakes(model)))


def _predicted_by(snapshot: Snapshot, fitted: FittedModel) -> Snapshot:
    return Snapshot(snapshot.inputs._replace(by_model=ModelVerdicts(fitted)))


def _mistakes(model: Model) -> int:
    return int(np.count_nonzero(model.held_out().best != model.codes))


def _taken(verdicts: Verdicts, positions: NDArray[np.intp]) -> Verdicts:
    return Verdicts._make(column[positions] for column in verdicts)


def _entries_of(rows: Rows, id_: NDArray[np.uint64]) -> NDArray[np.intp]:
    column, found = locate(rows.words, id_)
    return np.flatnonzero(rows.columns == int(column[0])) if found[0] else column[:0]


def _rows_at(rows: Rows, entries: NDArray[np.intp]) -> NDArray[np.intp]:
    return rows.starts.searchsorted(entries, side="right") - 1


def _without(rows: Rows, id_: NDArray[np.uint64]) -> Rows:
    """Every row has the word."""
    entries = _entries_of(rows, id_)
    column = rows.columns[entries[0]]
    columns = np.delete(rows.columns, entries)
    return Rows(
        np.delete(rows.words, column),
        rows.starts - np.arange(len(rows) + 1),
        columns - (columns > column),
        np.delete(rows.counts, entries),
        np.delete(rows.places, entries),
    )
