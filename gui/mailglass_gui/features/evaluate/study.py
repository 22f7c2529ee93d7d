"""One question put to the labelled mail: its job while it runs, and then its answer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from mailglass.evaluation import Corpus, Evaluator, Method, corpus_of_profile
from mailglass.util import MailglassError, Phrase, Progress
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.jobs import Job


class Answer(NamedTuple):
    corpus: Corpus
    method: Method
    result: Any  # what the question returned
    refusal: Phrase | None = None  # why there is no result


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

    def start(self, method: Method, question: Callable[[Evaluator], object]) -> None:
        session = self._controller.session

        def work(progress: Progress) -> Answer:
            corpus = corpus_of_profile(session.profile, progress)
            try:
                evaluator = Evaluator(corpus, method, progress, session.worker)
            except MailglassError as error:
                return Answer(corpus, method, None, error.reason)
            return Answer(corpus, method, question(evaluator))

        self.was_started = True
        self.job = self._controller.start(self.title, work, self._take, self._executor)
        self.changed.emit()

    def cancel(self) -> None:
        if self.job:
            self.job.progress.cancel()

    def _take(self, answer: Answer) -> None:
        self.answer = answer

    def _notice_end(self) -> None:
        if self.job and self.job not in self._controller.jobs:
            self.job = None
            self.changed.emit()
