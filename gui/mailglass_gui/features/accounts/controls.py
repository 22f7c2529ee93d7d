"""Where the accounts show in the main window: commands, status bar and banner."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QToolButton

from mailglass.imap import Account, State, Status
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.accounts import wording
from mailglass_gui.features.accounts.hub import AccountHub
from mailglass_gui.shell.commands import Command
from mailglass_gui.widgets import Advice, Banner, Offer
from mailglass_gui.widgets.plain import tooltip

if TYPE_CHECKING:
    from mailglass_gui.app.session_view import SessionView

_BUSY = (State.CONNECTING, State.FETCHING)


class AccountControls(QObject):
    def __init__(self, session_view: "SessionView") -> None:
        super().__init__(session_view)
        self._session_view = session_view
        self._window = session_view.window
        self.hub = AccountHub(session_view.controller, session_view.folders)
        self.banner = Banner()
        self.indicator = QToolButton(autoRaise=True)
        self.indicator.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.indicator.clicked.connect(self._manage)
        self._dismissed: set[str] = set()  # account ids
        session_view.status.addPermanentWidget(self.indicator)
        session_view.mail.banners.addWidget(self.banner)
        self.hub.changed.connect(self._show_statuses)
        self._show_statuses()

    def commands(self) -> list[Command]:
        """The sample's profile is thrown away, so it takes no accounts."""
        return [
            Command(name, text, run, icon=icon(picture), enabled=lambda: not self._window.in_sample)
            for name, text, run, picture in (
                ("add_account", tr("Add an IMAP account…"), self._sign_in, "add"),
                ("accounts", tr("Accounts…"), self._manage, "account"),
            )
        ]

    def _sign_in(self, account: Account | None = None) -> None:
        from mailglass_gui.features.accounts.dialog import AccountDialog

        AccountDialog(self._window, self.hub, account).open()

    def _manage(self) -> None:
        from mailglass_gui.features.accounts.manager import AccountsDialog

        AccountsDialog(self._window, self.hub).open()

    def _dismiss(self, account: Account) -> None:
        self._dismissed.add(account.id)
        self._show_statuses()

    def _show_statuses(self) -> None:
        running = [
            (each, status) for each in self.hub.accounts if (status := self.hub.status(each))
        ]
        running.sort(key=lambda pair: (pair[1].state.value, -len(pair[1].reasons)))
        self._session_view.mail.fetching = any(status.state in _BUSY for _, status in running)
        self._session_view.mail.describe()
        self.indicator.setVisible(bool(running))
        if running:
            status = running[0][1]
            self.indicator.setText(wording.summary(status))
            self.indicator.setIcon(
                icon("warning", "warning") if status.reasons else icon("account")
            )
            lines = (
                f"{account.name}: {wording.details(status) or wording.summary(status)}"
                for account, status in running
            )
            self.indicator.setToolTip(tooltip("\n".join(lines)))
        self.banner.advise(next(filter(None, (self._advice(*pair) for pair in running)), None))

    def _advice(self, account: Account, status: Status) -> Advice | None:
        """Only for what will not mend itself."""
        if (
            status.state not in (State.PASSWORD_NEEDED, State.FAILED)
            or account.id in self._dismissed
        ):
            return None
        offers = [
            Offer(tr("Sign in…"), partial(self._sign_in, account)),
            Offer(tr("Work offline"), partial(self._dismiss, account)),
        ]
        return Advice(icon("account"), wording.details(status), offers=offers)
