"""A fitted model, and the one routine that scores with it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from mailglass.errors import MailglassError, Phrase, phrase
from mailglass.model.settings import Settings
from mailglass.model.sums import chunks, row_sums
from mailglass.model.verdicts import HAM, SPAM, Verdicts, cutoffs, decide
from mailglass.tokens import Rows
from mailglass.tokens.vocabulary import locate

if TYPE_CHECKING:
    from numpy.typing import NDArray

MODEL_VERSION = 1  # raise it when the same labels would give another model
FEWEST_MESSAGES = 5


class Weighing(NamedTuple):
    """score = base + contributions.sum(), with an entry for each counted word."""

    compared: tuple[str, ...]  # two labels, or none if the model has fewer
    base: float
    score: float
    words: NDArray[np.uint64]
    log_p: NDArray[np.float64]  # [word, label]
    weights: NDArray[np.float64]
    contributions: NDArray[np.float64]


class Model(NamedTuple):
    labels: tuple[str, ...]
    settings: Settings
    words: NDArray[np.uint64]  # sorted
    counts: NDArray[np.int32]  # [word, label]: labelled messages that have the word
    log_p: NDArray[np.float64]  # [word, label]
    importance: NDArray[np.float64]  # [word]: its weight before the message's scale
    log_absent: NDArray[np.float64]  # [word, label]: log(1 - P) for Bernoulli, else empty
    bias: NDArray[np.float64]  # [label]
    slope: NDArray[np.float64]  # one number, which calibrates every weight
    codes: NDArray[np.int16]  # [labelled message]: its label
    held_out_odds: NDArray[np.float64]  # [label, labelled message], as if it had no label

    @property
    def label_counts(self) -> NDArray[np.intp]:
        return np.bincount(self.codes, minlength=len(self.labels))

    @property
    def shortage(self) -> Phrase | None:
        """Why every verdict is unsure, if there are too few labels."""
        least = FEWEST_MESSAGES if self.settings.unsure_band else 1
        if np.count_nonzero(self.label_counts >= least) >= 2:
            return None
        if set(self.labels) <= {SPAM, HAM}:
            have = dict(zip(self.labels, self.label_counts.tolist(), strict=True))
            return phrase(
                "Too few labels for verdicts: {spam} spam and {good} good so far. "
                "Label at least {least} of each.",
                spam=have.get(SPAM, 0),
                good=have.get(HAM, 0),
                least=least,
            )
        return phrase(
            "Too few labels for verdicts. Label at least {least} in each of two categories.",
            least=least,
        )

    def judge(self, rows: Rows) -> Verdicts:
        return self._decide(self.log_odds(rows))

    def held_out(self) -> Verdicts:
        """What each labelled message would be called if it had not been learned."""
        return self._decide(self.held_out_odds)

    def log_odds(self, rows: Rows) -> NDArray[np.float64]:
        """[label, message]: the log-odds of each label over the first."""
        return self._score(rows)[0]

    def weigh(self, row: Rows, against: str | None = None) -> Weighing:
        """Why one message scores as it does, or why its best label beats `against`."""
        if against is not None and against not in self.labels:
            raise MailglassError(phrase("No mail is labelled {label}.", label=against))
        if len(self.labels) < 2:
            return Weighing((), 0.0, 0.0, row.words[:0], self.log_p[:0], np.zeros(0), np.zeros(0))
        log_odds, scales = self._score(row)
        verdicts = self._decide(log_odds)
        best, first, second = verdicts.best[0], verdicts.first[0], verdicts.second[0]
        if against is not None and against != self.labels[best]:
            first, second = best, self.labels.index(against)
        positions, known = locate(self.words, row.words)
        positions = positions[known]
        weights = self.importance[positions] * scales[0]
        if self.settings.counts_repeats:
            weights *= row.counts[known]
        log_p = self.log_p[positions]
        base = self.bias.copy()
        if len(self.log_absent):  # the bias takes every word to be absent
            base -= weights @ self.log_absent[positions]
        return Weighing(
            (self.labels[first], self.labels[second]),
            float(base[first] - base[second]),
            float(log_odds[first, 0] - log_odds[second, 0]),
            row.words[known],
            log_p,
            weights,
            weights * (log_p[:, first] - log_p[:, second]),
        )

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        header = repr((self.labels, self.settings.to_dict())).encode()
        arrays = {name: getattr(self, name) for name in self._fields[2:]}
        return {"header": np.frombuffer(header, np.uint8), **arrays}

    @staticmethod
    def from_arrays(arrays: Mapping[str, NDArray[Any]]) -> Model:
        from ast import literal_eval  # numpy has imported it already, unlike json

        labels, settings = literal_eval(arrays["header"].tobytes().decode())
        return Model(labels, Settings.from_dict(settings), *(arrays[n] for n in Model._fields[2:]))

    def _decide(self, log_odds: NDArray[np.float64]) -> Verdicts:
        needed = cutoffs(self.labels, self.settings)
        return decide(log_odds, self.labels, needed + np.inf if self.shortage else needed)

    def _score(self, rows: Rows) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The log-odds, and each message's scale."""
        sums = np.zeros((max(len(self.labels), 1), len(rows)))
        if len(self.labels) > 1 and len(self.words):
            self._add_up(rows, sums)
        scales = self.slope / self.settings.lengths(sums[0])
        sums[0] = 0
        log_odds = sums[: len(self.labels)] * scales + (self.bias - self.bias[:1])[:, None]
        return log_odds, scales

    def _add_up(self, rows: Rows, sums: NDArray[np.float64]) -> None:
        """Sum the words' pulls over the first label, whose own line gets the squared lengths."""
        positions, known = locate(self.words, rows.words)
        importance = self.importance.take(positions) * known
        evidence = self.log_p.take(positions, axis=0)
        if len(self.log_absent):
            evidence -= self.log_absent.take(positions, axis=0)
        for low in range(0, len(sums), 2):
            # A complex number carries two lines through one look-up, which is most of the cost.
            lines = range(len(sums))[low : low + 2]
            table = np.zeros(len(positions), complex)
            for line, part in zip(lines, (table.real, table.imag), strict=False):
                pull = evidence[:, line] - evidence[:, 0] if line else importance
                np.multiply(importance, pull, out=part)
            for which, entries, starts in chunks(rows.starts):
                terms = table.take(rows.columns[entries], mode="wrap")
                if self.settings.counts_repeats:
                    terms *= rows.counts[entries]
                    if low == 0:
                        terms.real *= rows.counts[entries]
                total = row_sums(terms, starts)
                sums[low : low + 2, which] = (total.real, total.imag)[: len(lines)]
