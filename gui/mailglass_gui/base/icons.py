"""Line icons that take their colour from the theme each time they are drawn."""

from collections.abc import Callable
from functools import cache, lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from mailglass.util import RESOURCES
from mailglass_gui.base import theme

_FOLDER = RESOURCES / "icons"
_LABEL_SHAPES = {"spam": "spam", "ham": "good", "unsure": "unsure", None: "unsure"}


@cache
def icon(name: str, tint: str | None = None) -> QIcon:
    """Load a bundled icon, in the `theme.Colors` field that `tint` names or else as text."""
    return QIcon(_TintedIcon(name, lambda: getattr(theme.colors(), tint or "text")))


@cache
def label_icon(label: str | None) -> QIcon:
    return QIcon(_TintedIcon(_LABEL_SHAPES.get(label, "label"), lambda: theme.label_color(label)))


@cache
def app_icon() -> QIcon:
    return QIcon(str(_FOLDER / "mailglass.svg"))


@lru_cache(maxsize=512)
def _render(name: str, color: str, side: int, scale: float) -> QPixmap:
    drawing = (_FOLDER / f"{name}.svg").read_bytes().replace(b"currentColor", color.encode())
    pixmap = QPixmap(QSize(side, side) * scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing).render(painter)
    pixmap.setDevicePixelRatio(scale)
    return pixmap


class _TintedIcon(QIconEngine):
    def __init__(self, name: str, ink: Callable[[], QColor]) -> None:
        super().__init__()
        self._name = name
        self._ink = ink

    def clone(self) -> QIconEngine:
        return _TintedIcon(self._name, self._ink)

    def scaledPixmap(
        self, size: QSize, mode: QIcon.Mode, state: QIcon.State, scale: float
    ) -> QPixmap:
        color = self._ink()
        if mode == QIcon.Mode.Disabled:
            color = theme.blend(theme.colors().text, theme.colors().window, 0.35)
        elif mode == QIcon.Mode.Selected:
            color = QColor("white")
        side = max(1, min(size.width(), size.height()))
        return QPixmap(_render(self._name, color.name(), side, scale))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return self.scaledPixmap(size, mode, state, 1.0)

    def actualSize(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QSize:
        side = min(size.width(), size.height())
        return QSize(side, side)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        scale = painter.device().devicePixelRatioF()
        painter.drawPixmap(rect, self.scaledPixmap(rect.size(), mode, state, scale))
