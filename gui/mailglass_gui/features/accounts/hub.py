"""The profile's accounts, each kept in step with its server while its mail is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from mailglass.imap import Account, Accounts, BackgroundSync, Status, accounts_of
from mailglass_gui.base.i18n import tr
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.open_folders import OpenFolders

_Listed = list[tuple[Account, str]]  # each with the root of its mirror


class AccountHub(QObject):
    changed = Signal()
    _reported = Signal(object, object)
    _fetched = Signal(str)

    def __init__(self, controller: SessionController, folders: OpenFolders) -> None:
        super().__init__(controller)
        self.accounts: list[Account] = []
        self.executor = controller.executor()
        self._controller = controller
        self._folders = folders
        self._roots: dict[str, str] = {}  # this and the next two by account id
        self._syncs: dict[str, BackgroundSync] = {}
        self._statuses: dict[str, Status] = {}
        self.service = Accounts(controller.session.profile)  # for use on workers
        self._reported.connect(self._note, Qt.ConnectionType.QueuedConnection)
        self._fetched.connect(self._read_new_mail, Qt.ConnectionType.QueuedConnection)
        folders.loaded.connect(self.reload)
        folders.fetch_requested.connect(self.check_now)
        controller.changed.connect(self._follow_roots)

    def status(self, account: Account) -> Status | None:
        """Return the account's sync status, or None while its mail is closed."""
        return self._statuses.get(account.id)

    def reload(self, then: Callable[[], object] = lambda: None) -> None:
        def listed() -> _Listed:
            accounts = accounts_of(self._controller.session.profile)
            return [(account, self.service.mirror(account).root) for account in accounts]

        def take(found: _Listed) -> None:
            self.accounts = [account for account, _ in found]
            self._roots = {account.id: root for account, root in found}
            self._follow_roots()
            self.changed.emit()
            then()

        self.executor.submit(listed, take)

    def restart(self, account: Account) -> None:
        """Take up an account that was just saved, and open its mail."""
        if sync := self._stop(account.id):
            self.executor.submit(sync.wait)
        self.reload(partial(self.open, account))

    def open(self, account: Account) -> None:
        root = self._roots[account.id]
        if root not in self._controller.snapshot.roots:
            self._folders.open(root)

    def save(self, account: Account) -> None:
        self.executor.submit(lambda: self.service.save(account), lambda _: self.restart(account))

    def remove(self, account: Account) -> None:
        self.accounts.remove(account)
        sync, root = self._stop(account.id), self._roots[account.id]

        self._folders.close(root)  # which ends its scans before its files go

        def erase(_: object) -> None:
            if sync:
                sync.wait()
            self._controller.session.close(root)
            self.service.remove(account)

        def erased(_: object) -> None:
            self._controller.announced.emit(
                tr("Removed {name}. Its labels are kept.", name=account.name)
            )

        self._controller.start(tr("Removing"), erase, erased, self.executor)
        self.reload()

    def check_now(self) -> None:
        for sync in self._syncs.values():
            sync.check_now()

    def stop(self) -> None:
        self.accounts = []
        for sync in [self._stop(account_id) for account_id in list(self._syncs)]:
            if sync:
                sync.wait()

    def _follow_roots(self) -> None:
        for account in self.accounts:
            is_open = self._roots[account.id] in self._controller.snapshot.roots
            if is_open and account.id not in self._syncs:
                self._start(account)
            elif not is_open and self._stop(account.id):
                self.changed.emit()

    def _start(self, account: Account) -> None:
        root = self._roots[account.id]
        sync = self._syncs[account.id] = BackgroundSync(
            self.service,
            account,
            lambda status: self._reported.emit(sync, status),
            lambda: self._fetched.emit(root),
        )
        sync.start()

    def _stop(self, account_id: str) -> BackgroundSync | None:
        self._statuses.pop(account_id, None)
        if sync := self._syncs.pop(account_id, None):
            sync.stop()
        return sync

    def _note(self, sync: BackgroundSync, status: Status) -> None:
        account_id = sync.account.id
        if self._syncs.get(account_id) is sync and self._statuses.get(account_id) != status:
            self._statuses[account_id] = status
            self.changed.emit()

    def _read_new_mail(self, root: str) -> None:
        self._folders.scan([root])
