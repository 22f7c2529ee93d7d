"""Charts of the words of two labels. A click on a bar or a point opens its word."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mailglass.words import Vocabulary, Word, WordQuery
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.widgets import row
from mailglass_gui.widgets.charts import Axis, Chart, Plot, Series, ink_of_label

_BARS = 22


class LabelWords(NamedTuple):
    label: str
    words: list[Word]


def strongest(vocabulary: Vocabulary, label: str, field: str | None) -> LabelWords:
    return LabelWords(label, vocabulary.strongest(WordQuery(leaning=label, field=field), _BARS))


def spread(vocabulary: Vocabulary, label: str, field: str | None) -> LabelWords:
    return LabelWords(label, vocabulary.spread(WordQuery(leaning=label, field=field)))


class WordCharts(QWidget):
    chosen = Signal(str)

    def __init__(self, *charts: Chart) -> None:
        super().__init__()
        self.charts = charts
        self.shown: list[LabelWords] = []
        self.setLayout(row(*charts))
        for at, chart in enumerate(charts):
            chart.picked.connect(partial(self._choose, at))

    def show_words(self, shown: list[LabelWords]) -> None:
        self.shown = shown

    def _choose(self, chart: int, series: int, point: int) -> None:
        """There is either a chart for each label, or a series for each."""
        self.chosen.emit(self.shown[chart + series].words[point].word)


class StrongestCharts(WordCharts):
    def __init__(self) -> None:
        super().__init__(Chart("", clickable=True), Chart("", clickable=True))

    def show_words(self, shown: list[LabelWords]) -> None:
        super().show_words(shown)
        reach = max((word.pull for _, words in shown for word in words), default=1)
        for chart, (label, words) in zip(self.charts, shown, strict=True):
            chart.set_title(tr_label(label), tr("Its strongest words. Click one to open it."))
            pulls = [word.pull for word in words]
            chart.show_plot(
                Plot(
                    Axis(tr("Pull"), span=(0, reach)),
                    Axis(tr("Word"), names=[word.word for word in words]),
                    [Series("", pulls, range(len(words)), ink_of_label(label), "bars")],
                )
            )


class SpreadChart(WordCharts):
    def __init__(self) -> None:
        purpose = tr("Common words far from 0 decide the most. Click a point to open its word.")
        super().__init__(Chart(tr("Pull and frequency"), purpose, clickable=True))

    def show_words(self, shown: list[LabelWords]) -> None:
        super().show_words(shown)
        above, below = (tr_label(label) for label, _ in shown)
        series = [
            Series(
                tr_label(label),
                [word.messages for word in words],
                [side * word.pull for word in words],
                ink_of_label(label),
                "points",
                notes=[word.word for word in words],
            )
            for side, (label, words) in zip((1, -1), shown, strict=True)
        ]
        self.charts[0].show_plot(
            Plot(
                Axis(tr("Labelled messages with the word"), log=True),
                Axis(tr("Pull (+ {above}, − {below})", above=above, below=below)),
                series,
                tr("Word"),
            )
        )
