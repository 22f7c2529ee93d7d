"""A folder's summaries, kept column by column."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Mapping, MutableMapping
from itertools import compress

from mailglass.imap.responses import Summary


class Summaries(MutableMapping[int, Summary]):
    """By UID, in order, and without dates. A message takes 32 bytes, a sixth of that in a dict."""

    def __init__(self, summaries: Mapping[int, Summary] | None = None) -> None:
        summaries = summaries or {}
        self._uids = array("Q", uids := sorted(summaries))
        self._sizes = array("Q", (summaries[uid].size for uid in uids))
        self._gmail_ids = array("Q", (summaries[uid].gmail_id for uid in uids))
        self._flags = [summaries[uid].flags for uid in uids]

    def __len__(self) -> int:
        return len(self._uids)

    def __iter__(self) -> Iterator[int]:
        return iter(self._uids)

    def __getitem__(self, uid: int) -> Summary:
        at = self._position(uid)
        return Summary(self._sizes[at], self._flags[at], "", self._gmail_ids[at])

    def __setitem__(self, uid: int, summary: Summary) -> None:
        at = slice(bisect_left(self._uids, uid), bisect_right(self._uids, uid))  # empty if new
        self._uids[at] = array("Q", [uid])
        self._sizes[at] = array("Q", [summary.size])
        self._gmail_ids[at] = array("Q", [summary.gmail_id])
        self._flags[at] = [summary.flags]

    def __delitem__(self, uid: int) -> None:
        at = self._position(uid)
        del self._uids[at], self._sizes[at], self._gmail_ids[at], self._flags[at]

    def flags(self) -> dict[int, tuple[str, ...]]:
        return dict(zip(self._uids, self._flags, strict=True))

    def with_gmail_ids(self, wanted: Container[int]) -> Iterator[int]:
        return compress(self._uids, map(wanted.__contains__, self._gmail_ids))

    def _position(self, uid: int) -> int:
        at = bisect_left(self._uids, uid)
        if at == len(self._uids) or self._uids[at] != uid:
            raise KeyError(uid)
        return at
