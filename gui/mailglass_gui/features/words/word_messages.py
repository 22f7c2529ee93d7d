"""Messages that have to do with a word. They are labelled here as in the Mail page's list."""

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from mailglass.session import Listing
from mailglass.words import WhatIf
from mailglass_gui.base import theme
from mailglass_gui.base.figures import percent, signed
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.commands import Commands
from mailglass_gui.widgets import ContextMenu, Index, draw_elided, is_enter
from mailglass_gui.widgets.messages import PADDING, Column, MessageModel, MessageTable
from mailglass_gui.widgets.plain import tooltip

_Role = Qt.ItemDataRole
_PULL, _OUTCOME = Column.CONFIDENCE, Column.DATE  # a narrow list has no room for those two


class _Outcomes(MessageModel):
    def __init__(self) -> None:
        super().__init__()
        self.what_if: WhatIf | None = None
        self.outcome_title = ""

    def heading(self, column: int, role: int) -> object:
        own: dict[int, str] = {_PULL: tr("Pull here"), _OUTCOME: self.outcome_title}
        title = super().heading(column, role)
        return title and own.get(column, title)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        usual = super().data(index, role)
        if usual is None or index.column() not in (_PULL, _OUTCOME) or not self.what_if:
            return usual
        if index.column() == _PULL:
            if role == _Role.ToolTipRole or not self.what_if.pulls:
                return None
            return signed(self.what_if.pulls[index.row()])
        verdict, best, probability = self.what_if.outcome(index.row())
        likeliest = f"{percent(probability)} {tr_label(best)}"
        if role == _Role.ToolTipRole:
            return tooltip(likeliest)
        return likeliest if verdict == best else tr_label(verdict)


class _OutcomePainter(QStyledItemDelegate):
    def __init__(self, outcomes: _Outcomes) -> None:
        super().__init__(outcomes)
        self._outcomes = outcomes

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if what_if := self._outcomes.what_if:
            verdict = what_if.outcome(index.row()).verdict
            is_pull = index.column() == _PULL
            painter.save()
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(option.rect, theme.colors().selection)
            painter.setPen(theme.colors().text if is_pull else theme.label_color(verdict))
            room = QRectF(option.rect.adjusted(PADDING, 0, 0, 0))
            draw_elided(painter, room, Qt.AlignmentFlag.AlignLeft, index.data())
            painter.restore()


class WordMessages(MessageTable):
    opened = Signal()

    def __init__(self, commands: Commands) -> None:
        outcomes = _Outcomes()
        super().__init__(outcomes, is_brief=True)
        self.outcomes, self._commands = outcomes, commands
        for own in (_PULL, _OUTCOME):
            self.setItemDelegateForColumn(own, _OutcomePainter(outcomes))
        self.setColumnWidth(
            _PULL, self.fontMetrics().horizontalAdvance(tr("Pull here")) + 2 * PADDING
        )
        self.setColumnWidth(_OUTCOME, self.columnWidth(Column.VERDICT))
        self.horizontalHeader().setSortIndicatorShown(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._pop_up)
        self.doubleClicked.connect(self.opened)
        self.selection_changed.connect(commands.refresh)

    def show_messages(self, shown: Listing | WhatIf, outcome_title: str, *, afresh: bool) -> None:
        what_if, listing = (shown, shown.listing) if isinstance(shown, WhatIf) else (None, shown)
        self.outcomes.what_if, self.outcomes.outcome_title = what_if, outcome_title
        self.setColumnHidden(Column.SENDER, what_if is not None)
        self.setColumnHidden(_PULL, not (what_if and what_if.pulls))
        self.setColumnHidden(_OUTCOME, what_if is None)
        before = self.messages.listing
        if afresh or before is None:
            self.reset_listing(listing)
        else:
            self.update_listing(listing, listing.positions_of(before.ids))
        if self.isColumnHidden(_PULL):
            self.setColumnWidth(_OUTCOME, self.columnWidth(Column.VERDICT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def _pop_up(self, point: QPoint) -> None:
        menu = ContextMenu(self)
        self._commands.fill_context_menu(menu)
        for action in menu.actions():
            if not action.isEnabled():
                menu.removeAction(action)
        menu.addSeparator()
        menu.addAction(icon("mail"), tr("Read in Mail"), self.opened.emit)
        menu.popup(self.viewport().mapToGlobal(point))
