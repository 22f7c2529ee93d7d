"""The words that the user has ignored or pinned."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView, QWidget

from mailglass.model import Override
from mailglass.util import Count, LabelName, Phrase, phrase
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import MARGIN, button, column, indented, row
from mailglass_gui.widgets.charts import Column, FigureTable
from mailglass_gui.widgets.plain import PlainLabel, shortened


def set_overrides(
    controller: SessionController, words: list[str], override: Override | None
) -> None:
    """Override words, or return them to what was learned if given None."""
    description, overrides = _describe(words, override), dict.fromkeys(words, override)
    controller.change(
        tr("Saving"), lambda _: controller.session.teach(description, overrides=overrides)
    )


def _describe(words: list[str], override: Override | None) -> Phrase:
    word = shortened(words[0], 40)
    if override is None and len(words) > 1:
        return phrase("Removed {count} word overrides", count=Count(len(words)))
    if override is None:
        return phrase("Removed the override of “{word}”", word=word)
    if override.label is None:
        return phrase("Ignored “{word}”", word=word)
    return phrase(
        "Pinned “{word}” to {label} at {pull}",
        word=word,
        label=LabelName(override.label),
        pull=override.pull,
    )


class OverrideList(QWidget):
    chosen = Signal(str)

    def __init__(self, controller: SessionController) -> None:
        super().__init__()
        self._controller = controller
        self._listed: dict[str, Override] = {}
        self.table = FigureTable(tr("Your overrides"))
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)
        self.remove = button(tr("Remove"), self._remove, icon("remove"))
        self.remove.setEnabled(False)
        note = tr("Overrides outlast retraining. Undo takes back any change to them.")
        foot = row(
            (PlainLabel(note, muted=True, wrap=True), 1), self.remove, spacing=10, inset=MARGIN
        )
        layout = column(indented(self.table), foot, spacing=8)
        layout.addSpacing(8)
        self.setLayout(layout)

    def refresh(self) -> None:
        overrides = self._controller.snapshot.training.overrides
        if overrides == self._listed:
            return
        self._listed = overrides
        self.table.show_rows(
            [Column(tr("Word")), Column(tr("Override")), Column(tr("Pull"), "{:.1f}".format)],
            [
                (word, tr("Ignored"), None)
                if label is None
                else (word, tr("Pinned to {label}", label=tr_label(label)), pull)
                for word, (label, pull) in overrides.items()
            ],
        )
        self._follow_selection()

    def _selected(self) -> list[str]:
        words = list(self._listed)
        return [words[index.row()] for index in self.table.selectionModel().selectedRows()]

    def _follow_selection(self) -> None:
        words = self._selected()
        self.remove.setEnabled(bool(words))
        if len(words) == 1:
            self.chosen.emit(words[0])

    def _remove(self) -> None:
        set_overrides(self._controller, self._selected(), None)
