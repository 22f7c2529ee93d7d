"""The control from cautious to aggressive, and what it would do to the user's labelled mail."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from mailglass.evaluation import Preview, VerdictCounts
from mailglass.model import Settings
from mailglass_gui.base.figures import percent
from mailglass_gui.base.i18n import tr, tr_count, tr_label, tr_phrase
from mailglass_gui.widgets import INHERIT, column, heading, row
from mailglass_gui.widgets.plain import ElidedLabel, PlainLabel

_STEPS = 10  # on each side of the middle


class CautionSlider(QWidget):
    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("From cautious to aggressive"))
        self.slider.setRange(-_STEPS, _STEPS)
        self.slider.setPageStep(_STEPS // 2)
        self.slider.setTickInterval(_STEPS // 2)
        self.slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        self.slider.valueChanged.connect(lambda step: self.edited.emit(-step / _STEPS))
        self.needs = PlainLabel(muted=True, wrap=True)
        scale = PlainLabel(tr("Cautious")), self.slider, PlainLabel(tr("Aggressive"))
        self.setLayout(column(row(*scale, spacing=10), self.needs, spacing=INHERIT))

    def show_settings(self, settings: Settings) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(-settings.caution * _STEPS))
        self.setEnabled(settings.unsure_band)

    def show_needs(self, needed: dict[str, float]) -> None:
        # The likeliest label always has its even share, so a lower bar would only puzzle.
        needed = {name: chance and max(chance, 1 / len(needed)) for name, chance in needed.items()}
        spam = needed.get("spam")
        other = next((chance for label, chance in needed.items() if label != "spam"), None)
        if other is None:
            text = ""
        elif not other:
            text = tr("Caution applies only if the filter may say “unsure”.")
        elif spam:
            text = tr(
                "Spam needs {spam} confidence, any other verdict {other}.",
                spam=percent(spam),
                other=percent(other),
            )
        else:
            text = tr("A verdict needs {chance} confidence.", chance=percent(other))
        self.needs.setText(text)


class OutcomeTable(QWidget):
    """A line for each of two labels, or one for them all, with the change from the present."""

    def __init__(self) -> None:
        super().__init__()
        self.note = PlainLabel(muted=True, wrap=True)
        self.lines = [
            [ElidedLabel(), *(PlainLabel() for _ in VerdictCounts._fields)] for _ in range(2)
        ]
        titles = (tr("Right"), tr("Unsure"), tr("Wrong"))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(heading(tr("Your labelled mail"), 1), 0, 0)
        for at, title in enumerate(titles, 1):
            grid.addWidget(PlainLabel(title, muted=True), 0, at, Qt.AlignmentFlag.AlignRight)
            grid.setColumnMinimumWidth(at, self.fontMetrics().horizontalAdvance("(+000) 0,000"))
        for line, (name, *cells) in enumerate(self.lines, 1):
            grid.addWidget(name, line, 0)
            for at, cell in enumerate(cells, 1):
                grid.addWidget(cell, line, at, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(self.note, 3, 0, 1, 4)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(4, 1)

    def show_fates(self, preview: Preview, present: Preview) -> None:
        if len(preview.counts_by_label) > len(self.lines):
            shown = [(tr("All labels"), preview.total, present.total)]
        else:
            shown = [
                (tr_label(label), fate, present.counts_by_label.get(label, fate))
                for label, fate in reversed(preview.counts_by_label.items())
            ]
        for at, line in enumerate(self.lines):
            texts = ["", "", "", ""]
            if at < len(shown):
                name, fate, before = shown[at]
                texts = [name, *map(_with_change, fate, before)]
            for label, text in zip(line, texts, strict=True):
                label.setText(text)
        self.note.setText(
            tr_phrase(preview.shortage)
            if preview.shortage
            else tr_count(
                "Each judged as if it had no label, by a model of {count} word.",
                "Each judged as if it had no label, by a model of {count} words.",
                preview.words,
            )
        )


def _with_change(count: int, before: int) -> str:
    change = f"({count - before:+,})  ".replace("-", "−") if count != before else ""
    return f"{change}{count:,}"
