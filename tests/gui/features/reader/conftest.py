"""The reader's two widgets, fed by a real profile that has learned from a little mail."""

import os
from dataclasses import replace
from email.message import EmailMessage

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QHelpEvent, QTextCursor, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel, QToolTip, QWidget

from mailglass.profile import Profile
from mailglass_gui.features.reader import MessagePane, Reader, WhyPanel

LESSONS = {
    "spam": "prize winner claim lottery cash bonus casino jackpot urgent pills 发票 优惠",
    "ham": "meeting minutes agenda review project lunch draft budget garden notes 会议 报告",
    "receipts": "invoice order total paid shipped receipt",
}


def compose(body, subject="Hello", sender="Ann <ann@example.org>", html=False, attachment=None):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, "bo@example.org", subject
    message["Date"] = "Tue, 05 Mar 2024 12:00:00 +0000"
    message.set_content(body, subtype="html" if html else "plain", cte="base64")
    if attachment:
        message.add_attachment(bytes(2500), "application", "pdf", filename=attachment)
    return message.as_bytes()


class Evaluator:
    def __init__(self, qtbot, folder):
        self.qtbot, self.folder = qtbot, folder
        self.profile = Profile(os.environ["MAILGLASS_PROFILE"])
        self.window = QWidget()
        self.reader = Reader(self.window, MessagePane(), WhyPanel())
        self.pane, self.panel = self.reader.message_pane, self.reader.why_panel
        self.panel.setFixedWidth(340)
        layout = QHBoxLayout(self.window)
        layout.addWidget(self.pane)
        layout.addWidget(self.panel)
        self.window.resize(1060, 620)
        qtbot.addWidget(self.window)
        with qtbot.waitActive(self.window):
            self.window.show()

    def learn(self, *labels):
        for label in labels:
            (self.folder / label).mkdir()
            words = LESSONS[label].split()
            for number, word in enumerate(words):
                body = " ".join((words * 2)[number : number + 5 + number % 3])
                (self.folder / label / f"{number}.eml").write_bytes(compose(body, word))
            self.profile.train(label, [str(self.folder / label)])

    def open(self, body, **parts):
        return self.open_raw(compose(body, **parts))

    def open_raw(self, raw):
        self.raw = raw
        (self.folder / "shown.eml").write_bytes(self.raw)
        return self.explain()

    def explain(self, **changes):
        (explanation,) = self.profile.explain([str(self.folder / "shown.eml")])
        self.explanation = replace(explanation, **changes)
        self.reader.show_explanation(self.explanation)
        self.settle()
        return self.explanation

    def settle(self):
        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: not self.pane.text.is_writing, timeout=30_000)

    @property
    def chosen(self):
        return self.reader.chosen and self.reader.chosen.name

    def shown_text(self):
        return self.pane.text.toPlainText()

    def bar(self, name):
        """The middle of a bar that is in sight."""
        bars = self.panel.bars
        (item,) = [item for item in bars.rows() if item.term.name == name]
        point = bars.visualItemRect(item).center()
        assert bars.viewport().rect().contains(point)
        return point

    def click_bar(self, name):
        self.click(self.panel.bars.viewport(), self.bar(name))

    def point_of(self, words, view=None):
        """The middle of some words on the screen, found by Qt's own search."""
        view = view or self.pane.text
        found = view.document().find(words)
        middle = QTextCursor(found)
        middle.setPosition((found.selectionStart() + found.selectionEnd()) // 2)
        return view.cursorRect(middle).center()

    def click(self, widget, point):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)
        self.settle()

    def click_text(self, words):
        self.click(self.pane.text.viewport(), self.point_of(words))

    def click_tab(self, tabs, index):
        self.click(tabs, tabs.tabRect(index).center())

    def hover(self, widget, point):
        """The tooltip as it reads."""
        event = QHelpEvent(QHelpEvent.Type.ToolTip, point, widget.mapToGlobal(point))
        QApplication.sendEvent(widget, event)
        document = QTextDocument()
        document.setHtml(QToolTip.text())
        QToolTip.hideText()
        return document.toPlainText().replace("\u200b", "")

    def hover_text(self, words):
        return self.hover(self.pane.text.viewport(), self.point_of(words))

    def says(self, widget):
        labels = widget.findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())


@pytest.fixture
def untrained(qtbot, tmp_path):
    return Evaluator(qtbot, tmp_path)


@pytest.fixture
def evaluator(untrained):
    untrained.learn("spam", "ham")
    return untrained
