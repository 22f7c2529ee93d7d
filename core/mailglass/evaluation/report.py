"""All that one test of one set of settings shows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.evaluation.corpus import Corpus
from mailglass.evaluation.measures import Calibration, ConfusionMatrix, Roc, Summary, scored
from mailglass.evaluation.trials import Outcomes
from mailglass.learning.teacher import UNSURE_NAME
from mailglass.model import UNSURE

_CURVE_POINTS = 200
_HISTOGRAM_BARS = 40
_OUTLIERS = 2  # percent at each end that joins the outermost bar


class Histogram(NamedTuple):
    """Of one label's margin: the shares of its own mail, and of the rest, around each score."""

    scores: NDArray[np.float64]
    own: NDArray[np.float64]
    others: NDArray[np.float64]


class Mistake(NamedTuple):
    """A message whose likeliest label was wrong at least once, as it fared at its worst."""

    key: int
    path: str  # empty for a profile's mail
    subject: str
    sender: str
    label: str
    best: str
    probability: float
    verdict: str
    times: int
    tests: int


class Report:
    def __init__(
        self, corpus: Corpus, rounds: Sequence[Outcomes], learning: list[tuple[float, Summary]]
    ) -> None:
        self.labels, self._keys = corpus.labels, corpus.keys
        self._outcomes = outcomes = Outcomes.join(rounds)
        self.summary = Summary.of(rounds)
        self.learning = learning  # how many messages were learned, and the result
        self.untested = len(corpus.keys) - len(np.unique(outcomes.position))
        self.calibration = Calibration.of(outcomes)
        codes = range(len(self.labels))
        self.rocs = [thinned_roc(outcomes, code) for code in codes]
        self.histograms = [_histogram(outcomes, code) for code in codes]
        self.verdicts = ConfusionMatrix.of(outcomes.truth, outcomes.verdict, len(codes))
        self.guesses = ConfusionMatrix.of(outcomes.truth, outcomes.best, len(codes))  # never unsure
        self.mistakes = _mistakes(corpus, outcomes)

    def keys_in(self, tally: ConfusionMatrix, truth: int, called: int) -> list[int]:
        """The mail in one cell of `verdicts` or `guesses`, the most confident first."""
        outcomes = self._outcomes
        calls = outcomes.best if tally is self.guesses else outcomes.verdict
        column = UNSURE if called == len(self.labels) else called
        tests = _most_confident(outcomes, (outcomes.truth == truth) & (calls == column))
        keys: list[int] = self._keys[outcomes.position[tests]].tolist()
        return keys


def thinned_roc(outcomes: Outcomes, label: int) -> Roc:
    """With few enough points to draw, and all of the first ones, where the filter works."""
    false_alarms, caught, area = Roc.of(outcomes, label)
    marks = np.linspace(0, 1, _CURVE_POINTS // 2)
    kept = [false_alarms.searchsorted(marks**3, "right") - 1, caught.searchsorted(marks)]
    points = np.unique(np.concatenate(kept)) if len(caught) > _CURVE_POINTS else slice(None)
    return Roc(false_alarms[points], caught[points], area)


def _histogram(outcomes: Outcomes, label: int) -> Histogram:
    margins, has_label = scored(outcomes, label)
    low, high = np.percentile(margins, (_OUTLIERS, 100 - _OUTLIERS)) if len(margins) else (0, 0)
    bars = int(np.clip(2 * np.sqrt(len(np.unique(outcomes.position))), 10, _HISTOGRAM_BARS))
    edges = np.linspace(min(low, -1), max(high, 1), bars + 1)
    own, others = (
        np.histogram(part.astype(float).clip(edges[0], edges[-1]), edges)[0] / max(len(part), 1)
        for part in (margins[has_label], margins[~has_label])
    )
    return Histogram((edges[:-1] + edges[1:]) / 2, own, others)


def _most_confident(outcomes: Outcomes, chosen: NDArray[np.bool_]) -> NDArray[np.intp]:
    """One of the chosen tests for each message."""
    tests = np.flatnonzero(chosen)
    tests = tests[(-outcomes.probability[tests]).argsort(kind="stable")]
    return tests[np.sort(np.unique(outcomes.position[tests], return_index=True)[1])]


def _mistakes(corpus: Corpus, outcomes: Outcomes) -> list[Mistake]:
    wrong = outcomes.best != outcomes.truth
    worst = _most_confident(outcomes, wrong)
    positions = outcomes.position[worst]
    times, tests = np.bincount(outcomes.position[wrong]), np.bincount(outcomes.position)
    names, headings = (*corpus.labels, UNSURE_NAME), corpus.headings(positions)
    return [
        Mistake(
            int(corpus.keys[position]),
            *heading[:3],
            corpus.labels[outcomes.truth[test]],
            corpus.labels[outcomes.best[test]],
            float(outcomes.probability[test]),
            names[outcomes.verdict[test]],
            int(times[position]),
            int(tests[position]),
        )
        for test, position, heading in zip(worst, positions, headings, strict=True)
    ]
