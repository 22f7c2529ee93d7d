"""What the tabs of the Evaluate page have in common."""

from collections.abc import Sequence

from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from mailglass.evaluation import Sheet as Spreadsheet
from mailglass.evaluation import Summary
from mailglass.model import Settings
from mailglass.util import share
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import label_icon
from mailglass_gui.features.evaluate.study import Answer
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import INHERIT, MARGIN, Sheet, column, heading, row
from mailglass_gui.widgets.charts import Column
from mailglass_gui.widgets.plain import ElidedLabel


class View(Sheet):
    answer: Answer

    def __init__(self, controller: SessionController) -> None:
        super().__init__()
        self.controller = controller
        self.column = column()
        self.setLayout(self.column)

    def show_answer(self, answer: Answer) -> None:
        self.answer = answer
        self.fill()

    def fill(self) -> None:
        raise NotImplementedError

    def sheet(self) -> Spreadsheet:
        raise NotImplementedError

    def holds_for(self, settings: Settings) -> bool:
        """Whether the answer is still about these settings."""
        return settings == self.answer.corpus.settings


def section_head(title: str, note: ElidedLabel, *controls: QWidget) -> QBoxLayout:
    return row(heading(title, 1), (note, 1), *controls, spacing=10, inset=(MARGIN, 8, MARGIN, 4))


def inset(table: QWidget) -> QBoxLayout:
    return row(table, spacing=INHERIT, inset=(MARGIN - 6, 0, MARGIN - 6, 6))


def summary_columns() -> dict[str, Column]:
    """Return the table columns for a `Summary`, by field name."""
    return {
        "accuracy": Column(tr("Accuracy"), share, tr("How often the likeliest label was right")),
        "error_rate": Column(
            tr("Error rate"), share, tr("How often the likeliest label was wrong, sure or not")
        ),
        "unsure": Column(tr("Unsure"), share, tr("Mail that the filter would leave to you")),
        "wrong": Column(tr("Wrong verdicts"), share, tr("Mail that it was sure of, and wrong")),
        "roc_area": Column(
            tr("ROC area"), share, tr("How often a label's mail scores above other mail")
        ),
        "calibration_error": Column(
            tr("Calibration error"),
            share,
            tr("The average gap between its confidence and how often it was right"),
        ),
    }


def summary_cells(summary: Summary) -> list[float]:
    return [getattr(summary, name) for name in summary_columns()]


class LabelChooser(QComboBox):
    """A box of labels whose data is their position. It starts on spam, if there is any."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Label to set against the rest"))
        self.setMaximumWidth(220)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._labels: Sequence[str] = ()

    def offer(self, labels: Sequence[str]) -> None:
        if labels != self._labels:
            self._labels = labels
            self.clear()
            for label in labels:
                self.addItem(label_icon(label), tr_label(label))
            self.setCurrentIndex(labels.index("spam") if "spam" in labels else 0)
