"""The accounts whose mail is open, each kept in step with its server."""

import threading
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from mailglass.imap.account import Account
from mailglass.imap.accounts import Accounts
from mailglass.imap.background import BackgroundSync
from mailglass.imap.status import Status


class Listeners(NamedTuple):
    """Each is called on the account's own thread."""

    on_status: Callable[[Account, Status], None]
    on_change: Callable[[str], None]  # with the root of the mirror
    on_rescue: Callable[[Account, str, str, str], None]  # see `imap.unfetched`


class Fetching:
    """Any thread may call any method."""

    def __init__(self, accounts: Accounts, listeners: Listeners) -> None:
        self._accounts, self._listeners = accounts, listeners
        self._lock = threading.RLock()
        self.syncs: dict[str, BackgroundSync] = {}  # by root; swapped whole

    def sync_of(self, account: Account) -> BackgroundSync:
        on_status, on_change, on_rescue = self._listeners
        return BackgroundSync(
            self._accounts,
            account,
            partial(on_status, account),
            partial(on_change, self._accounts.mirror(account).root),
            partial(on_rescue, account),
        )

    def wanted(self, roots: Collection[str]) -> dict[str, Account]:
        found = {self._accounts.mirror(account).root: account for account in self._accounts.all()}
        return {root: account for root, account in found.items() if root in roots}

    def follow(self, roots: Callable[[], Collection[str]]) -> None:
        """Start and stop syncs as accounts are added, changed, closed and removed."""
        with self._lock:
            wanted = self.wanted(roots())
            for root, sync in self.syncs.items():
                if wanted.get(root) != sync.account:
                    self.stop(sync.account)
                    if all(each.id != sync.account.id for each in self._accounts.all()):
                        self._accounts.mirror(sync.account).erase()  # what came since its removal
            for root in wanted.keys() - self.syncs.keys():
                self.syncs = self.syncs | {root: self.sync_of(wanted[root])}
                self.syncs[root].start()

    def run_once(self, account: Account, root: str) -> None:
        """In this thread."""
        if root not in self.syncs:
            self.syncs = self.syncs | {root: self.sync_of(account)}
        elif not self.syncs[root].checked[0]:
            return  # a refused password is not tried twice
        self.syncs[root].run_once()

    def stop(self, account: Account | None = None) -> None:
        """That account's sync, or all. When it returns, they no longer touch their mirrors."""
        with self._lock:
            ended = [s for s in self.syncs.values() if not account or s.account.id == account.id]
            self.syncs = {root: sync for root, sync in self.syncs.items() if sync not in ended}
            for sync in ended:
                sync.stop()
            for sync in ended:
                sync.wait()
