"""A control for each setting, made from its kind and its limits."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QWidget,
)

from mailglass.model import CHOICE_TERMS, CHOICES, RANGES, SETTING_TERMS, Settings, read_stop_words
from mailglass.util import MailglassError
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr, tr_count, tr_phrase
from mailglass_gui.widgets import ask_for_file, button
from mailglass_gui.widgets.layouts import INHERIT, column, row
from mailglass_gui.widgets.plain import PlainLabel, menu_text, show_error, tooltip

_WIDTH = 130
_WORDS_IN_TOOLTIP = 60


def title_of(setting: str) -> str:
    return tr_phrase(SETTING_TERMS[setting].title)


def meaning_of(setting: str) -> str:
    return tr_phrase(SETTING_TERMS[setting].meaning)


def value_text(value: Any) -> str:
    """Return the display text of a setting's value, or of a preset's name."""
    if isinstance(value, str | bool):
        return tr_phrase(CHOICE_TERMS[value])
    return f"{value:,}" if isinstance(value, int) else f"{value:g}"


class NumberBox(QDoubleSpinBox):
    """A spin box without trailing zeros, for whole numbers and fractions alike."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFixedWidth(_WIDTH)

    def limit(self, low: float, high: float, decimals: int = 0) -> None:
        self.setDecimals(decimals)
        self.setRange(low, high)
        kinds = QAbstractSpinBox.StepType
        self.setStepType(kinds.AdaptiveDecimalStepType if decimals else kinds.DefaultStepType)

    def limit_to(self, setting: str) -> None:
        is_fraction = isinstance(Settings._field_defaults[setting], float)
        self.limit(*RANGES[setting], decimals=4 if is_fraction else 0)

    def textFromValue(self, value: float) -> str:
        text = super().textFromValue(value)
        return text.rstrip("0").rstrip(self.locale().decimalPoint()) if self.decimals() else text


class StopWordsBox(QWidget):
    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.count = PlainLabel(muted=True)
        self.choose = button(tr("Choose a file…"), self._ask)
        self.remove = button(tr("Remove"), lambda: self.changed.emit(()))
        self.setLayout(row(self.count, self.remove, self.choose, spacing=INHERIT))
        for part in (self.remove, self.choose):
            part.setAutoDefault(False)
        self.choose.setMinimumWidth(_WIDTH)

    def show_words(self, words: tuple[str, ...]) -> None:
        self.count.setText(tr_count("{count} word", "{count} words", len(words)) if words else "")
        self.count.setToolTip(tooltip(" ".join(words[:_WORDS_IN_TOOLTIP])))
        self.remove.setVisible(bool(words))

    def _ask(self) -> None:
        ask_for_file(self, title_of("own_stop_words"), self._read)

    def _read(self, path: str) -> None:
        try:
            self.changed.emit(read_stop_words(path))
        except MailglassError as error:
            show_error(self, title_of("own_stop_words"), tr_phrase(error.reason))


class Field(QWidget):
    """A setting's title and control, with its meaning beneath."""

    edited = Signal(object)

    def __init__(self, setting: str) -> None:
        super().__init__()
        self.control = self._control(setting)
        self.control.setAccessibleName(title_of(setting))
        self.control.setAccessibleDescription(meaning_of(setting))
        meaning = PlainLabel(meaning_of(setting), muted=True, wrap=True)
        meaning.setFont(theme.scaled_font(self.font(), 0.92))
        row = QHBoxLayout()
        if not isinstance(self.control, QCheckBox):
            row.addWidget(PlainLabel(title_of(setting)), 1)
        row.addWidget(self.control)
        self.setLayout(column(row, meaning, spacing=1))

    def show_value(self, value: Any) -> None:
        control = self.control
        with QSignalBlocker(control):
            if isinstance(control, QComboBox):
                control.setCurrentIndex(control.findData(value))
            elif isinstance(control, QCheckBox):
                control.setChecked(value)
            elif isinstance(control, StopWordsBox):
                control.show_words(value)
            elif isinstance(control, NumberBox) and control.value() != value:  # else being typed
                control.setValue(value)

    def _control(self, setting: str) -> QWidget:
        if setting in CHOICES:
            choices = QComboBox()
            choices.setMinimumWidth(_WIDTH)
            for choice in CHOICES[setting]:
                choices.addItem(value_text(choice), choice)
            choices.currentIndexChanged.connect(lambda: self.edited.emit(choices.currentData()))
            return choices
        if setting in RANGES:
            number = NumberBox(title_of(setting))
            number.limit_to(setting)
            number.valueChanged.connect(lambda: self.edited.emit(number.value()))
            return number
        if isinstance(Settings._field_defaults[setting], bool):
            switch = QCheckBox(menu_text(title_of(setting)))
            switch.toggled.connect(lambda: self.edited.emit(switch.isChecked()))
            return switch
        words = StopWordsBox()
        words.changed.connect(self.edited)
        return words
