"""Passwords live in the system keyring or in memory, and nowhere else."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from mailglass.imap.account import Account

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

T = TypeVar("T")


def _in_keyring(use: Callable[["KeyringBackend"], T]) -> T | None:
    """None without a keyring that works. Those that are not recommended are plain files."""
    try:
        from keyring.core import get_keyring, recommended  # slow to import

        chosen = get_keyring()
        ring = next(filter(recommended, getattr(chosen, "backends", [chosen])), None)
        return use(ring) if ring else None
    except Exception:  # backends are plug-ins, and raise what D-Bus or their system does
        return None


def has_keyring() -> bool:
    return bool(_in_keyring(lambda _: True))


class Passwords:
    """Any method may wait for the user to unlock the keyring."""

    def __init__(self, profile_directory: str) -> None:
        self._service = f"Mailglass ({profile_directory})"
        self._held: dict[str, str] = {}

    def get(self, account: Account) -> str | None:
        return self._held.get(account.id) or self.remembered(account)

    def remembered(self, account: Account) -> str | None:
        return _in_keyring(lambda ring: ring.get_password(self._service, account.id))

    def keep(self, account: Account, password: str, remember: bool) -> bool:
        """Hold it until the program ends. True if it is in the keyring too."""
        self.forget(account)
        self._held[account.id] = password
        if remember:
            _in_keyring(lambda ring: ring.set_password(self._service, account.id, password))
        return remember and self.remembered(account) == password

    def forget(self, account: Account) -> None:
        self._held.pop(account.id, None)
        _in_keyring(lambda ring: ring.delete_password(self._service, account.id))
