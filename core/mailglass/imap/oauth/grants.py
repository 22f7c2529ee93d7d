"""The tokens of accounts that signed in through the browser.

Access tokens are only in memory. A provider may replace the refresh token at each use and end the
grant if the old one comes again, so reading, using and saving it happen under one lock that all
processes of the profile share.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from mailglass.imap.account import Account, OAuthClient, Offline, PasswordNeeded
from mailglass.imap.oauth.tokens import Tokens, renew
from mailglass.imap.passwords import SplitSecret
from mailglass.store import locks
from mailglass.util.phrases import phrase

_LOCK = "tokens.lock"
_LOCK_SECONDS = 90


class Grants:
    """Any method may wait for the keyring, the network or another process."""

    def __init__(self, profile_directory: str) -> None:
        self._directory = profile_directory
        self._held: dict[str, Tokens] = {}  # this and the next by account id
        self._last_saved: dict[str, str | None] = {}  # what the keyring was last seen to hold

    def fresh_token(self, account: Account) -> str | None:
        held = self._held.get(account.id)
        return held.access if held and held.is_fresh else None

    def renew(self, account: Account, client: OAuthClient) -> str:
        """Get a new access token."""
        with self._locked(account) as secret:
            refresh_token = saved = secret.get()
            held = self._held.get(account.id)
            if held and saved in (None, self._last_saved[account.id]):
                refresh_token = held.refresh  # the newer one, if the keyring failed to take it
            if not refresh_token:
                raise PasswordNeeded(phrase("Sign in to {account}.", account=account.name))
            tokens = self._held[account.id] = renew(client, refresh_token)
            if saved:
                is_saved = saved == tokens.refresh or secret.set(tokens.refresh)
                self._last_saved[account.id] = tokens.refresh if is_saved else saved
            return tokens.access

    def keep(self, account: Account, tokens: Tokens, remember: bool) -> bool:
        """Hold them until the program ends. True if the refresh token is in the keyring too."""
        with self._locked(account) as secret:
            is_saved = remember and secret.set(tokens.refresh)
            if not is_saved:
                secret.delete()
            self._held[account.id], self._last_saved[account.id] = tokens, secret.get()
            return is_saved

    def forget(self, account: Account) -> None:
        with self._locked(account) as secret:
            self._held.pop(account.id, None)
            secret.delete()

    @contextmanager
    def _locked(self, account: Account) -> Iterator[SplitSecret]:
        with locks.attempt(self._directory, _LOCK, _LOCK_SECONDS) as is_held:
            if not is_held:
                raise Offline(phrase("Another sign-in is still under way."))
            yield SplitSecret(self._directory, f"{account.id} refresh token")
