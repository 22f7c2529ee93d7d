"""One question put to the labelled mail: its job while it runs, and then its answer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from mailglass.errors import MailglassError, Phrase
from mailglass.evaluation import Bench, Corpus, Method, corpus_of_profile
from mailglass.progress import Progress
from mailglass_gui.jobs import Job
from mailglass_gui.workspace import Workspace


class Answer(NamedTuple):
    corpus: Corpus
    method: Method
    result: Any  # what the question returned
    refusal: Phrase | None = None  # why there is no result


class Study(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, title: str) -> None:
        super().__init__(workspace)
        self.title = title
        self.answer: Answer | None = None
        self.job: Job | None = None
        self.was_started = False
        self._workspace, self._lane = workspace, workspace.lane()
        workspace.jobs_changed.connect(self._notice_end)

    def start(self, method: Method, question: Callable[[Bench], object]) -> None:
        session = self._workspace.session

        def work(progress: Progress) -> Answer:
            corpus = corpus_of_profile(session.profile, progress)
            try:
                bench = Bench(corpus, method, progress, session.worker)
            except MailglassError as error:
                return Answer(corpus, method, None, error.reason)
            return Answer(corpus, method, question(bench))

        self.was_started = True
        self.job = self._workspace.start(self.title, work, self._take, self._lane)
        self.changed.emit()

    def cancel(self) -> None:
        if self.job:
            self.job.progress.cancel()

    def _take(self, answer: Answer) -> None:
        self.answer = answer

    def _notice_end(self) -> None:
        if self.job and self.job not in self._workspace.jobs:
            self.job = None
            self.changed.emit()
