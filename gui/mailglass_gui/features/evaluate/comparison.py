"""The tab that sets the presets side by side."""

from functools import partial

from mailglass.evaluation import PresetResult, sheets
from mailglass.model import Settings
from mailglass.util import share
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.features.evaluate.curves import roc_plot
from mailglass_gui.features.evaluate.view import (
    LabelChooser,
    View,
    inset,
    section_head,
    summary_cells,
    summary_columns,
)
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import INHERIT, Divider, button, row
from mailglass_gui.widgets.charts import Axis, Chart, Column, FigureTable, Plot, Series
from mailglass_gui.widgets.charts.plot import Ink
from mailglass_gui.widgets.plain import ElidedLabel, menu_text
from mailglass_gui.widgets.setting_fields import value_text

_HUES = {"recommended": "teal", "textbook": "purple"}  # orange and blue mean spam and good


def _ink(preset_result: PresetResult) -> Ink:
    return partial(theme.hue_color, _HUES.get(preset_result.name, "olive"))


class ComparisonView(View):
    def __init__(self, controller: SessionController) -> None:
        super().__init__(controller)
        self._entrants: list[PresetResult] = []
        self.table = FigureTable(tr("Presets compared"))
        self.table.selectionModel().currentRowChanged.connect(self._offer)
        self.use = button(tr("Use these settings"), self._use)
        self.chooser = LabelChooser()
        self.chooser.activated.connect(self._show_roc)
        self.errors = Chart(tr("Error rate"), tr("Shorter is better."))
        self.roc = Chart(tr("ROC curve"))
        charts = row((self.errors, 2), (self.roc, 3), spacing=INHERIT)
        note = ElidedLabel(tr("Each learned and was tested on the same mail."), muted=True)
        self.column.addLayout(section_head(tr("Side by side"), note, self.chooser, self.use))
        self.column.addLayout(inset(self.table))
        self.column.addWidget(Divider())
        self.column.addLayout(charts, 1)
        controller.changed.connect(self._offer)

    def fill(self) -> None:
        preset_results = self._entrants = self.answer.result
        names = [value_text(preset_result.name) for preset_result in preset_results]
        self.table.show_rows(
            [Column(tr("Settings")), *summary_columns().values()],
            [
                (name, *summary_cells(e.summary))
                for name, e in zip(names, preset_results, strict=True)
            ],
        )
        self.table.setFixedHeight(self.table.height_for(len(preset_results)))
        self.table.selectRow(
            max(range(len(names)), key=lambda at: preset_results[at].summary.accuracy)
        )
        bars = [
            Series("", [preset_result.summary.error_rate], [at], _ink(preset_result), "bars")
            for at, preset_result in enumerate(preset_results)
        ]
        self.errors.show_plot(
            Plot(Axis(tr("Error rate"), share), Axis(tr("Settings"), names=names), bars)
        )
        self.chooser.offer(self.answer.corpus.labels)
        self.use.setVisible(not self.answer.folder)
        self._show_roc()

    def sheet(self) -> sheets.Sheet:
        return sheets.of_comparison(self._entrants)

    def holds_for(self, settings: Settings) -> bool:
        return any(preset_result.settings == settings for preset_result in self._entrants)

    def _show_roc(self) -> None:
        label = self.chooser.currentIndex()
        curves = [
            (value_text(preset_result.name), preset_result.rocs[label], _ink(preset_result))
            for preset_result in self._entrants
        ]
        name = tr_label(self.answer.corpus.labels[label])
        self.roc.set_title(tr("ROC curve of {name}", name=name))
        self.roc.show_plot(roc_plot(curves))

    def _offer(self) -> None:
        if self.table.currentIndex().isValid():
            chosen = self._entrants[self.table.currentIndex().row()]
            name = value_text(chosen.name)
            in_use = chosen.settings == self.controller.snapshot.training.settings
            text = tr("In use: {name}", name=name) if in_use else tr("Use {name}", name=name)
            self.use.setText(menu_text(text))
            self.use.setEnabled(not in_use)

    def _use(self) -> None:
        self.controller.apply_settings(self._entrants[self.table.currentIndex().row()].settings)
