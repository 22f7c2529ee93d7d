"""A profile's accounts."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from mailglass.imap.account import Account, accounts_of
from mailglass.imap.budget import DownloadBudget
from mailglass.imap.connection import Connection
from mailglass.imap.credentials import Credentials, first_secret
from mailglass.imap.mirror import Mirror
from mailglass.imap.oauth.tokens import Tokens
from mailglass.imap.sent import SentFolders
from mailglass.imap.sync import Sync
from mailglass.imap.unfetched import OnRescue
from mailglass.profile.preferences import AUTOMATIC_MOVING
from mailglass.store import accounts as table
from mailglass.store import correspondents
from mailglass.store.files import MIRRORS
from mailglass.util.progress import Progress

if TYPE_CHECKING:
    from mailglass.profile import Profile


class Accounts:
    """Every method may wait for the store, the keyring or the network."""

    def __init__(self, profile: "Profile") -> None:
        self._profile = profile
        self.store = profile.store
        self._directory = os.path.join(os.path.realpath(profile.directory), MIRRORS)
        self._credentials = Credentials(str(profile.directory))
        self.passwords = self._credentials.passwords

    def all(self) -> list[Account]:
        return accounts_of(self._profile)

    def mirror(self, account: Account) -> Mirror:
        return Mirror(self._directory, account)

    def sync(
        self,
        account: Account,
        on_change: Callable[[], None] = lambda: None,
        on_rescue: OnRescue | None = None,
    ) -> Sync:
        """Only automatic moving has to tell new mail from old mail that is fetched late."""
        return Sync(
            self.mirror(account),
            on_change,
            lambda: bool(self._profile.preference(AUTOMATIC_MOVING)),
            SentFolders(self.store, account.id),
            on_rescue,
        )

    def is_mirrored(self, path: str) -> bool:
        return path.startswith(self._directory + os.sep)

    def sign_in(
        self,
        account: Account,
        given: str | Tokens,
        remember: bool,
        progress: Progress | None = None,
    ) -> bool:
        """Add or update the account if its server accepts it. True if the next start can sign in.

        `given` is a password, the tokens from the browser, or empty for an account with a command.
        """
        with Connection(account, first_secret(account, given, progress)) as connection:
            connection.folders()
        if progress:
            progress.check()
        self.save(account)
        return self._credentials.keep(account, given, remember)

    def save(self, account: Account) -> None:
        self.mirror(account).create()
        table.save_account(self.store, account.id, account._asdict())

    def remove(self, account: Account) -> None:
        """Its fetched mail and secrets go too. Labels stay, and the server is not touched."""
        starts = self._profile.preference(AUTOMATIC_MOVING)
        others = {key: start for key, start in starts.items() if not key.startswith(account.id)}
        self._profile.set_preference(AUTOMATIC_MOVING, others)
        self._credentials.forget(account)
        self.mirror(account).erase()
        with self.store.writing() as db:
            correspondents.drop_source(db, account.id)
        table.delete_account(self.store, account.id)

    def connect(self, account: Account) -> Connection:
        budget = DownloadBudget(self.store, account.id)
        return self._credentials.use(account, lambda secret: Connection(account, secret, budget))
