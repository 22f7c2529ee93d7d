"""A user who labels what Needs review shows, on rows of words and without a profile."""

import numpy as np

from mailglass.index.sampling import SAMPLE_SIZE
from mailglass.model import UNSURE, fit
from mailglass.model.familiarity import MailSample
from mailglass.model.readiness import readiness_of, spot_checks
from mailglass.model.review import review_queue

LABELS = ("ham", "spam")
ONE_BY_ONE = 25  # keys; after them the user labels five rows between retrainings


class Simulator:
    """`codes` are the true labels. Mail that is neither learned nor open has yet to arrive."""

    def __init__(self, rows, codes, learned, is_open, seed=0):
        self.rows, self.codes, self.is_open = rows, np.asarray(codes), is_open
        self.labelled, self.pressed = learned.copy(), 0
        self.keys = np.random.default_rng(seed).integers(-(2**63), 2**63, len(rows))
        self._by_key = self.keys.argsort()
        self._sampled = self._by_key[is_open[self._by_key]][:SAMPLE_SIZE]
        self._sample = MailSample.of(self.keys[self._sampled], rows.take(self._sampled))
        self.retrain()

    @property
    def undecided(self):
        return self.is_open & ~self.labelled

    def retrain(self):
        self._learned = learned = self._by_key[self.labelled[self._by_key]]
        present, codes = np.unique(self.codes[learned], return_inverse=True)
        model = fit(self.rows.take(learned), codes, tuple(LABELS[code] for code in present))
        self.model = model.compared_with(self._sample, ~self.labelled[self._sampled])
        self.verdicts = self.model.predict(self.rows)

    def queue(self):
        checks = spot_checks(self.model, self.verdicts, self.keys, self.undecided)
        waiting = self.undecided & (self.verdicts.verdict == UNSURE) | checks
        return review_queue(self.model, [self.rows], self.verdicts, waiting)

    def press_until(self, keys):
        """A key gives the true label to a row and its near-duplicates."""
        while self.pressed < keys and (groups := self.queue()):
            self.label(groups[: 1 if self.pressed < ONE_BY_ONE else 5])

    def label(self, groups):
        self.labelled[np.concatenate(groups)] = True
        self.pressed += len(groups)
        self.retrain()

    def readiness(self):
        labelled_keys = self.keys[self._learned]
        return readiness_of(self.model, labelled_keys, self.verdicts, self.keys, self.undecided)

    def earn_moving(self):
        """Label what is asked for, until nothing is."""
        while asked := self.readiness().to_label:
            self.label(np.flatnonzero(np.isin(self.keys, asked))[:, None])

    def shown_as_spam(self, among):
        """The share of these messages that have the label, or else the verdict."""
        return np.where(self.labelled, self.codes, self.verdicts.verdict)[among].clip(0).mean()
