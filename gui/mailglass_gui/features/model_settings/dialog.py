"""Presets and every setting, with a preview. Nothing changes until Apply."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QGridLayout, QWidget

from mailglass.evaluation import Preview, Previewer
from mailglass.model import CURRENT, PRESETS, Settings, preset_of
from mailglass_gui.base.i18n import tr
from mailglass_gui.features.model_settings.caution import CautionSlider, OutcomeTable
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import INHERIT, STRETCH, Divider, column, heading, row
from mailglass_gui.widgets.plain import PlainLabel
from mailglass_gui.widgets.setting_fields import Field, value_text
from mailglass_gui.widgets.tab_order import Dialog

_SCORING = (
    *("counting", "distribution", "smoothing", "weighting"),
    *("textbook_denominator", "calibrated", "unsure_band"),
)
_WORDS = (
    *("shortest_word", "longest_word", "drop_commonest", "keep_at_most", "own_stop_words"),
    *("stop_words", "drop_numbers", "header_words"),
)
_NOT_FOR_BERNOULLI = ("counting", "weighting", "textbook_denominator")


class SettingsDialog(Dialog):
    def __init__(self, controller: SessionController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Model settings"))
        self._controller, self._executor = controller, controller.executor()
        self._previewer = Previewer(controller.session.profile)
        self.draft = controller.snapshot.training.settings
        self.presets = QComboBox()
        self.presets.setAccessibleName(tr("Preset"))
        self.presets.setPlaceholderText(value_text(CURRENT))
        for name in PRESETS:
            self.presets.addItem(value_text(name), name)
        self.presets.activated.connect(lambda: self._show(PRESETS[self.presets.currentData()]))
        self.caution, self.counts_by_label = CautionSlider(), OutcomeTable()
        self.caution.edited.connect(partial(self._edit, "caution"))
        self.fields = {setting: Field(setting) for setting in (*_SCORING, *_WORDS)}
        for setting, field in self.fields.items():
            field.edited.connect(partial(self._edit, setting))
        self.buttons = QDialogButtonBox()
        self.apply = self.buttons.addButton(tr("Apply"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.accepted.connect(self._apply)
        self._lay_out()

    def begin(self) -> None:
        self._previewer = Previewer(self._controller.session.profile)  # the labels may be others
        self._show(self._controller.snapshot.training.settings)
        self.open()
        self.presets.setFocus()

    def _lay_out(self) -> None:
        preset = row((heading(tr("Preset"), 1), 1), self.presets, spacing=INHERIT)
        self.presets.setMinimumWidth(160)
        first = column(preset, self.caution, STRETCH, spacing=10)
        grid = QGridLayout(self)
        grid.setContentsMargins(18, 14, 18, 14)
        grid.setHorizontalSpacing(36)
        grid.setVerticalSpacing(10)
        grid.addLayout(first, 0, 0)
        grid.addWidget(self.counts_by_label, 0, 1)
        grid.addWidget(Divider(), 1, 0, 1, 2)
        for at, (title, settings) in enumerate(
            ((tr("How words are scored"), _SCORING), (tr("Which words count"), _WORDS))
        ):
            group = QWidget()  # so that Tab finishes one column before the next
            fields = (self.fields[setting] for setting in settings)
            group.setLayout(column(heading(title, 1), *fields, spacing=10))
            grid.addWidget(group, 2, at, Qt.AlignmentFlag.AlignTop)
            grid.setColumnStretch(at, 1)
            grid.setColumnMinimumWidth(at, self.fontMetrics().averageCharWidth() * 68)
        last = grid.rowCount()
        grid.setRowStretch(last, 1)
        grid.addWidget(Divider(), last + 1, 0, 1, 2)
        note = PlainLabel(tr("Your labels stay as they are, and Undo reverts this."), muted=True)
        grid.addWidget(note, last + 2, 0)
        grid.addWidget(self.buttons, last + 2, 1, Qt.AlignmentFlag.AlignRight)

    def _edit(self, setting: str, value: object) -> None:
        self._show(self.draft.changed(**{setting: value}))

    def _show(self, draft: Settings) -> None:
        self.draft, present = draft, self._controller.snapshot.training.settings
        self.presets.setCurrentIndex(self.presets.findData(preset_of(draft)))
        self.caution.show_settings(draft)
        for setting, field in self.fields.items():
            field.show_value(getattr(draft, setting))
            field.setEnabled(not (draft.is_bernoulli and setting in _NOT_FOR_BERNOULLI))
        preview = self._previewer.preview
        self._executor.replace(lambda: (preview(draft), preview(present)), self._show_previews)

    def _show_previews(self, previews: tuple[Preview, Preview]) -> None:
        self.counts_by_label.show_fates(*previews)
        self.caution.show_needs(previews[0].needed)

    def _apply(self) -> None:
        if self.draft != self._controller.snapshot.training.settings:
            self._controller.apply_settings(self.draft)
