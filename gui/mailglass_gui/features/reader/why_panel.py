"""Why a message got its verdict: plain words first, then the sum, then every word."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from mailglass.session import Explanation
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import label_icon
from mailglass_gui.features.reader.bars import Bars
from mailglass_gui.features.reader.gauge import Gauge
from mailglass_gui.features.reader.summary import Headline, Reasons
from mailglass_gui.features.reader.word_table import WordTable
from mailglass_gui.widgets import MARGIN, Divider, FlatTabs, Panel, column, indented, row
from mailglass_gui.widgets.plain import PlainLabel

STRONGEST, ALL_WORDS = range(2)


class WhyPanel(Panel):
    word_chosen = Signal(int)  # an index into the explanation's words, or -1
    word_opened = Signal(str)
    comparison_requested = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(tr("Why this verdict"), parent)
        self.headline, self.gauge, self.reasons = Headline(), Gauge(), Reasons()
        self.rival = QComboBox()
        self.rival.setAccessibleName(tr("Compare with"))
        self.rival.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._comparison = QWidget()
        comparison = row(PlainLabel(tr("Compare with"), muted=True), (self.rival, 1), spacing=8)
        self._comparison.setLayout(comparison)
        top = column(
            self.headline,
            self.gauge,
            self._comparison,
            self.reasons,
            spacing=8,
            inset=(MARGIN, 12, MARGIN, 8),
        )

        self.tabs = FlatTabs(tr("View of the words"), tr("Strongest words"), "")
        self.bars, self.table = Bars(), WordTable()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.bars)
        self._pages.addWidget(indented(self.table))
        self._words = Panel(tr("Words"), None)
        tabs = row(self.tabs, inset=MARGIN - 10)
        self._words.content.setLayout(column(tabs, Divider(), self._pages))
        layout = column(top, self._words)
        layout.setStretchFactor(self._words, 1)
        self.content.setLayout(layout)

        self.tabs.currentChanged.connect(self._pages.setCurrentIndex)
        self.rival.activated.connect(
            lambda: self.comparison_requested.emit(self.rival.currentData())
        )
        self.bars.all_words_requested.connect(lambda: self.tabs.setCurrentIndex(ALL_WORDS))
        for view in self.bars, self.table:
            view.word_chosen.connect(self.word_chosen)
            view.word_opened.connect(self.word_opened)

    def show_explanation(
        self, explanation: Explanation, chosen: int = -1, same_message: bool = False
    ) -> None:
        self.headline.show_explanation(explanation)
        self.reasons.show_explanation(explanation)
        self._offer_rivals(explanation)
        self.gauge.setVisible(bool(explanation.compared) and not explanation.shortage)
        self.show_content()
        if not explanation.compared:
            advice = tr("Once mail has two different labels, each word's pull shows here.")
            self._words.show_notice("words", tr("No words to weigh yet"), advice)
            return
        self._words.show_content()
        self.gauge.show_explanation(explanation)
        self.tabs.setTabText(ALL_WORDS, tr("All words {count:,}", count=len(explanation.words)))
        self.bars.show_explanation(explanation, chosen)
        self.table.show_explanation(explanation, chosen)
        if not same_message:
            self.table.scrollToTop()

    def choose(self, word: int) -> None:
        self.bars.choose(word)
        self.table.choose(word)

    def _offer_rivals(self, explanation: Explanation) -> None:
        self._comparison.setVisible(len(explanation.labels) > 2)
        self.rival.clear()
        if len(explanation.labels) > 2:
            first, second = explanation.compared
            for label in explanation.labels:
                if label != first:
                    self.rival.addItem(label_icon(label), tr_label(label), label)
            self.rival.setCurrentIndex(self.rival.findData(second))
