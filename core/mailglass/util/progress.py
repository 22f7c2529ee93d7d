"""How long jobs report their progress and learn that they were cancelled."""

import threading
from collections.abc import Callable

from mailglass.util.errors import Cancelled


class Progress:
    def __init__(
        self,
        listener: Callable[[int, int], None] | None = None,
        pause: Callable[[], None] = lambda: None,
    ) -> None:
        """`pause` may hold the job up at a check, for something more urgent."""
        self._listener, self._pause = listener, pause
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def check(self) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        self._pause()

    def report(self, done: int, total: int = 0) -> None:
        """Tell the listener, or raise `Cancelled`. A total of 0 is not known yet."""
        self.check()
        if self._listener:
            self._listener(done, total)
