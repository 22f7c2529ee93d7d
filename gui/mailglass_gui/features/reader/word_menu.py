"""The context menu of a word, wherever it is shown."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from mailglass.session import Explanation
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.reader import pulls
from mailglass_gui.widgets import plain


def add_word_actions(menu: QMenu, name: str, term: str, word_opened: SignalInstance) -> QMenu:
    """`name` is what the user sees, and `term` what the Words page opens."""
    title = plain.menu_text(tr("Inspect “{word}”", word=plain.shortened(name, 40)))
    menu.addAction(icon("words"), title, lambda: word_opened.emit(term))
    menu.addAction(tr("Copy word"), lambda: QGuiApplication.clipboard().setText(name))
    return menu


def add_clue_actions(
    menu: QMenu, explanation: Explanation, clue: int, word_opened: SignalInstance
) -> QMenu:
    found = explanation.clues[clue]
    term = explanation.words[pulls.main_term(explanation, found)].word
    return add_word_actions(menu, pulls.name_of(found), term, word_opened)
