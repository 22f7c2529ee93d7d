"""The context menu of a word, wherever it is shown."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.widgets import plain


def add_word_actions(menu: QMenu, word: str, word_opened: SignalInstance) -> QMenu:
    title = plain.menu_text(tr("Inspect “{word}”", word=plain.shortened(word, 40)))
    menu.addAction(icon("words"), title, lambda: word_opened.emit(word))
    menu.addAction(tr("Copy word"), lambda: QGuiApplication.clipboard().setText(word))
    return menu
