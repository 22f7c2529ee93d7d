"""Asks for the labels that automatic moving lacks, before it is first turned on."""

from collections.abc import Callable

from PySide6.QtWidgets import QMessageBox, QWidget

from mailglass.session import Readiness, describe_lacking
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets.plain import message_box


def ask_for_labels(
    parent: QWidget, controller: SessionController, readiness: Readiness, go_on: Callable[[], None]
) -> None:
    text, role = tr_phrase(describe_lacking(readiness)), QMessageBox.ButtonRole
    box = message_box(parent, tr("Automatic moving"), text, icon=QMessageBox.Icon.Information)
    box.addButton(tr("Turn on anyway…"), role.DestructiveRole).clicked.connect(lambda: go_on())
    box.setDefaultButton(box.addButton(tr("Cancel"), role.RejectRole))
    if keys := readiness.to_label:
        box.setDefaultButton(label := box.addButton(tr("Label them"), role.AcceptRole))
        title = tr("Labels for automatic moving")
        label.clicked.connect(lambda: controller.show_messages(keys, title))
    box.open()
