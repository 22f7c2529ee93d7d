"""The commands that undo, redo and retrain."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.commands import Command, Commands, Menu
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets.plain import shortened

_Key = QKeySequence.StandardKey


def add_training(controller: SessionController, commands: Commands) -> None:
    def history(
        name: str,
        verb: str,
        run: Callable[[], None],
        keys: list[str | QKeySequence.StandardKey],
        next_step: Callable[[], str],
    ) -> Command:
        def text() -> str:
            step = next_step()
            return tr("{verb}: {step}", verb=verb, step=shortened(step, 60)) if step else verb

        def enabled() -> bool:
            return bool(next_step()) or controller.changing  # a queued change may become the step

        return Command(name, text, run, keys, icon(name), button=verb, enabled=enabled)

    commands.add(
        Menu.EDIT,
        history("undo", tr("Undo"), controller.undo, [_Key.Undo, "Z"], controller.next_undo),
        history("redo", tr("Redo"), controller.redo, [_Key.Redo, "Shift+Z"], controller.next_redo),
    )
    commands.add(
        Menu.FILTER,
        Command(
            "retrain",
            tr("Retrain now"),
            controller.retrain,
            keys=["R"],
            icon=icon("retrain"),
            button=tr("Retrain"),
            enabled=lambda: controller.snapshot.stale or bool(controller.snapshot.model.labels),
        ),
        Command(
            "retrain_automatically",
            tr("Retrain after each change"),
            lambda: controller.set_retrains_automatically(not controller.retrains_automatically),
            checked=lambda: controller.retrains_automatically,
        ),
    )
