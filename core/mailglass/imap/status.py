"""What an account's background sync is doing."""

from enum import Enum, auto
from typing import NamedTuple

from mailglass.util.phrases import Phrase


class State(Enum):
    """Those that most need the user's attention come first."""

    PASSWORD_NEEDED = auto()
    FAILED = auto()
    OFFLINE = auto()
    FETCHING = auto()
    CONNECTING = auto()
    UP_TO_DATE = auto()
    ELSEWHERE = auto()  # another process of Mailglass fetches the mail


class Status(NamedTuple):
    state: State
    reasons: tuple[Phrase, ...] = ()
    done: int = 0
    total: int = 0
