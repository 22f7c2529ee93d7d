"""Times the Words page at a million words: python -m tests.benchmarks.words"""

import os
import random
import string
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from mailglass import Profile
from mailglass.session.session import Session
from mailglass_gui.app.window import MainWindow
from mailglass_gui.base import theme
from mailglass_gui.shell.jobs import sharing_with_workers
from tests.mail import mbox, message

MESSAGES, OWN_WORDS, SHARED_WORDS = 10_000, 92, 40


def labelled_profile(folder):
    chance, profile = random.Random(1), Profile(folder / "profile")

    def words(count):
        return ["".join(chance.choices(string.ascii_lowercase, k=8)) for _ in range(count)]

    shared = words(5000)
    for label, common in (("spam", shared[:3500]), ("ham", shared[1500:])):
        bodies = (
            chance.sample(common, SHARED_WORDS) + words(OWN_WORDS) for _ in range(MESSAGES // 2)
        )
        (folder / label).write_bytes(mbox(message(body[0], " ".join(body)) for body in bodies))
        profile.train(label, folder / label)
    return profile


def measure(window, name, act):
    """The processor time of the window's thread is what a user feels as a stall."""
    began, longest = time.perf_counter(), 0.0
    turn = act
    while turn is act or window.session_view.controller.busy:
        start = time.thread_time()
        turn()
        QApplication.processEvents()
        longest, turn = max(longest, time.thread_time() - start), lambda: time.sleep(0.002)
    print(f"{name:24} {time.perf_counter() - began:6.2f} s, longest turn {longest * 1000:4.0f} ms")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    theme.install()
    with tempfile.TemporaryDirectory() as scratch, sharing_with_workers():
        window = MainWindow(Session(labelled_profile(Path(scratch))))
        measure(window, "start", window.show)
        measure(window, "first listing", lambda: window.session_view.pages.open("words"))
        page = window.session_view.pages.currentWidget()
        print(f"{len(page.vocabulary):,} words")
        for name, act in {
            "sort by word": lambda: page.list.sort_by(0),
            "sort by log P": lambda: page.list.sort_by(5),
            "go to the last word": lambda: page.list.mark(len(page.vocabulary) - 1),
            "search for e": lambda: page.filters.search_for("e"),
            "search for abc": lambda: page.filters.search_for("abc"),
            "chart of the strongest": lambda: page.tabs.setCurrentIndex(1),
            "chart of frequency": lambda: page.tabs.setCurrentIndex(2),
        }.items():
            measure(window, name, act)
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
