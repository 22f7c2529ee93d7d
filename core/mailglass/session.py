"""A profile with folders open in it: what a window works with."""

from __future__ import annotations

import os
import shutil
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from mailglass.bundle import SAMPLE_MAIL
from mailglass.errors import MailglassError, Phrase, UnreadableMail
from mailglass.explanation import Explanation, dissect_at, explain
from mailglass.index.catalogue import Catalogue
from mailglass.index.judging import ModelVerdicts, RuleVerdicts
from mailglass.index.opened import OpenedFolders
from mailglass.index.search import terms_of
from mailglass.intake import Problem, lessons_at
from mailglass.learner import Learned
from mailglass.model import fit
from mailglass.profile import Profile
from mailglass.progress import Progress
from mailglass.recall import dissect_recalled, recalled_segment
from mailglass.snapshot import Basis, Helpers, Snapshot
from mailglass.sources import Place, fetch
from mailglass.sources.containers import no_longer_there
from mailglass.store import history, lessons
from mailglass.store.failures import again_if_restored
from mailglass.store.moves import moved_keys
from mailglass.store.taught import Category, Taught, read_taught
from mailglass.subfolders import mail_to_learn
from mailglass.teacher import Step
from mailglass.tokens import Rows
from mailglass.words import spellings
from mailglass.workers import Worker, in_parallel

if TYPE_CHECKING:
    from numpy.typing import NDArray

_PLACES_A_TASK = 256
_LEAST_SECONDS_BETWEEN_SNAPSHOTS = 0.3  # while a scan fills the list


class Copy(NamedTuple):
    """One listed message, and where it is."""

    id: int
    key: int
    place: Place
    root: str
    folders: tuple[str, ...]


