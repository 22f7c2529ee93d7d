"""Asks for the labels that automatic moving lacks, before it is first turned on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox, QWidget

from mailglass.session import Readiness, describe_lacking
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import column
from mailglass_gui.widgets.plain import PlainLabel
from mailglass_gui.widgets.tab_order import Dialog

_Role = QDialogButtonBox.ButtonRole


class _Question(Dialog):
    def __init__(self, parent: QWidget, text: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Automatic moving"))
        self._box = QDialogButtonBox()
        words = PlainLabel(text, wrap=True)
        self.setLayout(column(words, self._box, spacing=16, inset=(18, 18, 18, 14)))
        self.setMinimumWidth(460)

    def buttons(self) -> list[QAbstractButton]:
        return list(self._box.buttons())

    def add_answer(self, text: str, role: _Role, run: Callable[[], object]) -> None:
        """The last one added is the default."""
        answer = self._box.addButton(text, role)
        answer.clicked.connect(self.reject)
        answer.clicked.connect(lambda: run())
        answer.setDefault(True)
        answer.setFocus()


def ask_for_labels(
    parent: QWidget, controller: SessionController, readiness: Readiness, go_on: Callable[[], None]
) -> None:
    question = _Question(parent, tr_phrase(describe_lacking(readiness)))
    question.add_answer(tr("Turn on anyway…"), _Role.DestructiveRole, go_on)
    question.add_answer(tr("Cancel"), _Role.RejectRole, lambda: None)
    if keys := readiness.to_label:
        show = partial(controller.show_messages, keys, tr("Verdicts to check"))
        question.add_answer(tr("Label them"), _Role.AcceptRole, show)
    question.open()
