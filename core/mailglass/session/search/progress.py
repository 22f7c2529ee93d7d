"""How far a search has got."""

from collections.abc import Callable

from mailglass.util.progress import Progress


class SearchProgress(Progress):
    """Counts the messages that a search has to read. Any thread may look at the numbers."""

    def __init__(self, pause: Callable[[], None] = lambda: None) -> None:
        super().__init__(self._note, pause)
        self.done = self.total = 0
        self.unreadable = 0  # these may match, but are left out

    def _note(self, done: int, total: int) -> None:
        self.done, self.total = done, total
