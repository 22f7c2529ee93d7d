"""Where the accounts show in the main window: commands, status bar and banner."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QStatusBar, QToolButton, QWidget

from mailglass.imap import Account, State, Status
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.accounts import wording
from mailglass_gui.features.accounts.dialog import AccountDialog
from mailglass_gui.features.accounts.hub import AccountHub
from mailglass_gui.features.accounts.manager import AccountsDialog
from mailglass_gui.shell.commands import Command, Commands, Menu
from mailglass_gui.shell.protocols import MailList
from mailglass_gui.widgets import Advice, Banner, Offer
from mailglass_gui.widgets.plain import tooltip

_BUSY = (State.CONNECTING, State.FETCHING)


class AccountControls(QObject):
    def __init__(
        self,
        hub: AccountHub,
        commands: Commands,
        parent: QWidget,
        mail: MailList,
        status: QStatusBar,
        in_sample: bool,
    ) -> None:
        super().__init__(parent)
        self.hub, self._parent, self._mail = hub, parent, mail
        self.banner = Banner()
        self.indicator = QToolButton(autoRaise=True)
        self.indicator.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.indicator.clicked.connect(self._manage)
        self._dismissed: set[str] = set()  # account ids
        status.addPermanentWidget(self.indicator)
        mail.add_banner(self.banner)
        self.hub.changed.connect(self._show_statuses)
        self._show_statuses()
        usable = not in_sample  # the sample's profile is thrown away
        commands.add(
            Menu.FILE,
            *(
                Command(name, text, run, icon=icon(picture), enabled=lambda: usable)
                for name, text, run, picture in (
                    ("add_account", tr("Add an IMAP account…"), self._sign_in, "add"),
                    ("accounts", tr("Accounts…"), self._manage, "account"),
                )
            ),
        )

    def _sign_in(self, account: Account | None = None) -> None:
        AccountDialog(self._parent, self.hub, account).open()

    def _manage(self) -> None:
        AccountsDialog(self._parent, self.hub).open()

    def _dismiss(self, account: Account) -> None:
        self._dismissed.add(account.id)
        self._show_statuses()

    def _show_statuses(self) -> None:
        running = [
            (each, status) for each in self.hub.accounts if (status := self.hub.status(each))
        ]
        running.sort(key=lambda pair: (pair[1].state.value, -len(pair[1].reasons)))
        self._mail.set_fetching(any(status.state in _BUSY for _, status in running))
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
        """Return the banner for a failure that will not mend itself."""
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
