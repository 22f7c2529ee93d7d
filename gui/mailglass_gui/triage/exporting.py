"""The command that saves the list as CSV."""

from functools import partial
from typing import TYPE_CHECKING

from mailglass_gui.commands import Command
from mailglass_gui.i18n import tr
from mailglass_gui.icons import icon

if TYPE_CHECKING:
    from mailglass_gui.desk import Desk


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
