"""Where each account's password or token comes from."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from mailglass.imap.account import Account, PasswordNeeded
from mailglass.imap.oauth.grants import Grants
from mailglass.imap.oauth.tokens import Tokens
from mailglass.imap.passwords import Passwords
from mailglass.imap.secret_command import run_for_secret
from mailglass.imap.signin import Secret
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress

T = TypeVar("T")


def first_secret(account: Account, given: str | Tokens, progress: Progress | None) -> Secret:
    """What to try a new sign-in with."""
    if command := account.token_command or account.password_command:
        return partial(run_for_secret, command, progress)
    return given if isinstance(given, str) else given.access


class Credentials:
    def __init__(self, profile_directory: str) -> None:
        self.passwords = Passwords(profile_directory)
        self._grants = Grants(profile_directory)

    def use(self, account: Account, connect: Callable[[Secret], T]) -> T:
        if account.oauth:
            if token := self._grants.fresh_token(account):
                with suppress(PasswordNeeded):  # a token may be withdrawn before its time
                    return connect(token)
            return connect(partial(self._grants.renew, account, account.oauth))
        if secret := first_secret(account, "", None) or self.passwords.get(account):
            return connect(secret)
        raise PasswordNeeded(phrase("Enter the password of {account}.", account=account.name))

    def keep(self, account: Account, given: str | Tokens, remember: bool) -> bool:
        """Replace what the account had. True if the next start can sign in without asking."""
        if not isinstance(given, str):
            self.passwords.forget(account)
            return self._grants.keep(account, given, remember)
        self.forget(account)
        has_command = bool(account.token_command or account.password_command)
        return has_command or self.passwords.keep(account, given, remember)

    def forget(self, account: Account) -> None:
        self.passwords.forget(account)
        self._grants.forget(account)
