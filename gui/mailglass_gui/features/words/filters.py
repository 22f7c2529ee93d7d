"""The controls that choose which words are listed or charted."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton, QWidget

from mailglass.session import FIELDS
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.words.wording import kind_of
from mailglass_gui.widgets import MARGIN, row
from mailglass_gui.widgets.labels import LabelChoice


class Filters(QWidget):
    changed = Signal()

    def __init__(self, export: QPushButton) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText=tr("Find a word"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Find a word"))
        self.search.addAction(icon("search", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.leaning = LabelChoice(tr("Show only the words that lean to"), tr("Any label"))
        self.pair = [LabelChoice(tr("First label to chart")), LabelChoice(tr("Second label"))]
        self.field = QComboBox()
        self.field.setAccessibleName(tr("Kind of word"))
        self.field.addItem(tr("Any kind"), None)
        for field in FIELDS:
            kind, meaning = kind_of(field)
            self.field.addItem(kind, field)
            self.field.setItemData(self.field.count() - 1, meaning, Qt.ItemDataRole.ToolTipRole)
        self._for_list, self._spare = (self.search, self.leaning, export), QWidget()
        parts = (self.search, self.leaning, *self.pair, self.field, export, self._spare)
        layout = row(*parts, spacing=8, inset=MARGIN)
        for stretching in (self.search, self._spare):
            layout.setStretchFactor(stretching, 1)
        self.setLayout(layout)
        self.search.textChanged.connect(self.changed)
        for choice in (self.leaning, *self.pair, self.field):
            choice.activated.connect(self.changed)

    def serve(self, *, charts: bool) -> None:
        for part in self._for_list:
            part.setVisible(not charts)
        for choice in self.pair:
            choice.setVisible(charts and choice.count() > 2)
        self._spare.setVisible(charts)

    def offer(self, labels: Sequence[str]) -> None:
        self.leaning.offer(labels, self.leaning.currentData())
        chosen = [choice.currentData() for choice in self.pair]
        if len(labels) <= 2 or len(set(chosen) & set(labels)) < 2:
            chosen = [labels[0], labels[:2][-1]]
        for choice, label in zip(self.pair, chosen, strict=True):
            choice.offer(labels, label)

    def search_for(self, text: str) -> None:
        """Search for `text` among words of every leaning and field."""
        for choice in (self.leaning, self.field):
            choice.setCurrentIndex(0)
        self.search.setText(text)
        self.changed.emit()
