"""From log-odds to verdicts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mailglass.model.settings import Settings

if TYPE_CHECKING:
    from numpy.typing import NDArray

UNSURE = -1
SPAM, HAM = "spam", "ham"

# Odds needed for a verdict. Spam needs far more, since that is where good mail gets lost.
_SPAM_ODDS, _OTHER_ODDS = 24.0, 2.0
_CAUTION_FACTOR = 10.0


class Verdicts(NamedTuple):
    """An entry for each message. Labels are positions in the model's `labels`."""

    best: NDArray[np.int16]  # -1 if there are no labels
    verdict: NDArray[np.int16]  # `best` or UNSURE
    first: NDArray[np.int16]
    second: NDArray[np.int16]
    score: NDArray[np.float64]  # log-odds of `first` over `second`
    probability: NDArray[np.float64]  # of `best`

    @staticmethod
    def join(parts: Sequence[Verdicts]) -> Verdicts:
        return Verdicts._make(map(np.concatenate, zip(*parts or [no_verdicts(0, 0)], strict=True)))


def no_verdicts(size: int, label_count: int) -> Verdicts:
    """All that can be said with fewer than two labels."""
    best = np.full(size, label_count - 1, np.int16)
    unsure = np.full(size, UNSURE, np.int16)
    return Verdicts(best, unsure, best, best, np.zeros(size), np.full(size, 0.5))


def cutoffs(labels: Sequence[str], settings: Settings) -> NDArray[np.float64]:
    """The probability that each label needs to become the verdict."""
    if not settings.unsure_band:
        return np.zeros(len(labels))
    odds = np.array([_SPAM_ODDS if label == SPAM else _OTHER_ODDS for label in labels])
    odds *= _CAUTION_FACTOR**settings.caution
    return np.asarray(odds / (1 + odds))


def decide(
    log_odds: NDArray[np.float64], labels: Sequence[str], needed: NDArray[np.float64]
) -> Verdicts:
    """`log_odds[label, message]` may be shifted by any amount for each message."""
    size = log_odds.shape[1]
    if len(labels) < 2:
        return no_verdicts(size, len(labels))
    best, top = _highest(log_odds)
    if sorted(labels) == [HAM, SPAM]:
        spam, ham = labels.index(SPAM), labels.index(HAM)
        first, second = np.full(size, spam, np.int16), np.full(size, ham, np.int16)
        score = log_odds[spam] - log_odds[ham]
    else:
        others = np.where(np.arange(len(labels))[:, None] == best, -np.inf, log_odds)
        first, (second, runner_up) = best, _highest(others)
        score = top - runner_up
    probability = 1 / np.exp(log_odds - top).sum(axis=0)
    verdict = np.where(probability >= needed.take(best), best, np.int16(UNSURE))
    return Verdicts(best, verdict, first, second, score, probability)


def _highest(log_odds: NDArray[np.float64]) -> tuple[NDArray[np.int16], NDArray[np.float64]]:
    """Like argmax and max, which are slow across a short axis."""
    top = log_odds.max(axis=0)
    best = np.zeros(len(top), np.int16)
    for label in reversed(range(len(log_odds))):
        np.putmask(best, log_odds[label] == top, label)
    return best, top
