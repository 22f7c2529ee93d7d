"""Buttons, headings, pictures, tabs and menus."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton, QTabBar, QToolButton, QWidget

from mailglass_gui.base import theme
from mailglass_gui.widgets.painting import fill_rounded
from mailglass_gui.widgets.plain import PlainLabel, menu_text


def button(text: str, run: Callable[[], object], icon: QIcon | None = None) -> QPushButton:
    made = QPushButton(menu_text(text))
    made.setAccessibleName(text)
    if icon:
        made.setIcon(icon)
    made.clicked.connect(lambda: run())
    return made


def flat_button(text: str, run: Callable[[], object], icon: QIcon | None = None) -> QToolButton:
    made = QToolButton(autoRaise=True)
    made.setText(menu_text(text))
    if icon:
        made.setIcon(icon)
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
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


class OutlinedMenu(QMenu):
    """A menu with its own outline: on Linux, Qt's is lost against dark content."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if sys.platform == "linux" and theme.colors().dark:
            with QPainter(self) as painter:
                painter.setPen(theme.blend(theme.colors().muted, theme.colors().border, 0.3))
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))


class ContextMenu(OutlinedMenu):
    """A pop-up menu that deletes itself when closed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
