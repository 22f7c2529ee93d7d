"""Keeps a session's snapshot in step with the open folders, the labels and the model."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from mailglass.index.judging import ModelVerdicts, RuleVerdicts
from mailglass.index.opened import OpenedFolders
from mailglass.learner import Learned
from mailglass.model import fit
from mailglass.profile import Profile
from mailglass.store import history
from mailglass.store.failures import again_if_restored
from mailglass.store.moves import moved_keys
from mailglass.store.taught import Taught, read_taught
from mailglass.tokens import Rows
from mailglass.triage.snapshot import Basis, Helpers, Snapshot, Standing

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Publisher:
    """Any thread may call any method. `announce` is called after each new snapshot."""

    def __init__(
        self,
        profile: Profile,
        opened: OpenedFolders,
        helpers: Helpers,
        announce: Callable[[], None],
    ) -> None:
        self._profile, self._opened, self._announce = profile, opened, announce
        self._publishing, self._training = threading.RLock(), threading.Lock()
        self._before_teaching: Standing | None = None
        self._compared_with: Standing | None = None  # by the last retrain
        taught = self._read_taught()
        no_keys = taught.keys[:0]
        untrained = Learned("", fit(Rows.join([]), taught.codes[:0], ()), no_keys)
        by_model, by_rule = ModelVerdicts(untrained), RuleVerdicts(taught.rules)
        self.snapshot = Snapshot(
            Basis(opened.catalogue(), taught, by_model, by_rule, no_keys, helpers, self._moved())
        )

    def load(self) -> None:
        with self._training:
            by_model = ModelVerdicts(self._profile.learner.learned())
            self._opened.load()
            by_model.load(self._profile.directory, self._opened.catalogue())
            self._publish(by_model=by_model)

    def follow_folders(self) -> None:
        if self._opened.catalogue() is not self.snapshot.catalogue:
            self._publish(moved_keys=self._moved())

    @again_if_restored
    def refresh(self) -> bool:
        with self._publishing:
            with self._profile.store.reading() as db:
                if history.revisions(db)[0] == self.snapshot.taught.revision:
                    return False
            self._before_teaching = self._before_teaching or self.snapshot.standing
            taught, by_rule = self._read_taught(), self.snapshot.basis.by_rule
            if taught.rules != by_rule.rules:
                by_rule = RuleVerdicts(taught.rules)
            self._opened.follow_forgetting()
            self._publish(taught=taught, by_rule=by_rule)
        return True

    def retrain(self, continued: bool) -> None:
        with self._training:
            self.refresh()
            with self._publishing:
                before, self._before_teaching = self._before_teaching, None
            before = self._compared_with = (continued and self._compared_with) or before
            by_model, learned = self.snapshot.basis.by_model, self._profile.learner.learned()
            if learned is not by_model.learned:
                by_model = ModelVerdicts(learned)
                by_model.of(self.snapshot.catalogue.segments)  # the slow part, outside the lock
            with self._publishing:
                after = Snapshot(self.snapshot.basis._replace(by_model=by_model))
                changed = after.keys_changed_since(before or after.standing)
                self._publish(by_model=by_model, changed_keys=changed)
                if self._before_teaching:  # taught meanwhile: the next retrain starts from here
                    self._before_teaching = self.snapshot.standing

    @again_if_restored
    def _moved(self) -> NDArray[np.int64]:
        return np.fromiter(moved_keys(self._profile.store), np.int64)

    def _read_taught(self) -> Taught:
        with self._profile.store.reading() as db:
            return read_taught(db)

    def _publish(self, **changes: Any) -> None:
        with self._publishing:
            basis = self.snapshot.basis._replace(catalogue=self._opened.catalogue(), **changes)
            snapshot = Snapshot(basis)
            self._opened.drop_lost()  # which judging may have found just now
            if (catalogue := self._opened.catalogue()) is not basis.catalogue:
                snapshot = Snapshot(basis._replace(catalogue=catalogue))
            self.snapshot = snapshot
        self._announce()
