"""Feeds the message pane and the why panel with the selected message."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer

from mailglass.session import Explanation, Row
from mailglass_gui.base.i18n import tr_phrase
from mailglass_gui.features.mail.table import MessageTable
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.jobs import gui_priority, reason_of
from mailglass_gui.widgets import Sheet, column

if TYPE_CHECKING:
    from mailglass_gui.features.reader import Reader

_FRAME_MS, _WAIT_FOR_ROWS_MS = 16, 300


class Inspector(QObject):
    def __init__(self, controller: SessionController, table: MessageTable) -> None:
        super().__init__(table)
        self.message_place, self.why_place = Sheet(), Sheet()
        self.explanation: Explanation | None = None  # None until it is the selected message's
        self._controller = controller
        self._table = table
        self._explaining = controller.executor()
        self._fetching = controller.executor()
        self._row: Row | None = None
        self._count = 0
        self._model = controller.snapshot.model
        self._against: str | None = None
        table.selection_changed.connect(self._follow)
        self._reader: Reader | None = None
        self._steps = self._build()
        self._building = QTimer(self, singleShot=True)
        self._building.timeout.connect(self._take_step)
        table.viewport().installEventFilter(self)

    @property
    def reader(self) -> "Reader":
        """Built once the list is in sight, while a worker reads the first message for it."""
        while not self._reader:
            next(self._steps)
        return self._reader

    def _take_step(self) -> None:
        with gui_priority.taken():
            if next(self._steps, False):
                self._building.start(_FRAME_MS)

    def _build(self) -> Iterator[bool]:
        """The window answers the user between the steps."""
        self._table.viewport().removeEventFilter(self)
        from mailglass_gui.features.reader import MessagePane, Reader, WhyPanel

        yield True
        message_pane = MessagePane()
        yield True
        reader = Reader(self, message_pane, WhyPanel())
        reader.comparison_requested.connect(self._compare)
        reader.source_requested.connect(self._fetch_source)
        reader.word_opened.connect(self._controller.show_word)
        for place, pane in (self.why_place, reader.why_panel), (self.message_place, message_pane):
            yield True
            place.setLayout(column(pane))
            pane.show()
        self._reader = reader
        yield False

    def eventFilter(self, viewport: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            if self._table.messages.count:
                self._building.start(_FRAME_MS)
            elif not self._building.isActive():
                self._building.start(_WAIT_FOR_ROWS_MS)
        return False

    def _follow(self) -> None:
        row, count = self._table.only_row(), self._table.selected_count()
        model = self._controller.snapshot.model
        if (row, count) == (self._row, self._count) and model is self._model:
            return
        if not (row and self._row and row.id == self._row.id):
            self.explanation = self._against = None
            self._explaining.drop()
            self._fetching.drop()
        was_showing = self._count > 0
        self._row, self._count, self._model = row, count, model
        if row and row.problem:
            self.reader.show_unreadable(tr_phrase(row.problem), row.subject)
        elif row:
            self._explain(row)
        elif count:
            self.reader.show_several(count)
        elif was_showing:
            self.reader.show_nothing()

    def _compare(self, label: str) -> None:
        self._against = label
        if self._row:
            self._explain(self._row)

    def _explain(self, row: Row) -> None:
        session, against = self._controller.session, self._against
        doubtful_keys = self._controller.snapshot.doubtful_keys

        def explain() -> Explanation:
            return replace(session.explain(row.id, against), doubtful=row.key in doubtful_keys)

        self._explaining.replace(explain, self._show, self._fail)

    def _show(self, explanation: Explanation) -> None:
        self.explanation = explanation
        self.reader.show_explanation(explanation)

    def _fetch_source(self) -> None:
        from mailglass_gui.features.reader import read_original

        session, row = self._controller.session, self._row
        if row:
            self._fetching.replace(
                lambda: read_original(session.raw(row.id)),
                self.reader.show_original,
                self._miss_source,
            )

    def _fail(self, error: BaseException) -> None:
        self.reader.show_unreadable(reason_of(error), "")

    def _miss_source(self, error: BaseException) -> None:
        """The profile keeps the text of labelled mail whose file has gone, so that stays shown."""
        from mailglass_gui.features.reader import Original

        self.reader.show_original(Original(reason_of(error), reason_of(error)))
