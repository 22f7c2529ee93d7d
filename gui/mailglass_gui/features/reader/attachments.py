"""Saves an attachment where the user says, after a warning if it could do harm."""

from collections.abc import Callable

from PySide6.QtWidgets import QMessageBox, QWidget

from mailglass.reading import Attachment, risk_of_file
from mailglass.util import safe_name
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.widgets import ask_to_download, plain


def ask_to_save(parent: QWidget, attachment: Attachment, save: Callable[[str], object]) -> None:
    name = safe_name(attachment.name)
    if not (risk := risk_of_file(name)):
        ask_to_download(parent, name, save)
        return
    advice = tr("Save it only if you expected it and trust the sender.")
    box = plain.confirm(
        parent,
        tr("Save attachment"),
        f"{tr_phrase(risk)}\n\n{advice}",
        tr("Save anyway"),
        lambda: ask_to_download(parent, name, save),
    )
    box.setIcon(QMessageBox.Icon.Warning)
