"""Fitting a model to one side of a split, and judging the other."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.evaluation.splits import Split
from mailglass.model import UNSURE, Override, Settings, fit
from mailglass.tokens import Rows


class Trial(NamedTuple):
    rows: Rows
    codes: NDArray[np.intp]
    labels: tuple[str, ...]
    overrides: Mapping[str, Override]
    split: Split
    settings: Settings


class Outcomes(NamedTuple):
    """An entry for each test of a message. Labels are positions in the corpus's labels."""

    position: NDArray[np.intp]
    truth: NDArray[np.intp]
    best: NDArray[np.int16]
    verdict: NDArray[np.int16]  # `best` or UNSURE
    probability: NDArray[np.float64]  # of `best`
    margins: NDArray[np.float32]  # [test, label]: log-odds over the rest; NaN if it was not learned

    @staticmethod
    def join(parts: Sequence[Outcomes]) -> Outcomes:
        return Outcomes._make(map(np.concatenate, zip(*parts, strict=True)))


def attempt(trial: Trial) -> Outcomes:
    learned, tested = map(np.flatnonzero, trial.split)
    present, codes = np.unique(trial.codes[learned], return_inverse=True)
    labels = tuple(trial.labels[code] for code in present)
    # Taking rows leaves the others' words behind, so the model's vocabulary has no test word.
    model = fit(trial.rows.take(learned), codes, labels, trial.settings, trial.overrides)
    unseen = trial.rows.take(tested)
    verdicts = model.predict(unseen)
    margins = np.full((len(tested), len(trial.labels)), np.nan, np.float32)
    if len(labels) > 1:
        margins[:, present] = _over_the_rest(model.log_odds(unseen)).T
    recoded = np.append(present, UNSURE).astype(np.int16)
    called = recoded[verdicts.best], recoded[verdicts.verdict]
    return Outcomes(tested, trial.codes[tested], *called, verdicts.probability, margins)


def _over_the_rest(log_odds: NDArray[np.float64]) -> NDArray[np.float64]:
    nothing = np.full_like(log_odds[:1], -np.inf)
    before = np.logaddexp.accumulate(np.concatenate([nothing, log_odds[:-1]]))
    after = np.logaddexp.accumulate(np.concatenate([nothing, log_odds[:0:-1]]))[::-1]
    return np.asarray(log_odds - np.logaddexp(before, after))
