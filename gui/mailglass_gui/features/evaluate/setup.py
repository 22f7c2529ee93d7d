"""The panel that says how to test."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from mailglass.evaluation import (
    DEFAULT_STEPS,
    LIMITS,
    MAX_STEPS,
    OPTIONS,
    SPANS,
    SWEEPABLE,
    Method,
    sweep_values,
)
from mailglass_gui.base.i18n import tr
from mailglass_gui.widgets import column, heading
from mailglass_gui.widgets.plain import PlainLabel, tooltip
from mailglass_gui.widgets.setting_fields import NumberBox, meaning_of, title_of

_BOX_WIDTH = 110


class _Form(QWidget):
    """A choice, what it means, and the numbers that go with it."""

    changed = Signal()

    def __init__(self, title: str, choices: dict[str, str], numbers: dict[str, str]) -> None:
        super().__init__()
        self.choice = QComboBox()
        self.choice.setAccessibleName(title)
        self.choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.choice.setMaxVisibleItems(len(choices))
        for name, text in choices.items():
            self.choice.addItem(text, name)
        self.choice.view().setMinimumWidth(self.choice.view().sizeHintForColumn(0) + 30)
        self.choice.currentIndexChanged.connect(self._chosen)
        self.meaning = PlainLabel(muted=True, wrap=True)
        self.boxes = {name: NumberBox(text) for name, text in numbers.items()}
        self._form = QFormLayout()
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
        # As a row of the form, the meaning would keep its height when its text grows.
        self.setLayout(column(heading(title, 1), self.choice, self.meaning, self._form, spacing=6))
        for name, box in self.boxes.items():
            label = PlainLabel(numbers[name])
            label.setMinimumWidth(84)
            box.setMinimumWidth(_BOX_WIDTH)
            box.setMaximumWidth(2 * _BOX_WIDTH)
            box.valueChanged.connect(self.changed)
            self._form.addRow(label, box)

    def choose(self, name: str) -> None:
        self.choice.setCurrentIndex(self.choice.findData(name))
        self._chosen()

    def _chosen(self) -> None:
        with QSignalBlocker(self):
            shown = self._follow(self.choice.currentData())
        for name, box in self.boxes.items():
            self._form.setRowVisible(box, name in shown)
        self.changed.emit()

    def _follow(self, choice: str) -> tuple[str, ...]:
        """Explain the choice, and name the boxes that it needs."""
        raise NotImplementedError


class MethodForm(_Form):
    def __init__(self) -> None:
        super().__init__(
            tr("How to test"),
            {
                "k-fold": tr("In folds (k-fold)"),
                "hold-out": tr("Random hold-out"),
                "arrival": tr("In arrival order"),
            },
            {
                "folds": tr("Parts"),
                "share": tr("Held out"),
                "repeats": tr("Repeats"),
                "seed": tr("Seed"),
            },
        )
        for name, box in self.boxes.items():
            scale = 100 if name == "share" else 1
            low, high = LIMITS[name]
            box.limit(scale * low, scale * high)
        self.show_method(Method())
        self.boxes["share"].setSuffix("%")
        self.boxes["repeats"].setToolTip(tooltip(tr("More shuffles give steadier figures.")))
        self.boxes["seed"].setToolTip(tooltip(tr("The same seed gives the same shuffles.")))

    def method(self) -> Method:
        folds, share, repeats, seed = (round(box.value()) for box in self.boxes.values())
        return Method(self.choice.currentData(), folds, share / 100, repeats, seed)

    def show_method(self, method: Method) -> None:
        self.choose(method.kind)
        for name, box in self.boxes.items():
            box.setValue((100 if name == "share" else 1) * getattr(method, name))

    def _follow(self, choice: str) -> tuple[str, ...]:
        meanings = {
            "k-fold": tr("Each part of your labelled mail is tested after learning the others."),
            "hold-out": tr("A random share is tested after learning the rest."),
            "arrival": tr("Each part is tested after learning all older mail, as in daily use."),
        }
        self.meaning.setText(meanings[choice])
        return OPTIONS[choice]


class SweepForm(_Form):
    def __init__(self) -> None:
        super().__init__(
            tr("Setting to sweep"),
            {setting: title_of(setting) for setting in SWEEPABLE},
            {"low": tr("First value"), "high": tr("Last value"), "steps": tr("Values")},
        )
        self.boxes["steps"].limit(2, MAX_STEPS)
        self.boxes["steps"].setValue(DEFAULT_STEPS)
        self._chosen()

    def request(self) -> tuple[str, list[Any]]:
        setting = self.choice.currentData()
        low, high, steps = (box.value() for box in self.boxes.values())
        return setting, sweep_values(setting, (low, high), round(steps))

    def _follow(self, choice: str) -> tuple[str, ...]:
        self.meaning.setText(meaning_of(choice))
        if choice not in SPANS:
            return ()
        for name, end in zip(("low", "high"), SPANS[choice], strict=True):
            self.boxes[name].limit_to(choice)
            self.boxes[name].setValue(end)
        return tuple(self.boxes)
