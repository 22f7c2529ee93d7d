"""A real window on real mail, and a user who works it by mouse and keyboard."""

import os
import random

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mailglass_gui.base import language
from mailglass_gui.shell.jobs import sharing_with_workers

WORDS = {
    "spam": "prize winner claim lottery cash bonus casino jackpot urgent pills cheap discount",
    "ham": "meeting minutes agenda review project lunch draft budget schedule garden notes train",
}


def pytest_collection_modifyitems(items):
    """The offscreen platform warns of each thing that it cannot do for a real window."""
    for item in items:
        item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support", extend=True))


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever this system speaks, and whatever an earlier test chose."""
    monkeypatch.setattr(QLocale, "system", QLocale.c)
    yield
    language.use(language.ENGLISH)


def write_message(path, subject, body, sender="Ann <ann@example.org>", day=1):
    path.parent.mkdir(parents=True, exist_ok=True)
    date = f"{day % 28 + 1} {('Jan', 'Feb', 'Mar', 'Apr')[day // 28]} 2024 09:30:00 +0000"
    text = f"From: {sender}\nSubject: {subject}\nDate: {date}\n"
    text += f"Content-Type: text/plain; charset=utf-8\n\n{body}\n"
    path.write_text(text, encoding="utf-8")


@pytest.fixture
def write_mail():
    return write_message


@pytest.fixture
def mail(tmp_path):
    """10 sorted spam, 10 sorted good, and an inbox with 20 of each kind, newest last."""
    chance, root, day = random.Random(1), tmp_path / "mail", 0
    for folder, count in (("{kind}", 10), ("inbox", 20)):
        for number in range(count):
            for kind, words in WORDS.items():
                day += 1
                filler = [f"filler{chance.choice('abcdefgh')}{letter}" for letter in "uvwxyz"]
                write_message(
                    root / folder.format(kind=kind) / f"{kind}{number}.eml",
                    f"{words.split()[number % 12]} {day}",
                    " ".join(chance.sample(words.split(), 7) + filler),
                    f"Sender {day} <sender{day}@{kind}.example>",
                    day,
                )
    return root


class User:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.window = None

    session_view = property(lambda self: self.window.session_view)
    controller = property(lambda self: self.session_view.controller)
    snapshot = property(lambda self: self.controller.snapshot)
    page = property(lambda self: self.session_view.mail)
    table = property(lambda self: self.page.table)

    def start(self, *paths):
        """Start Mailglass, or quit it and start it again."""
        from mailglass.profile import Profile
        from mailglass.session.session import Session
        from mailglass_gui.app.window import MainWindow

        self.quit()
        session = Session(Profile(os.environ["MAILGLASS_PROFILE"]))
        paths = list(map(str, paths))
        self.window = MainWindow(session, paths)
        self.window.resize(1280, 720)
        with self.qtbot.waitActive(self.window):
            self.window.show()
        self.wait()

    def quit(self):
        if self.window:
            self.window.close()
            self.window.deleteLater()
            self.window = None

    def wait(self, until=lambda: True):
        self.qtbot.waitUntil(lambda: not self.controller.busy and bool(until()), timeout=30_000)

    def press(self, keys, modifier=Qt.KeyboardModifier.NoModifier):
        """Type letters, or press one `Qt.Key`, without waiting for anything."""
        for key in keys if isinstance(keys, str) else [keys]:
            QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)

    def click(self, widget):
        assert widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.wait()

    def click_item(self, view, rect, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, modifier, rect.center())
        self.wait()

    def click_row(self, position, modifier=Qt.KeyboardModifier.NoModifier):
        index = self.table.messages.index(position, 3)
        self.table.scrollTo(index)
        self.click_item(self.table, self.table.visualRect(index), modifier)

    def click_tool(self, name):
        self.click(
            self.session_view.toolbar.widgetForAction(self.session_view.commands.action(name))
        )

    def choose(self, name):
        """Choose a command from its menu."""
        action = self.session_view.commands.action(name)
        assert action.isEnabled()
        action.trigger()
        self.wait()

    def speak(self, choice):
        before = self.session_view
        self.choose(f"language:{choice}")
        self.wait(lambda: self.session_view is not before and self.session_view.folders.ready)

    def visit(self, title):
        sidebar = self.page.sidebar
        (item,) = [item for item in sidebar.rows.values() if item.text(0) == title]
        self.click_item(sidebar, sidebar.visualItemRect(item))

    def dialog(self):
        (dialog,) = [w for w in QApplication.topLevelWidgets() if w.isVisible() and w.isModal()]
        return dialog

    def close_dialog(self):
        QTest.keyClick(self.dialog(), Qt.Key.Key_Escape)
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()

    def rows(self):
        return [self.table.messages.row(at) for at in range(self.table.messages.count)]

    def labels(self):
        """Subject to label, for the labelled messages in the list."""
        return {row.subject: row.label for row in self.rows() if row.label}


@pytest.fixture
def user(qtbot, monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE", "APPDATA"):  # where the Open page looks for mail
        monkeypatch.setenv(name, str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    with sharing_with_workers():
        user = User(qtbot)
        yield user
        user.quit()


@pytest.fixture
def trained(user, mail):
    """The user has opened `mail`, learned its sorted folders and gone to the inbox."""
    user.start(mail)
    user.choose("learn_folders")
    user.visit("inbox")
    return user
