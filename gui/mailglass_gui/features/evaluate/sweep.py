"""The tab that plots accuracy against one setting."""

from PySide6.QtGui import QColor

from mailglass.evaluation import BY_FACTORS, SPANS, Sweep, sheets
from mailglass.model import Settings
from mailglass.util import share
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.evaluate.view import View
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import MARGIN, Divider, button, column, heading, row
from mailglass_gui.widgets.charts import Axis, Chart, Plot, Series, ink
from mailglass_gui.widgets.plain import PlainLabel
from mailglass_gui.widgets.setting_fields import title_of, value_text

_WHISKER = (-0.015, -0.015, 0.015, 0.015)  # the corners of an interval on a bar, in rows


class SweepView(View):
    def __init__(self, controller: SessionController) -> None:
        super().__init__(controller)
        self._sweep: Sweep | None = None
        self.verdict, self.caveat = heading(), PlainLabel(muted=True, wrap=True)
        self.verdict.setWordWrap(True)
        self.apply = button(tr("Apply the best"), self._apply, icon("check"))
        self.chart = Chart(tr("Accuracy"))
        words = column(self.verdict, self.caveat, spacing=2)
        head = row((words, 1), self.apply, spacing=16, inset=(MARGIN, 10, MARGIN, 10))
        self.column.addLayout(head)
        self.column.addWidget(Divider())
        self.column.addWidget(self.chart, 1)
        controller.changed.connect(self._offer)

    def fill(self) -> None:
        sweep = self._sweep = self.answer.result
        figures = {
            "best": value_text(sweep.values[sweep.best]),
            "accuracy": share(sweep.summaries[sweep.best].accuracy),
            "start": value_text(sweep.start),
            "before": share(sweep.at_start.accuracy),
        }
        if not sweep.improves:
            verdict = tr("No value beats {start}, with {before} right", **figures)
            caveat = tr("Try another range, or another setting.")
        else:
            verdict = tr("Best at {best}: {accuracy} right, against {before} at {start}", **figures)
            caveat = (
                tr("The gain is larger than chance would usually give on this much mail.")
                if sweep.is_clear
                else tr("On this little mail, a gain of this size may be chance.")
            )
        self.verdict.setText(verdict)
        self.caveat.setText(caveat)
        self.chart.set_title(
            tr("Accuracy by “{setting}”", setting=title_of(sweep.setting)),
            tr("On more mail of this kind, accuracy would probably lie within the 95% interval."),
        )
        self.chart.show_plot(_plot(sweep))
        self._offer()

    def sheet(self) -> sheets.Sheet:
        return sheets.of_sweep(self.answer.result)

    def holds_for(self, settings: Settings) -> bool:
        sweep: Sweep = self.answer.result
        return super().holds_for(settings.changed(**{sweep.setting: sweep.start}))

    def _best_settings(self) -> Settings:
        sweep: Sweep = self.answer.result
        present = self.controller.snapshot.training.settings
        return present.changed(**{sweep.setting: sweep.values[sweep.best]})

    def _offer(self) -> None:
        if self._sweep:
            in_use = self._best_settings() == self.controller.snapshot.training.settings
            self.apply.setVisible(self._sweep.improves and not self.answer.folder)
            self.apply.setEnabled(not in_use)
            self.apply.setText(tr("Applied") if in_use else tr("Apply the best"))

    def _apply(self) -> None:
        self.controller.apply_settings(self._best_settings())


def _pale() -> QColor:
    color = QColor(theme.colors().blue_fill)
    color.setAlphaF(0.2)
    return color


def _plot(sweep: Sweep) -> Plot:
    title, values, best = title_of(sweep.setting), sweep.values, sweep.best
    accuracies = [summary.accuracy for summary in sweep.summaries]
    if sweep.setting not in SPANS:
        bars = Series("", accuracies, range(len(values)), ink("blue_fill"), "bars")
        choices = Axis(title, names=list(map(value_text, values)))
        whiskers = [
            Series("", [low, high, high, low], [at + y for y in _WHISKER], ink("text"), "band")
            for at, (low, high) in enumerate(sweep.intervals)
        ]
        whiskers[0] = whiskers[0]._replace(name=tr("95% interval"))
        series = [bars._replace(name=tr("Accuracy")), *whiskers]
        return Plot(Axis(tr("Accuracy"), share, (0, 1)), choices, series)
    across, intervals = zip(*sorted(zip(values, sweep.intervals, strict=True)), strict=True)
    lows, highs = zip(*intervals, strict=True)
    ends, before = (min(values), max(values)), [sweep.at_start.accuracy] * 2
    by_factors = sweep.setting in BY_FACTORS and min(values) > 0
    return Plot(
        Axis(title, log=by_factors, whole=isinstance(sweep.start, int)),
        Axis(tr("Accuracy"), share),
        [
            Series(tr("95% interval"), across + across[::-1], lows + highs[::-1], _pale, "band"),
            Series(tr("Accuracy"), values, accuracies, ink("blue_fill"), "marked line"),
            Series(tr("Best"), [values[best]], [accuracies[best]], ink("orange_fill"), "ring"),
            Series(tr("Before the sweep"), ends, before, ink("muted"), "guide"),
        ],
    )
