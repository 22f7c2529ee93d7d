"""Controls for choosing a label or its colour, and the reading of a typed label."""

from collections.abc import Sequence

from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox

from mailglass.session import built_in_label
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import label_icon
from mailglass_gui.widgets.plain import shortened

BUILT_IN_KEYS = {"spam": "S", "ham": "G"}


def parse_label(typed: str) -> str:
    """Return the label for a typed name, which may be a built-in label's translation."""
    name = " ".join(typed.split())
    return built_in_label(name) or name


class LabelChoice(QComboBox):
    def __init__(self, name: str, no_label: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(24)
        self._no_label = no_label
        self._labels: Sequence[str] | None = None
        self.offer([], None)

    def offer(self, labels: Sequence[str], chosen: str | None) -> None:
        if labels != self._labels:
            self._labels = labels
            self.clear()
            if self._no_label:
                self.addItem(self._no_label, None)
            for label in labels:
                self.addItem(label_icon(label), shortened(tr_label(label), 30), label)
        self.setCurrentIndex(max(self.findData(chosen), 0))


class HueChoice(QComboBox):
    def __init__(self) -> None:
        super().__init__(placeholderText=tr("Fixed"))
        self.setAccessibleName(tr("Colour"))
        for hue, title in _hue_names().items():
            swatch = QPixmap(14, 14)
            swatch.fill(theme.hue_color(hue))
            self.addItem(QIcon(swatch), title, hue)

    def show_hue(self, hue: str | None) -> None:
        self.setEnabled(hue is not None)
        self.setCurrentIndex(self.findData(hue or ""))


def _hue_names() -> dict[str, str]:
    return {
        "green": tr("Green"),
        "purple": tr("Purple"),
        "teal": tr("Teal"),
        "pink": tr("Pink"),
        "olive": tr("Olive"),
        "indigo": tr("Indigo"),
        "brown": tr("Brown"),
        "red": tr("Red"),
    }
