"""How labels are offered: their keys, their colours and their typed names."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox

from mailglass.session import Category
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import label_icon
from mailglass_gui.shell.commands import Commands
from mailglass_gui.widgets.plain import shortened

BUILT_IN_KEYS = {"spam": "S", "ham": "G"}
_KEYS = "1234567890ABCDEFHIJKLMNOPQRTUVWXYZSG"  # in the order in which they are given out


def free_keys(commands: Commands) -> list[str]:
    """The single keys that no other command has."""
    taken = {
        key.toString()
        for command, action in commands.entries()
        if not command.name.startswith("label:")
        for key in action.shortcuts()
    }
    return [key for key in _KEYS if key not in taken]


def dressed(categories: Sequence[Category], keys: Sequence[str]) -> list[Category]:
    """Each with the user's key and colour where those can be had, else with the next ones."""
    given: dict[str, str] = {}
    free = list(keys)
    for name, key in (
        *((name, key.upper()) for name, key, _ in categories),
        *((name, BUILT_IN_KEYS.get(name, "")) for name, _, _ in categories),
    ):
        if name not in given and key in free:
            given[name] = key
            free.remove(key)
    uses = Counter(colour for _, _, colour in categories)
    result = []
    for name, _, colour in categories:
        if colour not in theme.HUES and name not in BUILT_IN_KEYS:
            colour = min(theme.HUES, key=uses.__getitem__)
            uses[colour] += 1
        result.append(Category(name, given.get(name) or (free.pop(0) if free else ""), colour))
    return result


def label_meant(typed: str) -> str:
    """Whoever types the name that a built-in label is shown by means that label."""
    name = " ".join(typed.split())
    shown = {text.casefold(): label for label in BUILT_IN_KEYS for text in (label, tr_label(label))}
    return shown.get(name.casefold(), name)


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
