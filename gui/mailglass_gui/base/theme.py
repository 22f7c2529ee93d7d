"""Light and dark colours. Widgets read them as they paint, so they follow a change of theme."""

import zlib
from collections.abc import Mapping
from functools import cache
from string import Template
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

Mode = Literal["system", "light", "dark"]


class Colors(NamedTuple):
    """A theme's colours. Inks meet WCAG AA on every ground, from `window` to `success`."""

    dark: bool
    window: QColor
    base: QColor
    selection: QColor
    notice: QColor  # behind a warning
    offer: QColor
    success: QColor
    green: QColor
    border: QColor
    highlight: QColor  # behind white text
    text: QColor
    muted: QColor
    accent: QColor
    orange: QColor
    blue: QColor
    unsure: QColor
    warning: QColor
    orange_fill: QColor  # for bars and tints, not for text
    blue_fill: QColor
    outline: QColor  # of controls, not for text


_LIGHT_AND_DARK = {
    "window": ("#f3f4f6", "#25282e"),
    "base": ("#ffffff", "#1b1d22"),
    "selection": ("#e0e7f1", "#323c4c"),
    "notice": ("#fdf4dc", "#3a3423"),
    "offer": ("#e9f1fc", "#223044"),
    "success": ("#e5f5e9", "#20372a"),
    "green": ("#1a7038", "#6fd08c"),
    "border": ("#d5d9e0", "#3d424b"),
    "highlight": ("#44618c", "#4a6a9b"),
    "text": ("#1c2128", "#e8eaee"),
    "muted": ("#59626e", "#a6aeba"),
    "accent": ("#3a5684", "#a3bde8"),
    "orange": ("#a84700", "#ffa45c"),
    "blue": ("#0b62b8", "#74b9ff"),
    "unsure": ("#5d6270", "#b0b4c0"),
    "warning": ("#b3261e", "#ff9a92"),
    "orange_fill": ("#e06c00", "#ee8330"),
    "blue_fill": ("#2b86e0", "#4599ec"),
    "outline": ("#848b95", "#747b86"),
}
LIGHT, DARK = (
    Colors(dark, **{name: QColor(pair[dark]) for name, pair in _LIGHT_AND_DARK.items()})
    for dark in (False, True)
)

# For labels beyond spam and ham: each hue's ink in the light and in the dark theme.
HUES = {
    "green": ("#1a7038", "#6fd08c"),
    "purple": ("#7b3fb8", "#c9a4f7"),
    "teal": ("#006d75", "#55cfd4"),
    "pink": ("#b0276f", "#f799c8"),
    "olive": ("#6b6400", "#cfc655"),
    "indigo": ("#4a4fc4", "#aab0ff"),
    "brown": ("#80553a", "#d6ae90"),
    "red": ("#b52b35", "#ff9aa0"),
}

_HEADINGS = """
QHeaderView { background: $base }
QHeaderView::section {
    background: $base; color: $muted; padding: 4px 6px; border: 0; border-bottom: 1px solid $border
}
"""
_FUSION_TRIMMINGS = """
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0 }
QToolTip { background: $base; color: $text; border: 1px solid $outline; padding: 5px }
QScrollBar { background: $base; border: 0 }
QScrollBar:vertical { width: 12px }
QScrollBar:horizontal { height: 12px }
QScrollBar::handle { background: $outline; border-radius: 3px; margin: 3px }
QScrollBar::handle:vertical { min-height: 32px }
QScrollBar::handle:horizontal { min-width: 32px }
QScrollBar::handle:hover { background: $muted }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0 }
QScrollBar::add-page, QScrollBar::sub-page { background: none }
"""
# Fusion's own outline of a box is faint in a light window, and lost in a dark one.
_FUSION_BOXES = """
QCheckBox::indicator:unchecked, QAbstractItemView::indicator:unchecked {
    width: 12px; height: 12px; background: $base; border: 1px solid $outline
}
QRadioButton::indicator {
    width: 12px; height: 12px; background: $base; border: 1px solid $outline; border-radius: 7px
}
QRadioButton::indicator:checked { width: 6px; height: 6px; border: 4px solid $accent }
QLineEdit { background: $base; border: 1px solid $outline; border-radius: 3px; padding: 3px }
QLineEdit:focus { border-color: $accent }
QLineEdit:disabled { border-color: $border }
"""

_SCHEMES = {
    "system": Qt.ColorScheme.Unknown,
    "light": Qt.ColorScheme.Light,
    "dark": Qt.ColorScheme.Dark,
}


