"""Lays out the Words page, and keeps its vocabulary in step with the model."""

from enum import IntEnum

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from mailglass.util import Progress
from mailglass.words import Vocabulary, WordQuery, word_columns, word_rows, word_typed
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.base.icons import icon
from mailglass_gui.features.words import word_charts
from mailglass_gui.features.words.filters import Filters
from mailglass_gui.features.words.overrides import OverrideList
from mailglass_gui.features.words.word_list import Selection, WordList
from mailglass_gui.features.words.word_panel import WordPanel
from mailglass_gui.shell.commands import Commands
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.jobs import Job
from mailglass_gui.shell.saving import export_csv
from mailglass_gui.widgets import (
    MARGIN,
    STRETCH,
    Advice,
    Divider,
    EmptyState,
    FlatTabs,
    Offer,
    Pane,
    Sheet,
    Splitter,
    button,
    column,
    indented,
    row,
)
from mailglass_gui.widgets.plain import ElidedLabel, shortened


class Tab(IntEnum):
    LIST = 0
    STRONGEST = 1
    SPREAD = 2
    OVERRIDES = 3


class WordsPage(QWidget):
    """Lists the model's words. It works only while shown, so it never slows labelling."""

    def __init__(self, controller: SessionController, commands: Commands) -> None:
        super().__init__()
        self.vocabulary: Vocabulary | None = None
        self._controller, self._commands = controller, commands
        self._spelling, self._querying = controller.executor(), controller.executor()
        self._job: Job | None = None
        self._asked_for: object = None  # the model of the last job
        self._order: tuple[str, str | None, bool] = ("pull", None, True)
        self.tabs = FlatTabs(
            tr("Views of the words"),
            *(tr("All words"), tr("Strongest"), tr("Pull and frequency"), tr("Your overrides")),
        )
        self.count = ElidedLabel(muted=True)
        self.export = button(tr("Export…"), self._export, icon("export"))
        self.filters = Filters(self.export)
        self.list = WordList()
        self.charts = {
            Tab.STRONGEST: word_charts.StrongestCharts(),
            Tab.SPREAD: word_charts.SpreadChart(),
        }
        self.overrides = OverrideList(controller)
        self.empty = EmptyState()
        self.panel = WordPanel(controller, commands)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        self._views, self._listing = QStackedWidget(), indented(self.list)
        for view in (self._listing, *self.charts.values(), self.overrides, self.empty):
            self._views.addWidget(view)
        head = row(self.tabs, STRETCH, self.count, inset=MARGIN - 10)
        head.addSpacing(10)
        words = Sheet()
        tabs = column(head, Divider())
        layout = column(tabs, self.filters, self._views, spacing=8, inset=(0, 8, 0, 0))
        layout.setStretchFactor(self._views, 1)
        words.setLayout(layout)
        across = Splitter(
            Qt.Orientation.Horizontal, Pane(words, 770, 3, 480), Pane(self.panel, 510, 2, 320)
        )
        self.setLayout(row(across))
        self.setFocusProxy(self.filters.search)

    def _connect(self) -> None:
        self.tabs.currentChanged.connect(self._show_tab)
        self.filters.changed.connect(self._show_tab)
        self.filters.search.returnPressed.connect(self._enter_list)
        self.list.sorting.connect(self._sort)
        for chosen in (self.list.chosen, self.overrides.chosen):
            chosen.connect(self._open)
        for charts in self.charts.values():
            charts.chosen.connect(self._open)
        self._controller.changed.connect(self._follow_snapshot)
        self._controller.jobs_changed.connect(self._follow_jobs)

    def open_word(self, word: str) -> None:
        self.panel.open(word)
        self.tabs.setCurrentIndex(Tab.LIST)
        self.filters.search_for(word)

    def _open(self, word: str) -> None:
        self.panel.open(word)
        self.panel.show()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_snapshot()

    def event(self, event: QEvent) -> bool:
        """Make the keys that search mail search words here."""
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            slash = event.text() == "/" and not self.filters.search.hasFocus()
            if slash or event.matches(QKeySequence.StandardKey.Find):
                if event.type() == QEvent.Type.KeyPress:
                    self.tabs.setCurrentIndex(Tab.LIST)
                    self.filters.search.setFocus()
                    self.filters.search.selectAll()
                event.accept()
                return True
        return super().event(event)

    def _follow_snapshot(self) -> None:
        if self.isVisible():
            self.panel.refresh()
            self._follow_model()
            if self.tabs.currentIndex() == Tab.OVERRIDES or not self.vocabulary:
                self._show_tab()

    def _follow_jobs(self) -> None:
        if self._job and self._job not in self._controller.jobs:
            self._job = None
            if self.vocabulary and self.vocabulary.model is not self._asked_for:
                self.vocabulary = None  # the job was cancelled, and these numbers are outdated
            self._follow_model()
            self._show_tab()

    def _follow_model(self) -> None:
        if self.isVisible() and self._asked_for is not self._controller.snapshot.model:
            self._spell()

    def _spell(self) -> None:
        if self._job:
            return
        session = self._controller.session
        model = self._asked_for = self._controller.snapshot.model

        def spell(progress: Progress) -> Vocabulary:
            return Vocabulary.of(session.profile, model, progress, session.worker)

        if model.labels:
            self._job = self._controller.start(
                tr("Listing words"), spell, self._take, self._spelling
            )
        else:
            self.vocabulary = None
        if not self.vocabulary:
            self._show_tab()

    def _take(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        labels = vocabulary.labels_as_listed
        self.filters.offer(labels)
        if self._order[1] not in (None, *labels):
            self._order = ("pull", None, True)

    def _show_tab(self) -> None:
        tab, vocabulary = Tab(self.tabs.currentIndex()), self.vocabulary
        self._querying.drop()
        self.filters.setVisible(tab != Tab.OVERRIDES and vocabulary is not None)
        self.panel.setVisible(bool(vocabulary or self._job or self.panel.word))
        self.filters.serve(charts=tab in self.charts)
        self.export.setEnabled(bool(vocabulary))
        if tab != Tab.LIST or not vocabulary:
            self.count.setText(_counted(len(vocabulary)) if vocabulary else "")
        if tab == Tab.OVERRIDES:
            self._show_overrides()
        elif not vocabulary or (tab in self.charts and len(vocabulary.labels) < 2):
            self._advise(self._why_no_words())
        elif tab == Tab.LIST:
            self._select(vocabulary)
        else:
            self._chart(tab, vocabulary)

    def _show_overrides(self) -> None:
        self.overrides.refresh()
        if self._controller.snapshot.training.overrides:
            self._views.setCurrentWidget(self.overrides)
        else:
            text = tr("Open a word that misleads the filter, then ignore it or pin its pull.")
            self._advise(Advice(icon("words", "muted"), text, tr("No overrides")))

    def _select(self, vocabulary: Vocabulary) -> None:
        leaning, field = self.filters.leaning.currentData(), self.filters.field.currentData()
        query = WordQuery(self.filters.search.text(), leaning, field, *self._order)
        self._querying.submit(
            lambda: Selection(vocabulary, query, vocabulary.select(query)), self._show_selection
        )

    def _show_selection(self, selection: Selection) -> None:
        vocabulary, query, positions = selection
        word = self.panel.word
        self.list.show_selection(selection, vocabulary.row_of(word, positions) if word else None)
        found, whole = len(positions), _counted(len(vocabulary))
        part = tr("{found} of {words}", found=f"{found:,}", words=whole)
        self.count.setText(whole if found == len(vocabulary) else part)
        self.export.setEnabled(found > 0)
        if found:
            self._views.setCurrentWidget(self._listing)
            if word is None:
                self.list.mark(0)
            return
        snapshot = self._controller.snapshot
        self._querying.submit(
            lambda: word_typed(snapshot, query.search),
            lambda typed: self._advise(self._nothing_found(query.search, typed)),
        )

    def _nothing_found(self, search: str, word: str | None) -> Advice:
        offers = [Offer(tr("Show all words"), lambda: self.filters.search_for(""))]
        if word:
            opening = tr("Open “{word}” anyway", word=shortened(word, 24))
            offers.append(Offer(opening, lambda: self._open(word)))
        title = tr("No word contains “{text}”", text=shortened(search, 40))
        return Advice(
            icon("search", "muted"),
            tr("The list has the words of labelled mail, less those that are ignored or left out."),
            title if search.strip() else tr("No such words"),
            offers,
        )

    def _chart(self, tab: Tab, vocabulary: Vocabulary) -> None:
        labels, charts = [choice.currentData() for choice in self.filters.pair], self.charts[tab]
        field = self.filters.field.currentData()
        gather = word_charts.strongest if tab == Tab.STRONGEST else word_charts.spread

        def show(shown: list[word_charts.LabelWords]) -> None:
            charts.show_words(shown)
            self._views.setCurrentWidget(charts)

        self._querying.submit(lambda: [gather(vocabulary, label, field) for label in labels], show)

    def _why_no_words(self) -> Advice:
        picture, model = icon("words", "muted"), self._controller.snapshot.model
        if self._job:
            text = tr("They are read back from the mail that you labelled. Next time is quicker.")
            return Advice(picture, text, tr("Listing the words"))
        if model.labels and self.vocabulary is None:
            offer = Offer(tr("Go on"), self._spell)
            return Advice(picture, tr("It goes on from there."), tr("Listing stopped"), [offer])
        page = self._commands.action(
            "page:mail" if self._controller.snapshot.roots else "page:open"
        )
        return Advice(
            picture,
            tr("The filter learns words from mail that you label. Label some Spam and some Good."),
            tr("Nothing to compare yet") if self.vocabulary else tr("No words yet"),
            [Offer(tr("Label some mail"), page.trigger)],
        )

    def _advise(self, advice: Advice) -> None:
        self.empty.advise(advice)
        self._views.setCurrentWidget(self.empty)

    def _sort(self, sort: str, label: str | None, descending: bool) -> None:
        self._order = sort, label, descending
        self._show_tab()

    def _enter_list(self) -> None:
        def enter(_: None) -> None:
            if self.list.words.rowCount() and self._views.currentWidget() is self._listing:
                self.list.mark(0)
                self.list.setFocus()
                self._open(self.list.words.word(0).word)

        self._querying.submit(lambda: None, enter)  # after the search for the last letter

    def _export(self) -> None:
        if selection := self.list.words.selection:
            vocabulary, _, positions = selection
            overrides = self._controller.snapshot.training.overrides
            export_csv(
                self,
                self._controller,
                tr("Words"),
                word_columns(vocabulary.labels),
                lambda progress: word_rows(vocabulary, positions, overrides, progress),
            )


def _counted(words: int) -> str:
    return tr_count("{count} word", "{count} words", words)
