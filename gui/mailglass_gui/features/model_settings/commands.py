"""The command that opens the model's settings."""

from functools import cache, partial

from PySide6.QtWidgets import QWidget

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.model_settings.dialog import SettingsDialog
from mailglass_gui.shell.commands import Command, Commands
from mailglass_gui.shell.controller import SessionController


def add_model_settings(controller: SessionController, commands: Commands, parent: QWidget) -> None:
    dialog = cache(partial(SettingsDialog, controller, parent))
    commands.add_beside(
        "retrain",
        Command(
            "model_settings",
            tr("Model settings…"),
            lambda: dialog().begin(),
            keys=["Ctrl+,"],
            icon=icon("settings"),
        ),
    )
