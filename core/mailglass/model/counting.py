"""Estimating P(word | label) from labelled rows, and what each row would score if left out.

Tables here are [label, word], over all the words of the rows. A word that does not count has
importance 0.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mailglass.model.settings import Settings
from mailglass.model.sums import chunks, label_sums, pulls, row_sums, scales, word_sums
from mailglass.tokens import Rows

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Chosen on the corpora in docs/model.md, where more rounds gain nothing.
ROUNDS = 2
SAFE_MARGIN, MARGIN_WIDTH = 3.5, 1.25
HARD_WEIGHT = 20.0  # what a round adds to a misjudged message, which starts at 1
MESSAGE_SIZE = 10.0  # a message of 100 words counts each once
COMMONNESS_POWER = 4


class Estimate(NamedTuple):
    log_p: NDArray[np.float64]
    log_absent: NDArray[np.float64]  # Bernoulli only, else it has no words
    bias: NDArray[np.float64]
    held_out: NDArray[np.float64]  # [label, message]


class Tally:
    def __init__(
        self,
        rows: Rows,
        codes: NDArray[np.int16],
        label_count: int,
        kept: NDArray[np.bool_],
        settings: Settings,
    ) -> None:
        self.rows, self.codes, self.kept, self.settings = rows, codes, kept, settings
        self.sizes = np.diff(rows.starts)
        self.label_counts = np.bincount(codes, minlength=label_count)
        self.shape = label_count, len(kept)
        self.cells = (codes.astype(np.intp) * len(kept)).repeat(self.sizes)
        self.cells += rows.columns
        self.counts = self._by_cell(None)
        messages = self.counts.sum(axis=0)
        self.importance = kept.astype(float)
        if settings.is_tfidf:
            self.importance *= np.log((1 + len(rows)) / (1 + messages)) + 1
        elif settings.is_weighted and label_count > 2:
            self.importance *= self._distinctness(messages)
        self.scales = scales(rows, self.importance, settings)
        # Left out, a message loses the words that only it has.
        self.shared = self.importance * (messages > 1)

    def estimate(self) -> Estimate:
        if self.settings.is_bernoulli:
            return self._bernoulli()
        weights = np.ones(len(self.rows))
        if not self.settings.is_weighted or self.shape[0] < 2:
            return self._multinomial(weights, self._log_prior())
        weights *= MESSAGE_SIZE * (self.label_counts.mean() / self.label_counts)[self.codes]
        for _ in range(ROUNDS):
            weights += MESSAGE_SIZE * HARD_WEIGHT * self._hardness(weights)
        return self._multinomial(weights, np.zeros(self.shape[0]))

    def _distinctness(self, messages: NDArray[np.float64]) -> NDArray[np.float64]:
        """A word that is common under three labels or more says little about any of them."""
        shares = np.zeros(len(messages))
        common = np.flatnonzero(messages >= 3)
        by_label = self.counts.take(common, axis=1) / (self.label_counts[:, None] + 1)
        shares[common] = np.partition(by_label, -3, axis=0)[-3]
        return (1 - shares) ** COMMONNESS_POWER

    def _log_prior(self) -> NDArray[np.float64]:
        return np.asarray(np.log(self.label_counts / len(self.rows)))

    def _by_cell(self, values: NDArray[np.float64] | None) -> NDArray[np.float64]:
        sums = np.bincount(self.cells, values, self.shape[0] * self.shape[1])
        return sums.reshape(self.shape).astype(float, copy=False)

    def _smoothed(
        self, weights: NDArray[np.float64]
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The numerators of P(word | label), and the denominator of each label."""
        values = (weights * self.scales).repeat(self.sizes)
        if self.settings.counts_repeats:
            values *= self.rows.counts
        mass = self._by_cell(values)
        mass *= self.importance
        totals = mass.sum(axis=1, keepdims=True)
        smoothing = np.full_like(totals, self.settings.smoothing)
        if self.settings.is_weighted and len(totals) > 1:
            # Equal smoothing would push every rare word towards the label with the least text.
            smoothing *= np.sqrt((totals + 1) / (totals.mean() + 1) * len(totals) / 2)
        mass += smoothing
        outcomes = 2 if self.settings.textbook_denominator else max(np.count_nonzero(self.kept), 1)
        return mass, totals + smoothing * outcomes

    def _log_odds(
        self, log_p: NDArray[np.float64], importance: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        sums = label_sums(self.rows, pulls(log_p, importance), self.settings)
        sums *= self.scales
        return sums

    def _hardness(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """From 0 for a message that its label wins safely, to 1 for one that it loses."""
        mass, totals = self._smoothed(weights)
        log_odds = self._log_odds(np.log(mass / totals), self.importance)
        own = self.codes, np.arange(len(self.codes))
        margins = log_odds[own]
        log_odds[own] = -np.inf
        margins -= log_odds.max(axis=0)
        return np.asarray(0.5 + 0.5 * np.tanh((SAFE_MARGIN - margins) / (2 * MARGIN_WIDTH)))

    def _multinomial(self, weights: NDArray[np.float64], bias: NDArray[np.float64]) -> Estimate:
        mass, totals = self._smoothed(weights)
        log_p = np.log(mass / totals)
        held_out = self._log_odds(log_p, self.shared)
        # Counts subtract, so leaving a message out only lowers its own label's probabilities.
        repeats = self.settings.counts_repeats
        added = weights * self.scales
        lengths, shared_lengths = word_sums(
            self.rows, np.stack([self.importance, self.shared]), repeats
        )
        change = -shared_lengths * np.log1p(-added * lengths / totals[self.codes, 0])
        table = (self.shared + 1j * self.shared / mass).ravel()
        for which, entries, starts in chunks(self.rows.starts):
            terms = table.take(self.cells[entries], mode="wrap")
            if repeats:
                terms *= self.rows.counts[entries]
            left = 1 - terms.imag * added[which].repeat(self.sizes[which])
            change[which] += row_sums(terms.real * np.log(left.astype(np.float32)), starts)
        held_out[self.codes, np.arange(len(change))] += change * self.scales
        return Estimate(log_p, log_p[:, :0], bias, held_out + bias[:, None])

    def _bernoulli(self) -> Estimate:
        sizes, alpha = self.label_counts[:, None], self.settings.smoothing

        def logs(present: NDArray[np.float64], size: NDArray[np.intp]) -> NDArray[np.float64]:
            return np.asarray(np.log((np.maximum(present, 0) + alpha) / (size + 2 * alpha)))

        def joint(without: int) -> NDArray[np.float64]:
            """[label, message]: the log-likelihood, with `without` copies of it taken away."""
            absent = logs(sizes - without - self.counts, sizes - without) * self.kept
            present = logs(self.counts - without, sizes - without) * self.shared
            sums = word_sums(self.rows, present - absent, repeats=False)
            sums += absent.sum(axis=1, keepdims=True)
            return sums

        log_absent = logs(sizes - self.counts, sizes) * self.kept
        is_own = np.arange(len(sizes))[:, None] == self.codes
        prior = self._log_prior()
        held_out = np.where(is_own, joint(1), joint(0)) + prior[:, None]
        bias = prior + log_absent.sum(axis=1)
        return Estimate(logs(self.counts, sizes), log_absent, bias, held_out)
