"""The profile's accounts, and the watcher that keeps all open mail fresh and sorted."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from mailglass.imap import Account, Accounts, Status, accounts_of
from mailglass.watching import Kind, Report, Watcher
from mailglass_gui.base.i18n import tr, tr_count, tr_phrase
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.open_folders import OpenFolders

_Listed = list[tuple[Account, str]]  # each with the root of its mirror


class AccountHub(QObject):
    changed = Signal()
    reported = Signal(object)  # a `Report` of the watcher
    _reported = Signal(object)
    _status_changed = Signal()
    _scan_wanted = Signal(object)

    def __init__(self, controller: SessionController, folders: OpenFolders) -> None:
        super().__init__(controller)
        self.accounts: list[Account] = []
        self.executor = controller.executor()
        self._controller = controller
        self._folders = folders
        self._roots: dict[str, str] = {}  # by account id
        self._open_roots = controller.snapshot.roots
        self._is_stopped = False
        self.service = Accounts(controller.session.profile)  # for use on workers
        self.watcher = Watcher(
            controller.session,
            self.service,
            lambda report: self._reported.emit(report),
            lambda: self._status_changed.emit(),
            lambda roots: self._scan_wanted.emit(list(roots)),
        )
        self._reported.connect(self._take_report, Qt.ConnectionType.QueuedConnection)
        self._status_changed.connect(self.changed, Qt.ConnectionType.QueuedConnection)
        self._scan_wanted.connect(self._scan, Qt.ConnectionType.QueuedConnection)
        folders.loaded.connect(self._begin)
        folders.fetch_requested.connect(self.watcher.check_now)
        folders.problems_changed.connect(self.watcher.wake)  # a scan has ended
        controller.changed.connect(self._follow_roots)

    def status(self, account: Account) -> Status | None:
        """Return the account's sync status, or None while its mail is closed."""
        is_open = self._roots.get(account.id) in self._controller.snapshot.roots
        return self.watcher.status(account) if is_open else None

    def reload(self, then: Callable[[], object] = lambda: None) -> None:
        def listed() -> _Listed:
            accounts = accounts_of(self._controller.session.profile)
            return [(account, self.service.mirror(account).root) for account in accounts]

        def take(found: _Listed) -> None:
            self.accounts = [account for account, _ in found]
            self._roots = {account.id: root for account, root in found}
            self.changed.emit()
            then()

        self.executor.submit(listed, take)

    def restart(self, account: Account) -> None:
        """Take up an account that was just saved, and open its mail."""
        self.executor.submit(partial(self.watcher.restart, account))
        self.reload(partial(self.open, account))

    def open(self, account: Account) -> None:
        root = self._roots[account.id]
        if root not in self._controller.snapshot.roots:
            self._folders.open(root)

    def save(self, account: Account) -> None:
        self.executor.submit(lambda: self.service.save(account), lambda _: self.restart(account))

    def remove(self, account: Account) -> None:
        self.accounts.remove(account)
        root = self._roots[account.id]
        self._folders.close(root)  # which ends its scans before its files go

        def erase(_: object) -> None:
            self._controller.session.close(root)
            self.watcher.release(account)
            self.service.remove(account)

        def erased(_: object) -> None:
            self._controller.announced.emit(
                tr("Removed {name}. Its labels are kept.", name=account.name)
            )

        self._controller.start(tr("Removing"), erase, erased, self.executor)
        self.reload()

    def stop(self) -> None:
        self.accounts, self._is_stopped = [], True
        self.watcher.stop()
        self.watcher.wait()

    def _begin(self) -> None:
        if not self._is_stopped:
            self.reload()
            self.watcher.start()

    def _follow_roots(self) -> None:
        self.watcher.wake()
        if self._open_roots != self._controller.snapshot.roots and not self._is_stopped:
            self._open_roots = self._controller.snapshot.roots
            self.reload()  # another process may have added an account

    def _scan(self, roots: list[str]) -> None:
        if not self._is_stopped:
            self._folders.scan(roots)

    def _take_report(self, report: Report) -> None:
        if self._is_stopped:
            return
        announce, kinds = self._controller.announced.emit, [each.kind for each in report.entries]
        if count := kinds.count(Kind.LEARNED):
            announce(
                tr_count(
                    "Learned {count} label from another program",
                    "Learned {count} labels from another program",
                    count,
                )
            )
            self._controller.retrain_if_due()
        if count := kinds.count(Kind.MOVED):
            announce(
                tr_count(
                    "Moved {count} new message to Junk", "Moved {count} new messages to Junk", count
                )
            )
        if report.problems:
            announce(tr_phrase(report.problems[0]))
        self.reported.emit(report)
