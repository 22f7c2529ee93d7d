"""How up to date the index is, against the disk, the servers and our own moves."""

from collections.abc import Callable, Mapping, Sequence

from mailglass.imap.background import BackgroundSync
from mailglass.store.own_moves import OwnMove


class Freshness:
    """Times are those of `time.time`, which all processes share."""

    def __init__(self, since: float, is_mirror: Callable[[str], bool]) -> None:
        """Before `since`, another process may have seen later states of the mail than ours."""
        self._since, self._is_mirror = since, is_mirror
        self._scanned: dict[str, float] = {}  # by root: when its last whole scan began
        self._checked: dict[str, float] = {}  # by account id: the index has all from before
        self._account_of: dict[str, str] = {}  # by root
        self._asked = 0.0  # the end of the last own move for which a look was requested

    def update(self, scanned: Mapping[str, float], syncs: Mapping[str, BackgroundSync]) -> None:
        self._scanned = {root: began for root, began in scanned.items() if began >= self._since}
        self._account_of = {root: sync.account.id for root, sync in syncs.items()}
        for root, sync in syncs.items():
            began, ended = sync.checked
            if began and self._scanned.get(root, 0) >= ended:
                self._checked[sync.account.id] = began

    def ready(self) -> dict[str, bool]:
        """The roots that are indexed as they are, each with whether it has all been fetched."""
        return {
            root: not self._is_mirror(root) or self._account_of.get(root) in self._checked
            for root in self._scanned
        }

    def shows(self, move: OwnMove) -> bool:
        if move.ended is None:
            return False
        if move.account:
            return self._checked.get(move.account, 0) > move.ended
        on_disk = [began for root, began in self._scanned.items() if not self._is_mirror(root)]
        return bool(on_disk) and min(on_disk) > move.ended

    def to_look_at(self, moves: Sequence[OwnMove]) -> set[str]:
        """The accounts, and "" for the disk, in which own moves have ended since the last call."""
        new = [move for move in moves if move.ended and move.ended > self._asked]
        self._asked = max((move.ended or 0 for move in new), default=self._asked)
        return {move.account for move in new}
