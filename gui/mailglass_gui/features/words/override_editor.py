"""The controls that leave a word as learned, ignore it, or pin its pull."""

from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QComboBox, QRadioButton, QSlider, QWidget

from mailglass.model import Override
from mailglass.words import Preview, WordFacts
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.features.words.word_list import pull_help
from mailglass_gui.widgets import button, column, keep_narrow, row
from mailglass_gui.widgets.labels import LabelChoice
from mailglass_gui.widgets.plain import PlainLabel, tooltip

_STEPS_A_UNIT = 10
_USUAL_REACH = 40  # in a message of usual length, a word counts with about a tenth of its pull


class OverrideEditor(QWidget):
    edited = Signal()
    applied = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._saved: Override | None = None
        self._word: str | None = None
        self.as_learned = QRadioButton(tr("As learned"))
        self.ignore = QRadioButton(tr("Ignore"))
        self.pin = QRadioButton(tr("Pin to"))
        self._modes = QButtonGroup(self)
        for mode in (self.as_learned, self.ignore, self.pin):
            self._modes.addButton(mode)
        self.label = LabelChoice(tr("Label to pin the word to"))
        self.label.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(_STEPS_A_UNIT)
        self.slider.setAccessibleName(tr("Pull, in tenths"))
        self.slider.setToolTip(tooltip(pull_help()))
        self.pull = PlainLabel()
        self.pull.setMinimumWidth(self.fontMetrics().horizontalAdvance("00.0"))
        self.forecast = keep_narrow(PlainLabel(wrap=True))
        self.forecast.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.apply = button(tr("Apply"), self.applied.emit)
        modes = row(self.as_learned, self.ignore, self.pin, (self.label, 1), spacing=10)
        outcome = row((self.forecast, 1), self.apply, spacing=10)
        sliding = row(PlainLabel(tr("Pull")), self.slider, self.pull, spacing=10)
        self.setLayout(column(modes, sliding, outcome, spacing=6))
        self._modes.buttonClicked.connect(self._edit)
        self.label.activated.connect(self._pin)
        self.slider.valueChanged.connect(self._pin)

    @property
    def override(self) -> Override | None:
        if self.pin.isChecked():
            return Override(self.label.currentData(), self.slider.value() / _STEPS_A_UNIT)
        return Override(None) if self.ignore.isChecked() else None

    @property
    def is_edited(self) -> bool:
        return self.override != self._saved

    def show_facts(self, facts: WordFacts, labels: list[str]) -> None:
        """Show a word's override, keeping an edit under way if neither has changed."""
        keep = self.is_edited and (facts.word, facts.override) == (self._word, self._saved)
        wanted = self.override if keep else facts.override
        self._word, self._saved = facts.word, facts.override
        commonest = next((row.label for row in facts.figures if row.messages), None)
        label, pull = (
            wanted if wanted and wanted.label else (facts.leaning or commonest, facts.pull)
        )
        is_pinned = bool(wanted and wanted.label)
        self.label.offer(list(dict.fromkeys([*labels, label] if label else labels)), label)
        self.slider.blockSignals(True)
        self.slider.setMaximum(max(_USUAL_REACH, ceil(pull)) * _STEPS_A_UNIT)
        self.slider.setValue(round(pull * _STEPS_A_UNIT))
        self.slider.blockSignals(False)
        (self.pin if is_pinned else self.ignore if wanted else self.as_learned).setChecked(True)
        for part in (self.pin, self.label, self.slider, self.pull):
            part.setEnabled(len(labels) > 1)
        self._edit()

    def show_preview(self, preview: Preview) -> None:
        count, (now, then) = len(preview.changes.listing), preview.mistakes
        verdicts = tr_count(
            "{count} verdict would change.", "{count} verdicts would change.", count
        )
        if now == then:
            mistakes = tr("Mistakes on labelled mail stay at {now}.", now=f"{now:,}")
        else:
            mistakes = tr(
                "Mistakes on labelled mail go from {now} to {then}.",
                now=f"{now:,}",
                then=f"{then:,}",
            )
        self.forecast.setText(f"{verdicts if count else tr('No verdict would change.')} {mistakes}")

    def _pin(self) -> None:
        self.pin.setChecked(True)
        self._edit()

    def _edit(self) -> None:
        self.pull.setText(f"{self.slider.value() / _STEPS_A_UNIT:.1f}")
        self.apply.setEnabled(self.is_edited)
        self.forecast.setText(
            tr("Working out what would change…")
            if self.is_edited
            else tr("Try a change. You see its effect before you apply it.")
        )
        self.edited.emit()
