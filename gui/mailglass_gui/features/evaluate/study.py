"""One question put to the labelled mail: its job while it runs, and then its answer."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QObject, Signal

from mailglass.evaluation import Corpus, Evaluator, Experiment, Method, corpus_of_profile
from mailglass.session import Problem
from mailglass.util import MailglassError, Phrase, Progress
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.jobs import Job


class FolderTest(NamedTuple):
    path: str
    experiment: Experiment


class Answer(NamedTuple):
    corpus: Corpus
    method: Method
    result: Any  # what the question returned
    refusal: Phrase | None = None  # why there is no result
    folder: FolderTest | None = None  # in place of the profile's labels
    problems: Sequence[Problem] = ()  # the folder's files that were left out


class Study(QObject):
    changed = Signal()

    def __init__(self, controller: SessionController, title: str) -> None:
        super().__init__(controller)
        self.title = title
        self.answer: Answer | None = None
        self.job: Job | None = None
        self.was_started = False
        self._controller, self._executor = controller, controller.executor()
        controller.jobs_changed.connect(self._notice_end)

    def start(
        self, method: Method, question: Callable[[Evaluator], object], folder: FolderTest | None
    ) -> None:
        session = self._controller.session

        def work(progress: Progress) -> Answer:
            problems: list[Problem] = []
            if folder:
                corpus = folder.experiment.corpus(
                    folder.path, lambda *problem: problems.append(problem), progress, session.worker
                )
            else:
                corpus = corpus_of_profile(session.profile, progress)
                _, which = session.snapshot.catalogue.holding(corpus.keys)
                corpus = corpus._replace(copies=len(which) - len(np.unique(which)))
            try:
                evaluator = Evaluator(corpus, method, progress, session.worker)
            except MailglassError as error:
                return Answer(corpus, method, None, error.reason, folder, problems)
            return Answer(corpus, method, question(evaluator), None, folder, problems)

        def take(answer: Answer) -> None:
            if self.job is job:
                self.answer = answer

        self.was_started = True
        self.job = job = self._controller.start(self.title, work, take, self._executor)
        self.changed.emit()

    def cancel(self) -> None:
        if self.job:
            self.job.progress.cancel()

    def forget(self) -> None:
        """Drop the answer, and any that is on its way: it is about other mail."""
        self.cancel()
        self.answer, self.job, self.was_started = None, None, False

    def _notice_end(self) -> None:
        if self.job and self.job not in self._controller.jobs:
            self.job = None
            self.changed.emit()