class Session:
    """Any thread may call any method, and any method may take time. `snapshot` is free to read."""

    def __init__(self, profile: Profile, scratch: TemporaryDirectory[str] | None = None) -> None:
        self.profile, self._scratch = profile, scratch
        self.on_snapshot: Callable[[], None] = lambda: None
        self.worker = Worker()  # for small jobs that the user is waiting for
        self.opened = OpenedFolders(profile)
        self._publishing, self._training = threading.RLock(), threading.Lock()
        self._before_teaching: Snapshot | None = None
        taught = self._read_taught()
        no_keys = taught.keys[:0]
        untrained = Learned("", fit(Rows.join([]), taught.codes[:0], ()), no_keys)
        helpers = Helpers(
            partial(self.worker.call, terms_of),
            partial(self.worker.call, partial(recalled_segment, profile.store)),
        )
        by_model, by_rule = ModelVerdicts(untrained), RuleVerdicts(taught.rules)
        catalogue = self.opened.catalogue()
        basis = Basis(catalogue, taught, by_model, by_rule, no_keys, helpers, self._moved_keys())
        self.snapshot = Snapshot(basis)

    @staticmethod
    def sample() -> Session:
        """The sample mail with its sorted folders learned, in a profile that `shut` removes."""
        scratch = TemporaryDirectory(prefix="mailglass-sample-", ignore_cleanup_errors=True)
        session = Session(Profile(scratch.name), scratch)
        mail = os.path.join(scratch.name, SAMPLE_MAIL.name)  # a copy, as it may be moved about
        shutil.copytree(SAMPLE_MAIL, mail, copy_function=shutil.copyfile)
        session.scan(session.open(mail), Progress())
        session.learn_folders(session.snapshot.sorted_folders, Progress())
        with session.profile.store.writing() as db:
            history.clear(db)
        session.refresh()
        session._before_teaching = None
        session.retrain()
        return session

    @property
    def is_sample(self) -> bool:
        return self._scratch is not None

    def shut(self) -> None:
        self.worker.stop()
        if self._scratch:
            self._scratch.cleanup()
            return
        if not self.snapshot.stale:  # an outdated model may know mail that was forgotten since
            self.profile.learner.save()
        else:
            with suppress(MailglassError):
                spellings.trim(
                    self.profile.directory, self.profile.learner.labelled_mail()[1].words
                )
        with suppress(MailglassError), self.profile.store.writing() as db:
            lessons.drop_unused(db)
        self.profile.store.back_up(leaving=True)

    # Folders

    def load(self) -> None:
        """Bring back the model and the folders that were open, as they were last seen."""
        threading.Thread(target=self.worker.warm_up, daemon=True).start()
        with self._training:
            by_model = ModelVerdicts(self.profile.learner.learned())
            self.opened.load()
            self._publish(by_model=by_model)

    def open(self, path: str) -> str:
        """Add a folder or file, and return the root that holds it. `scan` reads the mail."""
        root = self.opened.open(path)
        self._publish()
        return root

    def close(self, root: str) -> None:
        self.opened.close(root)
        self._publish()

    def scan(self, root: str, progress: Progress) -> list[Problem]:
        """Read what is new and drop what has gone, publishing snapshots on the way."""
        due = 0.0

        def publish_now_and_then() -> None:
            nonlocal due
            if (start := time.monotonic()) >= due:
                self._publish(moved_keys=self._moved_keys())
                end = time.monotonic()
                due = end + max(_LEAST_SECONDS_BETWEEN_SNAPSHOTS, 10 * (end - start))

        try:
            return self.opened.scan(root, progress, self.worker, publish_now_and_then)
        finally:
            if self.opened.catalogue() is not self.snapshot.catalogue:
                self._publish(moved_keys=self._moved_keys())

    # Teaching. Each call is one undoable step; `retrain` brings the model up to date.

    def label(self, ids: Any, name: str | None, progress: Progress | None = None) -> Step:
        catalogue = self.snapshot.catalogue
        ids = np.asarray(ids, np.int64)
        positions = catalogue.positions_of(ids)
        name = None if name is None else self.profile.teacher.label_named(name)
        groups = {name: positions[positions >= 0]}
        recalled: dict[int, str | None] = dict.fromkeys(self._known(ids[positions < 0]), name)
        return self._label(catalogue, groups, recalled, progress or Progress())

    def learn_folders(
        self,
        labels: Mapping[str, str],
        progress: Progress | None = None,
        retired: Sequence[str] = (),
    ) -> Step:
        """Label the mail in folders, except what is labelled or was moved there by Mailglass."""
        snapshot = self.snapshot
        groups = mail_to_learn(self.profile, snapshot, labels)
        return self._label(snapshot.catalogue, groups, {}, progress or Progress(), retired)

    def teach(self, description: Phrase, **changes: Any) -> Step:
        """See `Teacher.teach`."""
        return self._taught(self.profile.teacher.teach(description, **changes))

    def replace_category(self, old: str, new: str | None, looks: Sequence[Category] = ()) -> Step:
        return self._taught(self.profile.teacher.replace_category(old, new, looks))

    def undo(self) -> Step:
        return self._taught(self.profile.teacher.undo())

    def redo(self) -> Step:
        return self._taught(self.profile.teacher.redo())

    @again_if_restored
    def refresh(self) -> bool:
        """Take in what any process has taught since the snapshot. Returns whether there was any."""
        with self._publishing:
            with self.profile.store.reading() as db:
                if history.revisions(db)[0] == self.snapshot.taught.revision:
                    return False
            self._before_teaching = self._before_teaching or self.snapshot
            taught, by_rule = self._read_taught(), self.snapshot.basis.by_rule
            if taught.rules != by_rule.rules:
                by_rule = RuleVerdicts(taught.rules)
            self.opened.follow_forgetting()
            self._publish(taught=taught, by_rule=by_rule)
        return True

    def retrain(self) -> None:
        """Fit the model to the labels, and note which verdicts have changed since they did."""
        with self._training:
            self.refresh()
            with self._publishing:
                before, self._before_teaching = self._before_teaching, None
            by_model, learned = self.snapshot.basis.by_model, self.profile.learner.learned()
            if learned is not by_model.learned:
                by_model = ModelVerdicts(learned)
                by_model.of(self.snapshot.catalogue.segments)  # the slow part, outside the lock
            with self._publishing:
                after = Snapshot(self.snapshot.basis._replace(by_model=by_model))
                self._publish(
                    by_model=by_model, changed_keys=after.keys_changed_since(before or after)
                )
                if self._before_teaching:  # taught meanwhile: the next retrain starts from here
                    self._before_teaching = self.snapshot

    # One message

    def explain(self, id_: int, against: str | None = None) -> Explanation:
        """Raises `UnreadableMail` with the reason."""
        snapshot = self.snapshot
        if copies := self.places([id_]):
            mail = self.worker.call(dissect_at, copies[0].place)
        else:
            mail = self.worker.call(partial(dissect_recalled, self.profile.store), int(id_))
        if against not in snapshot.model.labels:
            against = None
        return explain(snapshot.model, snapshot.rules, mail, against)._replace(
            label=snapshot.taught.label_of(mail.key),
            shortage=snapshot.shortage,
            overridden=frozenset(snapshot.taught.overrides),
        )

    def raw(self, id_: int) -> bytes:
        if copies := self.places([id_]):
            return self.worker.call(fetch, copies[0].place)
        raise UnreadableMail(no_longer_there())

    def places(self, ids: Any) -> list[Copy]:
        """Those of the ids that are in an open folder."""
        catalogue = self.snapshot.catalogue
        return [
            Copy(
                int(catalogue.ids[position]),
                int(catalogue.keys[position]),
                catalogue.place(position),
                *catalogue.filings[catalogue.filing[position]],
            )
            for position in catalogue.positions_of(ids).tolist()
            if position >= 0
        ]

    def _label(
        self,
        catalogue: Catalogue,
        groups: Mapping[str | None, NDArray[np.intp]],
        labels: dict[int, str | None],
        progress: Progress,
        retired: Sequence[str] = (),
    ) -> Step:
        to_read = []
        for name, positions in groups.items():
            positions = np.sort(positions[~catalogue.unreadable[positions]])
            labels |= dict.fromkeys(catalogue.keys[positions].tolist(), name)
            if name is not None:
                to_read.append(positions)
        skipped = self._keep(catalogue, np.concatenate([np.zeros(0, np.intp), *to_read]), progress)
        kept = self._known(np.fromiter(labels, np.int64, len(labels)))
        labels = {key: name for key, name in labels.items() if key in kept}
        if skipped and not labels:
            raise UnreadableMail(skipped[0][1])
        return self._taught(self.profile.teacher.label(labels, skipped, retired))

    def _keep(
        self, catalogue: Catalogue, positions: NDArray[np.intp], progress: Progress
    ) -> list[Problem]:
        """Have the profile keep the mail at these positions, unless it does already."""
        keys = catalogue.keys[positions]
        positions = positions[~np.isin(keys, list(self._known(keys)))]

        def tasks() -> Iterator[list[Place]]:
            for start in range(0, len(positions), _PLACES_A_TASK):
                progress.report(start, len(positions))
                yield [catalogue.place(at) for at in positions[start : start + _PLACES_A_TASK]]

        return self.profile.teacher.keep(in_parallel(lessons_at, tasks(), self.worker))[1]

    def _known(self, keys: NDArray[np.int64]) -> set[int]:
        with self.profile.store.reading() as db:
            return lessons.known(db, keys.tolist())

    @again_if_restored
    def _moved_keys(self) -> NDArray[np.int64]:
        return np.array(sorted(moved_keys(self.profile.store)), np.int64)

    def _read_taught(self) -> Taught:
        with self.profile.store.reading() as db:
            return read_taught(db)

    def _taught(self, step: Step) -> Step:
        self.refresh()
        return step

    def _publish(self, **changes: Any) -> None:
        with self._publishing:
            basis = self.snapshot.basis._replace(catalogue=self.opened.catalogue(), **changes)
            self.snapshot = Snapshot(basis)
        self.on_snapshot()
