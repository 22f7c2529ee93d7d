"""Small pieces that the window's pages share."""

import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QHeaderView,
    QMenu,
    QPushButton,
    QSplitter,
    QSplitterHandle,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mailglass_gui import theme
from mailglass_gui.i18n import tr
from mailglass_gui.plain import PlainLabel, menu_text, tooltip


class Offer(NamedTuple):
    """A button that says what to do next."""

    text: str
    run: Callable[[], object]


class Advice(NamedTuple):
    icon: QIcon
    text: str
    title: str = ""
    offers: Sequence[Offer] = ()


def button(text: str, run: Callable[[], object], icon: QIcon | None = None) -> QPushButton:
    made = QPushButton(menu_text(text))
    made.setAccessibleName(text)
    if icon:
        made.setIcon(icon)
    made.clicked.connect(lambda: run())
    return made


def heading(text: str = "", scale: float = 1.2) -> PlainLabel:
    label = PlainLabel(text)
    label.setFont(theme.scaled_font(label.font(), scale, bold=True))
    return label


class Picture(QWidget):
    """An icon that follows the theme and the screen's scale, as a label's pixmap would not."""

    def __init__(self, side: int, icon: QIcon | None = None) -> None:
        super().__init__()
        self._icon = icon or QIcon()
        self.setFixedSize(QSize(side, side))

    def set_icon(self, icon: QIcon) -> None:
        self._icon = icon
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


class OfferRow(QWidget):
    """Keeps its buttons while their texts stay, so that a refresh never swallows a click."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self._offers: Sequence[Offer] = ()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)

    def set_offers(self, offers: Sequence[Offer]) -> None:
        before, self._offers = self._offers, offers
        if [offer.text for offer in before] == [offer.text for offer in offers]:
            return
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons = [self._button(at) for at in range(len(offers))]

    def _button(self, at: int) -> QPushButton:
        made = button(self._offers[at].text, lambda: self._offers[at].run())
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._row.addWidget(made)
        return made


class Banner(QWidget):
    """A strip of advice, hidden while there is none."""

    def __init__(self) -> None:
        super().__init__()
        self._picture = Picture(18)
        self.text = PlainLabel(wrap=True)
        self.offers = OfferRow()
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 7, 10, 7)
        row.setSpacing(10)
        row.addWidget(self._picture)
        row.addWidget(self.text, 1)
        row.addWidget(self.offers)
        self.hide()

    def advise(self, advice: Advice | None) -> None:
        if advice:
            self._picture.set_icon(advice.icon)
            self.text.setText(advice.text)
            self.offers.set_offers(advice.offers)
        self.setVisible(advice is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colors().notice)


class Sheet(QWidget):
    """A panel with the background of content rather than of the window."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colors().base)


class EmptyState(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self._picture = Picture(36)
        self.title = heading()
        self.text = PlainLabel(muted=True, wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.offers = OfferRow()
        column = QVBoxLayout(self)
        column.setContentsMargins(60, 8, 60, 8)
        column.addStretch()
        column.addWidget(self._picture, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.title, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.text)
        column.addWidget(self.offers, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()

    def advise(self, advice: Advice) -> None:
        self._picture.set_icon(advice.icon)
        self.title.setText(advice.title)
        self.text.setText(advice.text)
        self.offers.set_offers(advice.offers)


class OutlinedMenu(QMenu):
    """On Linux, Qt's own outline is lost against dark content."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if sys.platform == "linux" and theme.colors().dark:
            with QPainter(self) as painter:
                painter.setPen(theme.blend(theme.colors().muted, theme.colors().border, 0.3))
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))


class _Hairline(QSplitterHandle):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.contentsRect(), theme.colors().border)


class Splitter(QSplitter):
    """`panes` pairs each widget with its first size and its share of any further room."""

    def __init__(self, direction: Qt.Orientation, *panes: tuple[QWidget, int, int]) -> None:
        super().__init__(direction)
        self.setHandleWidth(1)
        self.setChildrenCollapsible(False)
        for at, (widget, _, stretch) in enumerate(panes):
            self.addWidget(widget)
            self.setStretchFactor(at, stretch)
        self._first_sizes = [size for _, size, _ in panes]

    def resize_panes(self, sizes: list[int]) -> None:
        self._first_sizes = [] if self.isVisible() else sizes
        self.setSizes(sizes)

    def showEvent(self, event: QShowEvent) -> None:
        """Sizes set before the splitter has its own would be bent by the panes' minimums."""
        super().showEvent(event)
        if self._first_sizes:
            self.resize_panes(self._first_sizes)

    def createHandle(self) -> QSplitterHandle:
        return _Hairline(self.orientation(), self)


class TableDialog(QDialog):
    """A sentence, a short table and a Close button. It deletes itself when closed."""

    def __init__(self, parent: QWidget, title: str, text: str, columns: list[str]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.resize(640, 420)
        self.table = QTreeWidget()
        self.table.setAccessibleName(title)
        self.table.setHeaderLabels(columns)
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.setStyleSheet("QTreeView::item { padding: 3px 6px }")
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.buttons = QDialogButtonBox()
        self.buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.rejected.connect(self.reject)
        self.text = PlainLabel(text, wrap=True)
        self.column = QVBoxLayout(self)
        self.column.setSpacing(10)
        for part in (self.text, self.table, self.buttons):
            self.column.addWidget(part)

    def add_row(self, *cells: str) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self.table, list(cells))
        for column, cell in enumerate(cells):
            item.setToolTip(column, tooltip(cell))
        return item
