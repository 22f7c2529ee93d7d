"""Keeping the index fresh for a watcher that has no window to do that."""

import threading
from collections.abc import Callable, Collection, Iterable

from mailglass.session import Problem, Session, watch
from mailglass.util.errors import MailglassError
from mailglass.util.progress import Progress


class Scans:
    def __init__(self, session: Session, wake: Callable[[], None]) -> None:
        self._session, self._wake = session, wake
        self._due: set[str] = set()
        self._watched: list[str] = []
        self._stop = threading.Event()
        self._reported: dict[str, list[Problem]] = {}

    def request(self, roots: Iterable[str]) -> None:
        """From any thread."""
        self._due.update(roots)
        self._wake()

    def watch(self, roots: Collection[str]) -> None:
        """Request a scan whenever the files below one of these change."""
        if list(roots) != self._watched:
            self._stop.set()
            self._watched, self._stop = list(roots), threading.Event()
            if roots:
                threading.Thread(target=self._follow, args=(self._watched, self._stop)).start()

    def run(self, progress: Progress) -> list[Problem]:
        """Scan what has been requested. Returns what cannot be read, each thing once."""
        news = []
        for root in list(self._due):
            self._due.discard(root)
            try:
                problems = self._session.scan(root, progress)
            except MailglassError as error:  # such as an unplugged drive
                problems = [(root, error.reason)]
            news += [each for each in problems if each not in self._reported.get(root, ())]
            self._reported[root] = problems
        return news

    def _follow(self, roots: list[str], stop: threading.Event) -> None:
        for changed in watch(roots, stop, at_start=True):
            self.request(changed)
