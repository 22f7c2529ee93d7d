"""The Curves tab: ROC, scores, calibration and learning."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout

from mailglass.evaluation import Report, Roc, sheets
from mailglass.util import share
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.features.evaluate.view import LabelChooser, View, section_head
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import Divider
from mailglass_gui.widgets.charts import Axis, Chart, Plot, Series, ink, ink_of_label
from mailglass_gui.widgets.charts.plot import Ink
from mailglass_gui.widgets.plain import ElidedLabel

_WHOLE = (0, 1)


def roc_plot(curves: Sequence[tuple[str, Roc, Ink]]) -> Plot:
    """Plot ROC curves, zoomed in on the top left corner where good filters differ."""
    reach = max(roc.reach for _, roc, _ in curves)
    series = [Series(name, roc.false_alarms, roc.caught, color) for name, roc, color in curves]
    return Plot(
        Axis(tr("Other mail taken for it"), share, (0, reach)),
        Axis(tr("Found"), share, (1 - reach, 1)),
        [*series, Series("", _WHOLE, _WHOLE, ink("muted"), "guide")],
    )


class CurvesView(View):
    def __init__(self, controller: SessionController) -> None:
        super().__init__(controller)
        self.chooser = LabelChooser()
        self.chooser.activated.connect(self._show_label)
        self.roc, self.scores = Chart(tr("ROC curve")), Chart(tr("Scores"))
        self.calibration = Chart(
            tr("Calibration"), tr("On the dashed line, confidence means what it says.")
        )
        self.learning = Chart(
            tr("Learning curve"), tr("While it still falls, more labels will help.")
        )
        grid = QGridLayout()
        for at, chart in enumerate((self.roc, self.scores, self.calibration, self.learning)):
            grid.addWidget(chart, at // 2 * 2, at % 2)
            grid.setColumnStretch(at % 2, 1)
            grid.setRowStretch(at // 2 * 2, 1)
        grid.addWidget(Divider(), 1, 0, 1, 2)
        head = section_head(tr("One label against the rest"), ElidedLabel(), self.chooser)
        head.insertWidget(1, self.chooser)
        self.column.addLayout(head)
        self.column.addLayout(grid, 1)

    def fill(self) -> None:
        report: Report = self.answer.result
        self.chooser.offer(report.labels)
        self._show_label()
        confidence, right, tests = report.calibration
        notes = [f"{count:,}" for count in tests]
        found = Series("", confidence, right, ink("accent"), "marked line", notes=notes)
        self.calibration.show_plot(
            Plot(
                Axis(tr("Confidence"), share, _WHOLE),
                Axis(tr("Right"), share, _WHOLE),
                [Series("", _WHOLE, _WHOLE, ink("muted"), "guide"), found],
                tr("Tests"),
            )
        )
        sizes = [round(size) for size, _ in report.learning]
        errors = [summary.error_rate for _, summary in report.learning]
        self.learning.show_plot(
            Plot(
                Axis(tr("Messages learned"), whole=True),
                Axis(tr("Error rate"), share, (0, max(errors) or 0.1)),
                [Series("", sizes, errors, ink("accent"), "marked line")],
            )
        )

    def sheet(self) -> sheets.Sheet:
        return sheets.of_report(self.answer.result)

    def _show_label(self) -> None:
        report: Report = self.answer.result
        at = self.chooser.currentIndex()
        label, roc, (scores, own, others) = (
            report.labels[at],
            report.rocs[at],
            report.histograms[at],
        )
        name, color = tr_label(label), ink_of_label(label)
        self.roc.set_title(
            tr("ROC curve of {name}", name=name),
            tr("Area {area}. The nearer the top left corner, the better.", area=share(roc.area)),
        )
        self.roc.show_plot(roc_plot([(name, roc, color)]))
        other = report.labels[1 - at] if len(report.labels) == 2 else None
        rest = tr_label(other) if other else tr("Other mail")
        self.scores.set_title(tr("Scores for {name}", name=name))
        self.scores.show_plot(
            Plot(
                Axis(tr("Score (log-odds)")),
                Axis(tr("Share of mail"), share),
                [
                    Series(name, scores, own, color, "histogram"),
                    Series(rest, scores, others, ink_of_label(other), "histogram"),
                ],
            )
        )
