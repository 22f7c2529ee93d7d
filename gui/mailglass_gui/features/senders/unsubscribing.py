"""Finds the chosen sender's address for unsubscribing, and opens it once the user has seen it."""

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices

from mailglass.reading import ShownLink, read_message, unsubscribe_link
from mailglass.session import Row, SenderKind
from mailglass_gui.base.i18n import tr
from mailglass_gui.features.senders.page import SendersPage
from mailglass_gui.shell.commands import Commands
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.jobs import reason_of
from mailglass_gui.widgets.plain import confirm, in_reading_order, shortened

_MAX_SHOWN_LENGTH = 300


class Unsubscriber(QObject):
    """It goes by the newest message, and reads none of a sender who is not `is_honest`."""

    def __init__(
        self, controller: SessionController, commands: Commands, page: SendersPage
    ) -> None:
        super().__init__(page)
        self._session, self._commands, self._page = controller.session, commands, page
        self._reading = controller.executor()
        self._found: tuple[int, ShownLink | None] = (0, None)  # and the id of its message
        page.opened.connect(self._look)

    def link(self) -> ShownLink | None:
        newest, (id_, link) = self._newest(), self._found
        return link if newest and newest.id == id_ else None

    def ask(self) -> None:
        sender, link = self._page.table.only_row(), self.link()
        assert sender and link
        address = QUrl(link.target)
        if address.scheme() == "mailto":
            how = tr(
                "Your mail program opens with a message to {host}, for you to send.", host=link.host
            )
        else:
            how = tr("Your browser opens this page at {host}.", host=link.host)
        name = sender.newest.address if sender.kind is SenderKind.DOMAIN else sender.name
        lines = (
            tr("Unsubscribe from {sender}?", sender=shortened(name, 80)),
            how,
            shortened(link.target, _MAX_SHOWN_LENGTH),
        )
        title, text = tr("Unsubscribe"), in_reading_order("\n\n".join(lines))
        confirm(self._page, title, text, title, lambda: QDesktopServices.openUrl(address))

    def _newest(self) -> Row | None:
        sender = self._page.table.only_row() if self._page.isVisible() else None
        return sender.newest if sender and sender.is_honest else None

    def _look(self) -> None:
        newest = self._newest()
        if not newest or newest.id == self._found[0]:
            return

        def read() -> ShownLink | None:
            return unsubscribe_link(read_message(self._session.raw(newest.id), for_display=False))

        def found(link: ShownLink | None) -> None:
            self._found = (newest.id, link if link and QUrl(link.target).isValid() else None)
            self._commands.refresh()

        self._reading.replace(read, found, reason_of)  # the file may have gone: no link, then
