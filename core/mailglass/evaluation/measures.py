"""The figures of a test. One that has nothing to count is NaN."""

from __future__ import annotations

from collections.abc import Sequence
from math import nan
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.evaluation.trials import Outcomes
from mailglass.tokens.vocabulary import run_starts

Floats = NDArray[np.float64]

_CALIBRATION_BANDS = 10


class ConfusionMatrix(NamedTuple):
    confusion: NDArray[np.intp]  # [true label, called]; the last column is unsure

    @staticmethod
    def of(truth: NDArray[np.intp], called: NDArray[np.int16], label_count: int) -> ConfusionMatrix:
        width = label_count + 1
        cells = np.bincount(truth * width + called % width, minlength=label_count * width)
        return ConfusionMatrix(cells.reshape(label_count, width))

    @property
    def precision(self) -> Floats:
        return _ratio(self.confusion.diagonal(), self.confusion[:, :-1].sum(axis=0))

    @property
    def recall(self) -> Floats:
        return _ratio(self.confusion.diagonal(), self.confusion.sum(axis=1))

    @property
    def f1(self) -> Floats:
        both = self.confusion[:, :-1].sum(axis=0) + self.confusion.sum(axis=1)
        return _ratio(2 * self.confusion.diagonal(), both)

    @property
    def row_shares(self) -> Floats:
        return _ratio(self.confusion, self.confusion.sum(axis=1, keepdims=True))


class Calibration(NamedTuple):
    """An entry for each tenth of confidence that has tests."""

    confidence: Floats
    right: Floats
    tests: NDArray[np.intp]

    @staticmethod
    def of(outcomes: Outcomes) -> Calibration:
        probability = outcomes.probability
        bands = np.minimum(probability * _CALIBRATION_BANDS, _CALIBRATION_BANDS - 1).astype(int)
        tests = np.bincount(bands)
        sums = (np.bincount(bands, x) for x in (probability, outcomes.best == outcomes.truth))
        confidence, right = (_ratio(total, tests)[tests > 0] for total in sums)
        return Calibration(confidence, right, tests[tests > 0])

    @property
    def error(self) -> float:
        return float(np.average(abs(self.confidence - self.right), weights=self.tests))


class Roc(NamedTuple):
    """As the cut-off falls: the shares of other mail and of the label's mail that pass it."""

    false_alarms: Floats
    caught: Floats
    area: float

    @property
    def reach(self) -> float:
        """How much of each axis it takes to see the bend of the curve."""
        bend = np.maximum(self.false_alarms, 1 - self.caught).min(initial=1)
        return float(np.clip(5 * bend, 0.02, 1))

    @staticmethod
    def of(outcomes: Outcomes, label: int) -> Roc:
        margins, has_label = scored(outcomes, label)
        if has_label.all() or not has_label.any():
            return Roc(np.zeros(0), np.zeros(0), nan)
        order = (-margins).argsort()
        passed = np.append(run_starts(margins[order]), len(order))  # equal scores pass together
        hits = np.append(0, has_label[order].cumsum())[passed]
        false_alarms, caught = (passed - hits) / (len(order) - hits[-1]), hits / hits[-1]
        return Roc(false_alarms, caught, float(np.trapezoid(caught, false_alarms)))


def scored(outcomes: Outcomes, label: int) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """The label's margin wherever it had one, and whether the message really has that label."""
    known = ~np.isnan(outcomes.margins[:, label])
    return outcomes.margins[known, label], outcomes.truth[known] == label


class Summary(NamedTuple):
    tests: int
    error_rate: float  # the likeliest label was not the true one
    spread: float  # the standard deviation of `error_rate` from round to round
    right: float  # these three are the verdicts, and add up to 1
    unsure: float
    wrong: float
    roc_area: float  # the mean over the labels
    calibration_error: float

    @staticmethod
    def of(rounds: Sequence[Outcomes]) -> Summary:
        outcomes = Outcomes.join(rounds)
        label_count = outcomes.margins.shape[1]
        table = ConfusionMatrix.of(outcomes.truth, outcomes.verdict, label_count).confusion
        tests, right, unsure = len(outcomes.truth), int(table.trace()), int(table[:, -1].sum())
        areas = np.array([Roc.of(outcomes, label).area for label in range(label_count)])
        areas = areas[~np.isnan(areas)]
        return Summary(
            tests,
            _error_rate(outcomes),
            float(np.std(list(map(_error_rate, rounds)), ddof=1)) if len(rounds) > 1 else nan,
            right / tests,
            unsure / tests,
            (tests - right - unsure) / tests,
            float(areas.mean()) if len(areas) else nan,
            Calibration.of(outcomes).error,
        )

    @property
    def accuracy(self) -> float:
        return 1 - self.error_rate


def _error_rate(outcomes: Outcomes) -> float:
    return float(np.mean(outcomes.best != outcomes.truth))


def _ratio(parts: Any, wholes: Any) -> Floats:
    return np.asarray(np.where(wholes > 0, parts / np.maximum(wholes, 1), nan))
