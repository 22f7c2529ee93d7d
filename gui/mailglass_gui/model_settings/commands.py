"""The command for the model's settings. Its dialog loads when first used."""

from functools import cache
from typing import TYPE_CHECKING

from mailglass_gui.commands import Command
from mailglass_gui.i18n import tr
from mailglass_gui.icons import icon

if TYPE_CHECKING:
    from mailglass_gui.desk import Desk
    from mailglass_gui.model_settings.dialog import SettingsDialog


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