class _Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.mode: Mode = "system"
        self.colors = LIGHT
        self.sheet = ""
        self.hues: dict[str, str] = {}
        if QApplication.style().name() == "windowsvista":  # of Windows 10: it has no dark controls
            QApplication.setStyle("fusion")
        self._is_native = QApplication.style().name() != "fusion"

    def apply(self) -> None:
        QApplication.setPalette(QPalette())  # forget ours, to see the platform's
        platform_is_dark = QApplication.palette().window().color().lightness() < 128
        scheme = _SCHEMES[self.mode]
        if scheme == Qt.ColorScheme.Unknown:
            scheme = QApplication.styleHints().colorScheme()
        unknown = scheme == Qt.ColorScheme.Unknown
        dark = platform_is_dark if unknown else scheme == Qt.ColorScheme.Dark
        self.colors = DARK if dark else LIGHT
        # Native styles draw with their own palette; Fusion has no look of its own to keep.
        if dark != platform_is_dark or not self._is_native:
            QApplication.setPalette(_palette(self.colors))
        rules = _HEADINGS if self._is_native else _HEADINGS + _FUSION_TRIMMINGS + _FUSION_BOXES
        self.sheet = Template(rules).substitute(_names(self.colors))
        self.announce()

    def announce(self) -> None:
        self.changed.emit()
        for widget in QApplication.allWidgets():
            QWidget.update(widget)  # in PySide6 6.8, that of an item view wants an index


@cache
def notifier() -> _Theme:
    """Return the object that signals a change of theme to widgets that cache colours."""
    return _Theme()


def install(mode: Mode = "system") -> None:
    QApplication.styleHints().colorSchemeChanged.connect(
        notifier().apply,
        Qt.ConnectionType.QueuedConnection,  # the platform's palette changes after this signal
    )
    set_mode(mode)


def set_mode(mode: Mode) -> None:
    notifier().mode = mode
    QApplication.styleHints().setColorScheme(_SCHEMES[mode])
    notifier().apply()


def colors() -> Colors:
    return notifier().colors


def choose_hues(hues: Mapping[str, str]) -> None:
    """Give labels the user's choice of `HUES`. The others get a hue from their name."""
    if hues != notifier().hues:
        notifier().hues = dict(hues)
        notifier().announce()


def hue_color(hue: str) -> QColor:
    return QColor(HUES[hue][colors().dark])


def label_color(label: str | None) -> QColor:
    if label is None or label == "unsure":
        return colors().unsure
    if (chosen := notifier().hues.get(label)) in HUES:
        return hue_color(chosen)
    if label == "spam":
        return colors().orange
    if label == "ham":
        return colors().blue
    return hue_color(list(HUES)[zlib.crc32(label.encode()) % len(HUES)])


def blend(over: QColor, under: QColor, share: float) -> QColor:
    """The opaque colour that `over` gives when it covers `under` by `share`."""
    return QColor.fromRgbF(
        under.redF() + (over.redF() - under.redF()) * share,
        under.greenF() + (over.greenF() - under.greenF()) * share,
        under.blueF() + (over.blueF() - under.blueF()) * share,
    )


def scaled_font(font: QFont, scale: float = 1.0, *, bold: bool = False) -> QFont:
    scaled = QFont(font)
    if font.pointSizeF() > 0:
        scaled.setPointSizeF(font.pointSizeF() * scale)
    else:
        scaled.setPixelSize(round(font.pixelSize() * scale))
    if bold:
        scaled.setWeight(QFont.Weight.DemiBold)
    return scaled


def _names(shades: Colors) -> dict[str, str]:
    used = ("base", "text", "muted", "border", "outline", "accent")
    return {name: getattr(shades, name).name() for name in used}


def _palette(shades: Colors) -> QPalette:
    role = QPalette.ColorRole
    button = blend(shades.text, shades.window, 0.07) if shades.dark else shades.window
    palette = QPalette(button, shades.window)
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for part, color in {
        **dict.fromkeys(inks, shades.text),
        role.Base: shades.base,
        role.AlternateBase: blend(shades.window, shades.base, 0.5),
        role.ToolTipBase: shades.base,
        role.PlaceholderText: shades.muted,
        role.Mid: shades.border,
        role.Highlight: shades.highlight,
        role.Accent: shades.highlight,
        role.HighlightedText: QColor("white"),
        role.Link: shades.accent,
        role.LinkVisited: shades.accent,
    }.items():
        palette.setColor(part, color)
    for part in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, part, blend(shades.text, shades.window, 0.4))
    return palette
