"""Small pieces that the message pane and the why panel share."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLayout,
    QSizePolicy,
    QStackedWidget,
    QTabBar,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from mailglass_gui import theme
from mailglass_gui.icons import icon
from mailglass_gui.plain import PlainLabel
from mailglass_gui.widgets import Advice, EmptyState, Sheet

MARGIN = 14


def column(*items: QWidget | QLayout, spacing: int = 0, inset: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, inset)


def row(*items: QWidget | QLayout, spacing: int = 0, inset: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, inset)


def _filled(
    layout: QBoxLayout, items: tuple[QWidget | QLayout, ...], spacing: int, inset: int
) -> QBoxLayout:
    layout.setContentsMargins(inset, 0, inset, 0)
    layout.setSpacing(spacing)
    for item in items:
        if isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)
    return layout


def indented(table: QWidget) -> QWidget:
    """Lines a table's first column up with the text above it."""
    page = QWidget()
    page.setLayout(layout := row(table))
    layout.setContentsMargins(MARGIN - 4, 0, 0, 0)
    return page


class Divider(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colors().border)


def keep_narrow(label: PlainLabel) -> PlainLabel:
    """So that a long word from mail cannot widen the panel."""
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label


class Panel(QStackedWidget):
    """Content, or in its place a notice of why there is none."""

    def __init__(self, name: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.notice, self.content = EmptyState(), Sheet()
        keep_narrow(self.notice.text)
        self.addWidget(self.notice)
        self.addWidget(self.content)

    def show_content(self) -> None:
        """Call it once the content is filled in."""
        self.setCurrentWidget(self.content)
        # Left to the event loop, nested layouts settle a level at a time, and the text jumps.
        for layout in reversed(self.content.findChildren(QLayout)):
            layout.activate()

    def show_notice(self, icon_name: str, title: str, text: str) -> None:
        self.notice.advise(Advice(icon(icon_name, "muted"), text, title))
        self.setCurrentWidget(self.notice)


class FlatTabs(QTabBar):
    """Underlined words, which take less room than the platform's tabs."""

    def __init__(self, name: str, *titles: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setExpanding(False)
        self.setUsesScrollButtons(False)
        for title in titles:
            self.addTab(title)

    def tabSizeHint(self, index: int) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self.tabText(index)) + 20, metrics.height() + 10)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in filter(self.isTabVisible, range(self.count())):
                rect, current = self.tabRect(index), index == self.currentIndex()
                if current:
                    if self.hasFocus():
                        fill_rounded(painter, QRectF(rect), colors.selection, 4)
                    line = QRectF(rect.left() + 8, rect.bottom() - 1, rect.width() - 16, 2)
                    fill_rounded(painter, line, colors.accent, 1)
                painter.setPen(colors.text if current else colors.muted)
                painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self.tabText(index))


class PlainTable(QTableView):
    """Whole rows without a grid. Tab leaves it."""

    row_opened = Signal(int)  # by double click or Enter; `activated` differs between platforms

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.doubleClicked.connect(lambda index: self.row_opened.emit(index.row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.currentIndex().isValid():
            self.row_opened.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def fill_rounded(painter: QPainter, rect: QRectF, color: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawRoundedRect(rect, radius, radius)


def draw_elided(painter: QPainter, rect: QRectF, alignment: Qt.AlignmentFlag, text: str) -> None:
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, alignment | Qt.AlignmentFlag.AlignVCenter, fitting)
