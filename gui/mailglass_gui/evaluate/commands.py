"""The commands for testing, setting and exporting. Their windows load when first used."""

from functools import cache, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from mailglass_gui.commands import Command
from mailglass_gui.i18n import tr
from mailglass_gui.icons import icon
from mailglass_gui.pages import Page

if TYPE_CHECKING:
    from mailglass_gui.desk import Desk
    from mailglass_gui.model_settings.dialog import SettingsDialog


def evaluate_page(desk: "Desk") -> Page:
    def build() -> QWidget:
        from mailglass_gui.evaluate.page import EvaluatePage

        return EvaluatePage(desk.workspace, desk.commands)

    return Page("evaluate", tr("Evaluate"), icon("evaluate"), "Ctrl+3", build)


def settings_command(desk: "Desk") -> Command:
    @cache
    def dialog() -> "SettingsDialog":
        from mailglass_gui.model_settings.dialog import SettingsDialog

        made = SettingsDialog(desk.workspace, desk.window)
        desk.destroyed.connect(made.deleteLater)
        return made

    return Command(
        "model_settings",
        tr("Model settings…"),
        lambda: dialog().begin(),
        keys=["Ctrl+,"],
        icon=icon("settings"),
    )


def export_command(desk: "Desk") -> Command:
    messages = desk.mail.table.messages

    def export() -> None:
        from mailglass.exporting import LISTED_COLUMNS, listed_rows
        from mailglass_gui.saving import export_csv

        assert messages.listing is not None
        rows = partial(listed_rows, messages.listing)
        export_csv(desk.window, desk.workspace, desk.mail.title.text(), LISTED_COLUMNS, rows)

    return Command(
        "export_verdicts",
        tr("Export this list as CSV…"),
        export,
        icon=icon("export"),
        enabled=lambda: desk.mail.is_showing() and messages.listing is not None,
    )
