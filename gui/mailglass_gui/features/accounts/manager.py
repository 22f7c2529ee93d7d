"""The list of accounts, and the choice of each one's folders."""

from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QDialogButtonBox, QWidget

from mailglass.imap import Account
from mailglass_gui.base.i18n import tr
from mailglass_gui.features.accounts import wording
from mailglass_gui.features.accounts.dialog import AccountDialog
from mailglass_gui.features.accounts.hub import AccountHub
from mailglass_gui.widgets import Checklist, TableDialog, button
from mailglass_gui.widgets.plain import PlainLabel, confirm


class AccountsDialog(TableDialog):
    def __init__(self, parent: QWidget, hub: AccountHub) -> None:
        text = tr(
            "Mailglass keeps a copy of each account's mail, and looks for new mail by itself."
        )
        super().__init__(parent, tr("Accounts"), text, [tr("Account"), tr("Server"), tr("State")])
        self.resize(720, 340)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self._hub = hub
        self.details = PlainLabel(wrap=True)
        self.column.insertWidget(2, self.details)
        self.add = button(tr("Add…"), lambda: AccountDialog(self, hub).open())
        self.sign_in = button(
            tr("Sign in…"), lambda: AccountDialog(self, hub, self._chosen()).open()
        )
        self.folders = button(tr("Folders…"), self._choose_folders)
        self.open_mail = button(tr("Open"), lambda: hub.open(self._chosen()))
        self.remove = button(tr("Remove…"), self._ask_removal)
        self._for_one = (self.sign_in, self.folders, self.open_mail, self.remove)
        for each in (self.add, *self._for_one):
            self.buttons.addButton(each, QDialogButtonBox.ButtonRole.ResetRole)
        self._listed: list[Account] = []
        self.table.itemSelectionChanged.connect(self._describe)
        hub.changed.connect(self._fill)
        self._fill()

    def _position(self) -> int:
        return max(0, min(self.table.currentIndex().row(), len(self._listed) - 1))

    def _chosen(self) -> Account:
        return self._listed[self._position()]

    def _fill(self) -> None:
        self._listed = list(self._hub.accounts)
        position = self._position()
        self.table.clear()
        for at, account in enumerate(self._listed):
            row = self.add_row(
                account.name, account.host, wording.summary(self._hub.status(account))
            )
            if at == position:
                self.table.setCurrentItem(row)
        self._describe()

    def _describe(self) -> None:
        for each in self._for_one:
            each.setEnabled(bool(self._listed))
        if not self._listed:
            self.details.setText(tr("There are no accounts yet."))
            return
        status = self._hub.status(self._chosen())
        self.open_mail.setEnabled(status is None)
        self.details.setText(wording.details(status))

    def _choose_folders(self) -> None:
        account, hub, window = self._chosen(), self._hub, self.parentWidget() or self

        def listed() -> list[tuple[str, str, bool]]:
            folders = sorted(
                hub.service.mirror(account).folders, key=lambda f: (not f.is_inbox, f.name)
            )
            return [
                (folder.wire_name, folder.name, folder.is_fetched(account)) for folder in folders
            ]

        def ask(folders: list[tuple[str, str, bool]]) -> None:
            def save(ticked: list[bool]) -> None:
                choices = {folder[0]: on for folder, on in zip(folders, ticked, strict=True)}
                hub.save(account._replace(folder_choices=choices))

            text = tr("The ticked folders are fetched. The others stay on the server only.")
            Checklist(window, tr("Folders"), text, [folder[1:] for folder in folders], save).open()

        hub.executor.submit(listed, ask)

    def _ask_removal(self) -> None:
        account = self._chosen()
        text = tr(
            "Remove {name} from Mailglass? Its fetched copies and its password go. The mail on "
            "the server and your labels stay. Copies of mail that Mailglass moved to Junk stay "
            "until they expire.",
            name=account.name,
        )
        confirm(self, tr("Remove account"), text, tr("Remove"), partial(self._hub.remove, account))
