"""Passwords and tokens live in the system keyring or in memory, and nowhere else."""

from collections.abc import Callable
from itertools import count, takewhile
from typing import TYPE_CHECKING, TypeVar

from mailglass.imap.account import Account

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

T = TypeVar("T")
_PART_LENGTH = 1200  # an entry holds 1,280 characters on Windows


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


def _service_of(profile_directory: str) -> str:
    return f"Mailglass ({profile_directory})"


class Passwords:
    """Any method may wait for the user to unlock the keyring."""

    def __init__(self, profile_directory: str) -> None:
        self._service = _service_of(profile_directory)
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


class SplitSecret:
    """ASCII text of any length in the keyring. The caller keeps other writers away.

    Its parts go to one of two slots, and a last entry then names that slot and their number. So a
    write that is cut short leaves the text before it whole.
    """

    def __init__(self, profile_directory: str, name: str) -> None:
        self._prefix = f"{_service_of(profile_directory)} {name}"

    def get(self) -> str | None:
        slot, _, number = (self._read("parts") or "").partition(" ")
        if not number.isdecimal():
            return None
        parts = [self._read(f"{slot}{at}") or "" for at in range(int(number))]
        return "".join(parts) if all(parts) else None

    def set(self, text: str) -> bool:
        """True if the keyring took it."""
        old, new = "ab" if (self._read("parts") or "").startswith("a") else "ba"
        parts = [text[at : at + _PART_LENGTH] for at in range(0, len(text), _PART_LENGTH)]
        entries = [(f"{new}{at}", part) for at, part in enumerate(parts)]
        if not all(self._write(*entry) for entry in [*entries, ("parts", f"{new} {len(parts)}")]):
            return False
        self._clear(old)
        return True

    def delete(self) -> None:
        self._remove("parts")
        self._clear("a")
        self._clear("b")

    def _clear(self, slot: str) -> None:
        """From the end, so that what an interruption leaves is found the next time."""
        for entry in reversed([*takewhile(self._read, (f"{slot}{at}" for at in count()))]):
            self._remove(entry)

    def _address(self, entry: str) -> tuple[str, str]:
        """A service for each entry, since Windows shuffles those that share one."""
        return f"{self._prefix} {entry}", "Mailglass"

    def _read(self, entry: str) -> str | None:
        return _in_keyring(lambda ring: ring.get_password(*self._address(entry)))

    def _write(self, entry: str, text: str) -> bool:
        _in_keyring(lambda ring: ring.set_password(*self._address(entry), text))
        return self._read(entry) == text

    def _remove(self, entry: str) -> None:
        _in_keyring(lambda ring: ring.delete_password(*self._address(entry)))
