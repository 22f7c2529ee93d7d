"""From log-odds to verdicts."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.model.settings import Settings
from mailglass.util.phrases import Phrase, phrase

UNSURE = -1
SPAM, HAM = "spam", "ham"

# Odds needed for a verdict. Spam needs far more, since that is where good mail gets lost.
_SPAM_ODDS, _OTHER_ODDS = 15.0, 2.0
_CAUTION_FACTOR = 10.0


class Hold(IntEnum):
    """Why a message that scores as spam is unsure. In an array, 0 is no reason."""

    UNLIKE_LABELLED_SPAM = 1
    FEW_LABELS = 2
    CORRESPONDENT = 3
    REPLY = 4

    @staticmethod
    def of(code: int | np.integer[Any]) -> Hold | None:
        return Hold(int(code)) if code else None

    @property
    def keyword(self) -> str:
        """The name that programs read."""
        return self.name.lower().replace("_", "-")

    @property
    def phrase(self) -> Phrase:
        return _HOLD_PHRASES[self]


_HOLD_PHRASES = {
    Hold.CORRESPONDENT: phrase("From someone you know"),
    Hold.REPLY: phrase("A reply to a message of yours"),
    Hold.UNLIKE_LABELLED_SPAM: phrase("Unlike the spam that you have labelled"),
    Hold.FEW_LABELS: phrase("Too few labels yet to be sure"),
}


class Verdicts(NamedTuple):
    """An entry for each message. Labels are positions in the model's `labels`."""

    best: NDArray[np.int16]  # -1 if there are no labels
    verdict: NDArray[np.int16]  # `best` or UNSURE
    first: NDArray[np.int16]
    second: NDArray[np.int16]
    score: NDArray[np.float64]  # log-odds of `first` over `second`
    probability: NDArray[np.float64]  # of `best`
    held: NDArray[np.int8]  # a `Hold`, or 0

    def holding(self, which: NDArray[np.intp], reason: Hold) -> Verdicts:
        """With these messages unsure, for this reason."""
        verdict, held = self.verdict.copy(), self.held.copy()
        verdict[which], held[which] = UNSURE, reason
        return self._replace(verdict=verdict, held=held)

    def called_spam(self, labels: Sequence[str]) -> NDArray[np.intp]:
        return np.flatnonzero(self.verdict == labels.index(SPAM) if SPAM in labels else [])

    def holding_each(self, which: NDArray[np.intp], reasons: NDArray[np.int8]) -> Verdicts:
        """With each of these messages held for its own reason, or not if that is 0."""
        verdicts = self
        for reason in np.unique(reasons[reasons != 0]):
            verdicts = verdicts.holding(which[reasons == reason], Hold(reason))
        return verdicts

    @staticmethod
    def join(parts: Sequence[Verdicts]) -> Verdicts:
        return Verdicts._make(map(np.concatenate, zip(*parts or [no_verdicts(0, 0)], strict=True)))


def no_verdicts(size: int, label_count: int) -> Verdicts:
    """All that can be said with fewer than two labels."""
    best = np.full(size, label_count - 1, np.int16)
    unsure = np.full(size, UNSURE, np.int16)
    held = np.zeros(size, np.int8)
    return Verdicts(best, unsure, best, best, np.zeros(size), np.full(size, 0.5), held)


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
    return Verdicts(best, verdict, first, second, score, probability, np.zeros(size, np.int8))


def lead_of(log_odds: NDArray[np.float64], label: int) -> NDArray[np.float64]:
    """For each message, the log-odds of one label over the best of the others."""
    return np.asarray(log_odds[label] - np.delete(log_odds, label, axis=0).max(axis=0))


def _highest(log_odds: NDArray[np.float64]) -> tuple[NDArray[np.int16], NDArray[np.float64]]:
    """Like argmax and max, which are slow across a short axis."""
    top = log_odds.max(axis=0)
    best = np.zeros(len(top), np.int16)
    for label in reversed(range(len(log_odds))):
        np.putmask(best, log_odds[label] == top, label)
    return best, top
