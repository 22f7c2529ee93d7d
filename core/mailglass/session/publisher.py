"""Keeps a session's snapshot in step with the open folders, the labels and the model."""

import threading
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mailglass.index.catalogue import Catalogue
from mailglass.index.opened import OpenedFolders
from mailglass.index.predictions import ModelVerdicts, RuleVerdicts
from mailglass.index.sampling import resample
from mailglass.learning.correspondent_reader import CorrespondentReader
from mailglass.learning.correspondents import Correspondents
from mailglass.learning.learner import FittedModel
from mailglass.model import fit
from mailglass.profile import Profile
from mailglass.session.snapshot import ShownVerdicts, Snapshot, SnapshotInputs, WorkerCalls
from mailglass.store import history
from mailglass.store.failures import retry_if_restored
from mailglass.store.moves import moved_keys
from mailglass.store.training_state import TrainingState, read_training_state
from mailglass.tokens import Rows


class Publisher:
    """Any thread may call any method. `announce` is called after each new snapshot."""

    def __init__(
        self,
        profile: Profile,
        opened: OpenedFolders,
        worker_calls: WorkerCalls,
        announce: Callable[[], None],
    ) -> None:
        self._profile, self._opened, self._announce = profile, opened, announce
        self._publishing, self._fitting = threading.RLock(), threading.Lock()
        self._before_teaching: ShownVerdicts | None = None
        self._compared_with: ShownVerdicts | None = None  # by the last retrain
        self._sampled = opened.catalogue(), opened.is_read
        self._correspondents = CorrespondentReader(profile.store)
        training = self._read_training_state()
        no_keys = training.keys[:0]
        untrained = FittedModel("", fit(Rows.join([]), training.codes[:0], ()), no_keys)
        by_model, by_rule = ModelVerdicts(untrained), RuleVerdicts(training.rules)
        self.snapshot = Snapshot(
            SnapshotInputs(
                opened.catalogue(),
                training,
                by_model,
                by_rule,
                no_keys,
                worker_calls,
                self._moved(),
                Correspondents.nobody(),
            )
        )

    def load(self) -> None:
        with self._fitting:
            self._opened.load()
            self._follow(self._opened.catalogue())
            by_model = ModelVerdicts(self._profile.learner.fitted())
            by_model.load(self._profile.directory, self._opened.catalogue())
            with self._publishing:
                known = self._correspondents.read(self.snapshot.training)
                self._publish(by_model=by_model, correspondents=known)

    def follow_folders(self) -> None:
        catalogue, is_read = self._opened.catalogue(), self._opened.is_read
        if catalogue is not self.snapshot.catalogue or is_read != self._sampled[1]:
            self._publish(moved_keys=self._moved())

    @retry_if_restored
    def refresh(self) -> bool:
        with self._publishing:
            with self._profile.store.reading() as db:
                if history.revisions(db)[0] == self.snapshot.training.revision:
                    return False
            self._before_teaching = self._before_teaching or self.snapshot.shown_verdicts
            training, by_rule = self._read_training_state(), self.snapshot.inputs.by_rule
            if training.rules != by_rule.rules:
                by_rule = RuleVerdicts(training.rules)
            self._opened.follow_forgetting()
            known = self._correspondents.read(training)
            self._publish(training=training, by_rule=by_rule, correspondents=known)
        return True

    def retrain(self, continued: bool) -> None:
        with self._fitting:
            self.refresh()
            with self._publishing:
                before, self._before_teaching = self._before_teaching, None
            before = self._compared_with = (continued and self._compared_with) or before
            by_model, fitted = self.snapshot.inputs.by_model, self._profile.learner.fitted()
            if fitted.version != by_model.fitted.version:
                by_model = ModelVerdicts(fitted)
                by_model.of(self.snapshot.catalogue.segments)  # the slow part, outside the lock
            with self._publishing:
                self.snapshot = self._next_snapshot(by_model=by_model).with_changes_since(before)
                self._announce()
                if self._before_teaching:  # taught meanwhile: the next retrain starts from here
                    self._before_teaching = self.snapshot.shown_verdicts

    @retry_if_restored
    def _moved(self) -> NDArray[np.int64]:
        return np.fromiter(moved_keys(self._profile.store), np.int64)

    def _read_training_state(self) -> TrainingState:
        with self._profile.store.reading() as db:
            return read_training_state(db)

    def _follow(self, catalogue: Catalogue) -> None:
        with self._publishing:
            opened, (sampled, was_read) = self._opened, self._sampled
            is_read = opened.is_read and catalogue is opened.catalogue()
            if catalogue is not sampled or is_read != was_read:
                has_closed = not set(sampled.roots) <= set(catalogue.roots)
                open_mail = self._profile.learner.open_mail
                resample(open_mail, catalogue, is_read or has_closed, opened.forgotten)
                self._sampled = catalogue, is_read

    def _snapshot_of(self, inputs: SnapshotInputs) -> Snapshot:
        """Sample new mail before it gets a verdict, so that none is moved that would be held."""
        self._follow(inputs.catalogue)
        fitted = self._profile.learner.compared(inputs.by_model.fitted)
        if fitted is not inputs.by_model.fitted:
            inputs = inputs._replace(by_model=ModelVerdicts(fitted))
        return Snapshot(inputs)

    def _publish(self, **changes: Any) -> None:
        with self._publishing:
            self.snapshot = self._next_snapshot(**changes)
        self._announce()

    def _next_snapshot(self, **changes: Any) -> Snapshot:
        inputs = self.snapshot.inputs._replace(catalogue=self._opened.catalogue(), **changes)
        snapshot = self._snapshot_of(inputs)
        self._opened.drop_lost()  # which judging may have found just now
        if (catalogue := self._opened.catalogue()) is not inputs.catalogue:
            snapshot = self._snapshot_of(inputs._replace(catalogue=catalogue))
        return snapshot
