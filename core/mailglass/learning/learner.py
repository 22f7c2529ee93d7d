"""Keeps the model in step with the labels."""

import os
import threading
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.learning import spellings
from mailglass.learning.labelled_rows import LabelledRows
from mailglass.learning.open_mail import OpenMail, digest_of
from mailglass.model import MODEL_VERSION, Model, fit
from mailglass.model.familiarity import MailSample
from mailglass.model.model import shortage_of
from mailglass.store import Store, files, history
from mailglass.store.failures import retry_if_restored
from mailglass.store.training_state import TrainingState, read_training_state
from mailglass.tokens import TOKENS_VERSION, Rows
from mailglass.tokens.vocabulary import locate
from mailglass.util import cache
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase

_ARRAYS = ("keys", "sample", *Model.ARRAYS)


class FittedModel(NamedTuple):
    revision: str  # of the labels, overrides and settings behind it
    model: Model
    keys: NDArray[np.int64]  # of the mail that it was fitted to, in its order
    sample: str = ""  # the digest of the open mail that it was compared with

    @property
    def version(self) -> str:
        return f"{_version(self.revision)} {self.sample}"


class Learner:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._path = os.path.join(store.directory, files.CACHE, "model")
        self._lock = threading.RLock()
        self._fitted: FittedModel | None = None
        self._training: TrainingState | None = None
        self._rows_revision: str | None = None
        self._unsaved = False
        self.rows = LabelledRows(store)
        self.open_mail = OpenMail(store.directory)

    @retry_if_restored
    def fitted(self) -> FittedModel:
        """The model of the present labels: from memory, from the cache, or fitted anew."""
        with self._lock:
            with self._store.reading() as db:
                revision = history.revisions(db)[1]
            if not self._fitted or self._fitted.revision != revision:
                self._fitted = self._load(revision) or self._fit()
            compared = self.compared(self._fitted)
            self._unsaved |= compared is not self._fitted
            self._fitted = compared
            return compared

    def compared(self, fitted: FittedModel) -> FittedModel:
        """The same model, holding what the present sample of the open mail calls for."""
        if fitted.sample == self.open_mail.digest():
            return fitted
        sample = self.open_mail.sample() or MailSample.of(fitted.keys[:0], Rows.join([]))
        model = fitted.model.compared_with(sample, ~locate(fitted.keys, sample.keys)[1])
        return fitted._replace(model=model, sample=digest_of(sample.keys))

    @retry_if_restored
    def shortage(self) -> Phrase | None:
        """The model's, without fitting it."""
        training = self._read_training_state()
        return shortage_of(training.labels, training.codes, training.settings)

    def save(self) -> None:
        """Spare the next process a fit. What is outdated may know mail that was forgotten since."""
        with self._lock, suppress(MailglassError), self._store.reading() as db:
            revision, fitted = history.revisions(db)[1], self._fitted
            if self._rows_revision == revision:
                self.rows.save()
            if not fitted or fitted.revision != revision:
                return
            compared = self._fitted = self.compared(fitted)
            if self._unsaved or compared is not fitted:
                self._unsaved = False
                arrays = {"keys": fitted.keys, "sample": np.array([compared.sample], "S")}
                cache.save(self._path, _version(revision), arrays | compared.model.to_arrays())
                spellings.trim(self._store.directory, fitted.model.words)

    @retry_if_restored
    def labelled_mail(self) -> tuple[TrainingState, Rows]:
        """What was taught, with a row for each of its keys."""
        with self._lock:
            training = self._read_training_state()
            rows, self._rows_revision = self.rows.of(training.keys), training.model_revision
            return training, rows

    def _read_training_state(self) -> TrainingState:
        with self._store.reading() as db:
            training = self._training
            if not training or training.revision != history.revisions(db)[0]:
                training = self._training = read_training_state(db)
        return training

    def _load(self, revision: str) -> FittedModel | None:
        # With labelled mail in memory, this process changed the labels: the cache is behind.
        arrays = None if len(self.rows) else cache.load(self._path, _version(revision), _ARRAYS)
        if not arrays:
            return None
        sample = arrays["sample"][0].decode()
        return FittedModel(revision, Model.from_arrays(arrays), arrays["keys"], sample)

    def _fit(self) -> FittedModel:
        training, rows = self.labelled_mail()
        model = fit(rows, training.codes, training.labels, training.settings, training.overrides)
        self._unsaved = True
        return FittedModel(training.model_revision, model, training.keys)


def _version(revision: str) -> str:
    return f"{TOKENS_VERSION} {MODEL_VERSION} {revision}"
