"""The command that saves the list as CSV."""

from functools import partial
from typing import TYPE_CHECKING

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.commands import Command

if TYPE_CHECKING:
    from mailglass_gui.app.session_view import SessionView


def export_command(session_view: "SessionView") -> Command:
    messages = session_view.mail.table.messages

    def export() -> None:
        from mailglass.session import LISTED_COLUMNS, listed_rows
        from mailglass_gui.shell.saving import export_csv

        assert messages.listing is not None
        rows = partial(listed_rows, messages.listing)
        export_csv(
            session_view.window,
            session_view.controller,
            session_view.mail.title.text(),
            LISTED_COLUMNS,
            rows,
        )

    return Command(
        "export_verdicts",
        tr("Export this list as CSV…"),
        export,
        icon=icon("export"),
        enabled=lambda: session_view.mail.is_showing() and messages.listing is not None,
    )
