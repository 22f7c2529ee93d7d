"""The command for the model's settings. Its dialog loads when first used."""

from functools import cache
from typing import TYPE_CHECKING

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.commands import Command

if TYPE_CHECKING:
    from mailglass_gui.app.session_view import SessionView
    from mailglass_gui.features.model_settings.dialog import SettingsDialog


def settings_command(session_view: "SessionView") -> Command:
    @cache
    def dialog() -> "SettingsDialog":
        from mailglass_gui.features.model_settings.dialog import SettingsDialog

        made = SettingsDialog(session_view.controller, session_view.window)
        session_view.destroyed.connect(made.deleteLater)
        return made

    return Command(
        "model_settings",
        tr("Model settings…"),
        lambda: dialog().begin(),
        keys=["Ctrl+,"],
        icon=icon("settings"),
    )
