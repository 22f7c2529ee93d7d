"""The IMAP commands that Mailglass uses.

None of them marks mail as read, and neither CLOSE nor a plain EXPUNGE is among them: both would
destroy whatever another mail program has marked as deleted.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple, Self

from mailglass.imap.account import Account, Busy, Refused
from mailglass.imap.budget import DownloadBudget
from mailglass.imap.folders import ServerFolder
from mailglass.imap.responses import (
    Items,
    Summary,
    fetched_items,
    fields,
    listed_folder,
    number,
    text,
)
from mailglass.imap.signin import Secret, sign_in
from mailglass.imap.wire import LIMIT_SECONDS, Response, quoted
from mailglass.util import modified_utf7
from mailglass.util.phrases import Count, phrase

MAX_UIDS = 500  # in one command, which stays within the 8,192 bytes that servers should accept


class FolderState(NamedTuple):
    """While this stays the same, the folder holds the same messages."""

    validity: int
    next_uid: int  # 0 where the server does not tell
    messages: int
    last_change: int


class Listing(NamedTuple):
    """A folder's messages, less those marked as deleted."""

    messages: dict[int, Summary]
    shortfall: Refused | None  # unless None, a message that is not listed may still be there
    deleted: Collection[int] = ()

    def complete(self) -> dict[int, Summary]:
        if self.shortfall:
            raise self.shortfall
        return self.messages


class Connection:
    def __init__(
        self, account: Account, secret: Secret, budget: DownloadBudget | None = None
    ) -> None:
        self.account = account
        self._wire = sign_in(account, secret)
        self.is_gmail = self.offers("X-GM-EXT-1")
        self.budget = budget if self.is_gmail else None
        if self.budget:
            self._wire.on_received = self.budget.add
        self.open_folder: str | None = None
        self._exists = 0  # messages in the open folder, as the server last told
        self.expunged = 0  # as the server has told, over all folders

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._wire.log_out()
        if self.budget:
            self.budget.save()

    def interrupt(self) -> None:
        """Make the thread that is waiting for the server give up."""
        self._wire.interrupt()

    def offers(self, capability: str) -> bool:
        return capability in self._wire.capabilities

    def folders(self, known: Iterable[ServerFolder] = ()) -> list[ServerFolder]:
        """A known folder that is not listed has gone only if it cannot be opened either."""
        responses = [each for each in self._ask(b'LIST "" "*"') if each.kind == "LIST"]
        listed = {folder.wire_name: folder for folder in map(listed_folder, responses) if folder}
        if not listed:
            raise Refused(phrase("{host} listed no folders.", host=self.account.host))
        before = {folder.wire_name: folder for folder in known}
        respelled = {name.lower() for name in listed.keys() - before.keys()}
        for name, folder in before.items():
            if name not in listed and name.lower() not in respelled and self._may_exist(folder):
                listed[name] = folder
        unusable = {"\\noselect", "\\nonexistent"}
        return [folder for folder in listed.values() if unusable.isdisjoint(folder.attributes)]

    def wire_name_for(self, name: str) -> str:
        """Of a new folder among the user's own, which some servers keep below the inbox."""
        prefix, delimiter = b"", b"/"
        for response in self._ask(b"NAMESPACE") if self.offers("NAMESPACE") else ():
            match response.kind == "NAMESPACE" and fields(response):
                case (((bytes() as prefix, delimiter, *_), *_), *_):
                    break
        path = (delimiter or b"/").join(map(modified_utf7.encode, name.split("/")))
        return text(prefix + path.removeprefix(prefix))

    def create(self, wire_name: str) -> None:
        self._ask(b"CREATE " + _argument(wire_name))
        with suppress(Refused):
            self._ask(b"SUBSCRIBE " + _argument(wire_name))  # or other programs may hide it

    def open(self, wire_name: str, writable: bool = False) -> FolderState:
        self.open_folder = None  # a refusal closes the one before
        command = b"%s %s" % (b"SELECT" if writable else b"EXAMINE", _argument(wire_name))
        responses = self._ask(command + b" (CONDSTORE)" * self.offers("CONDSTORE"))
        codes = dict(response.code for response in responses)
        if writable and "READ-ONLY" in codes:
            raise Refused(phrase("The server lets this folder be read but not changed."))
        if not any(response.kind == "EXISTS" for response in responses):
            raise Refused(phrase("The server did not say how much mail the folder holds."))
        validity, next_uid, last_change = (
            number(codes.get(name, b"")) for name in ("UIDVALIDITY", "UIDNEXT", "HIGHESTMODSEQ")
        )
        self.open_folder = wire_name
        return FolderState(validity, next_uid, self._exists, last_change)

    def listing(self, sized: bool = False) -> Listing:
        """List the open folder, and check the list against the server's own count."""
        expected = self._exists + self.expunged
        found = self._summaries("1:*", self._details if sized else "FLAGS")
        expected -= self.expunged
        reason = phrase(
            "The server listed only {count} of its {total} messages.",
            count=Count(len(found)),
            total=Count(expected),
        )
        shortfall = Refused(reason) if len(found) < expected else None
        deleted = {uid for uid, summary in found.items() if summary.is_deleted}
        for uid in deleted:  # in place, as a large folder's table takes megabytes
            del found[uid]
        return Listing(found, shortfall, deleted)

    def summaries_between(self, first: int, last: int) -> dict[int, Summary]:
        """Of those UIDs, even if they are marked as deleted."""
        return self._between(first, last, self._details)

    def flags_between(self, first: int, last: int, changed_since: int = 0) -> dict[int, Summary]:
        """As `summaries_between`, but only flags, and only those changed since a MODSEQ."""
        modifier = f" (CHANGEDSINCE {changed_since})" if changed_since else ""
        return self._between(first, last, "FLAGS", modifier)

    def idle(self, is_over: Callable[[], bool]) -> bool:
        """Wait until the open folder changes, which gives True, or until `is_over`."""
        return self._wire.idle(is_over)

    def summaries(self, uids: Iterable[int]) -> dict[int, Summary]:
        """Of those messages that still exist and are not marked as deleted, with their dates."""
        wanted = set(uids)
        found = self._summaries(_uid_set(wanted), f"{self._details} INTERNALDATE")
        return _undeleted({uid: found[uid] for uid in found if uid in wanted})

    def summaries_from(self, lowest_uid: int) -> dict[int, Summary]:
        found = self._summaries(f"{max(lowest_uid, 1)}:*", self._details)
        return _undeleted({uid: found[uid] for uid in found if uid >= lowest_uid})

    def bodies(
        self, uids: Collection[int], dated: bool = False, limit: int = 0
    ) -> Iterator[tuple[int, bytes, bytes]]:
        """The UID, bytes and (if `dated`) INTERNALDATE of those that the server can give.

        With a `limit`, only so many bytes of each. The connection is of no use until all are taken.
        """
        wanted = f"{'INTERNALDATE ' * dated}BODY.PEEK[]{f'<0.{limit}>' if limit else ''}"
        ordered, waiting = sorted(uids), set(uids)
        for start in range(0, len(ordered), MAX_UIDS):
            for uid, items in self._fetch(_uid_set(ordered[start : start + MAX_UIDS]), wanted):
                if uid in waiting and b"BODY" in items:
                    waiting.remove(uid)
                    yield uid, items[b"BODY"][: limit or None], items.get(b"INTERNALDATE", b"")

    def headers(self, uids: Collection[int], names: str) -> list[bytes]:
        """Only the named header fields, of those messages that the server can give."""
        found = self._fetch(_uid_set(uids), f"BODY.PEEK[HEADER.FIELDS ({names})]") if uids else ()
        return [items[b"BODY"] for _, items in found if b"BODY" in items]

    def move_or_copy(self, command: str, uids: Collection[int], wire_name: str) -> int | None:
        """MOVE or COPY. Gives the lowest UID that the server names for them in their new folder.

        Which message has which UID is not taken from COPYUID: some servers pair them wrongly.
        """
        responses = self._ask_for_all(f"UID {command}", uids, _argument(wire_name))
        codes = [response.code for response in responses]
        told = b",".join(sets.rpartition(b" ")[2] for name, sets in codes if name == "COPYUID")
        return min(map(number, re.findall(rb"\d+", told)), default=None)

    def remove(self, uids: Collection[int]) -> None:
        """Without UIDPLUS they are only marked as deleted."""
        self._ask_for_all("UID STORE", uids, b"+FLAGS.SILENT (\\Deleted)")
        if self.offers("UIDPLUS"):
            self._ask_for_all("UID EXPUNGE", uids)

    def append(self, wire_name: str, raw: bytes, flags: Iterable[str], arrived: str) -> None:
        settable = " ".join(flag for flag in flags if flag.lower() != "\\recent")
        date = _argument(arrived) + b" " if arrived else b""
        details = b"(%s) %s{%d}" % (settable.encode("latin-1"), date, len(raw))
        self._ask(b"APPEND %s %s" % (_argument(wire_name), details), raw)

    @property
    def _details(self) -> str:
        return "FLAGS RFC822.SIZE" + " X-GM-MSGID" * self.is_gmail

    def _may_exist(self, folder: ServerFolder) -> bool:
        try:
            self.open(folder.wire_name)
        except Refused as refusal:
            return refusal.is_temporary or folder.is_inbox
        return True

    def _ask(self, command: bytes, continuation: bytes = b"") -> list[Response]:
        return list(self._stream(command, continuation))

    def _stream(self, command: bytes, continuation: bytes = b"") -> Iterator[Response]:
        for response in self._wire.stream(command, continuation):
            if response.kind == "EXISTS":
                self._exists = response.number
            elif response.kind == "EXPUNGE":
                self._exists -= 1
                self.expunged += 1
            yield response

    def _ask_for_all(self, command: str, uids: Collection[int], *rest: bytes) -> list[Response]:
        """In portions that the server takes whole, as it may refuse a larger COPY (RFC 9738)."""
        limits = (name.partition("MESSAGELIMIT=")[2] for name in self._wire.capabilities)
        size = min([MAX_UIDS, *filter(None, (number(limit.encode()) for limit in limits))])
        ordered, responses = sorted(uids), []
        while ordered:
            portion, ordered = ordered[:size], ordered[size:]
            answer = self._ask(b" ".join([f"{command} {_uid_set(portion)}".encode(), *rest]))
            if reached := max(map(_limit_reached, answer)):
                ordered = [uid for uid in portion[:-1] if uid < reached] + ordered
            responses += answer
        return responses

    def _between(self, first: int, last: int, names: str, modifier: str = "") -> dict[int, Summary]:
        found = self._summaries(f"{first}:{last}", names, modifier) if first <= last else {}
        return {uid: summary for uid, summary in found.items() if first <= uid <= last}

    def _summaries(self, uid_set: str, names: str, modifier: str = "") -> dict[int, Summary]:
        found: dict[int, Summary] = {}
        for uid, items in self._fetch(uid_set, names, modifier):
            new = Summary.of(items)
            if old := found.get(uid):  # a server may spread the items over several responses
                flags = new.flags if b"FLAGS" in items else old.flags
                new = Summary(
                    new.size or old.size,
                    flags,
                    new.arrived or old.arrived,
                    new.gmail_id or old.gmail_id,
                )
            found[uid] = new
        return found

    def _fetch(self, uid_set: str, names: str, modifier: str = "") -> Iterator[tuple[int, Items]]:
        """Ask again for the lower UIDs each time that the server stops at its MESSAGELIMIT."""
        while uid_set and self._exists:  # some servers refuse "1:*" in an empty folder
            seen, reached, limited = [], 0, False
            try:
                command = f"UID FETCH {uid_set} (UID {names}){modifier}"
                for response in self._stream(command.encode()):
                    if response.kind == "FETCH":
                        items = fetched_items(response)
                        if uid := number(items.get(b"UID", b"")):
                            seen.append(uid)
                            yield uid, items
                    elif response.code[0] == "MESSAGELIMIT":
                        limited, reached = True, _limit_reached(response)
            except Refused as refusal:
                if refusal.code in ("LIMIT", "OVERQUOTA"):
                    raise Busy(refusal.reason, LIMIT_SECONDS) from refusal
                raise
            rest = _below(uid_set, reached or min(seen, default=0)) if limited else ""
            uid_set = rest if rest != uid_set else ""


def _limit_reached(response: Response) -> int:
    """The lowest UID that the server dealt with, or 0. It starts from the highest."""
    name, arguments = response.code
    return number(arguments.partition(b" ")[2]) if name == "MESSAGELIMIT" else 0


def _undeleted(found: dict[int, Summary]) -> dict[int, Summary]:
    return {uid: summary for uid, summary in found.items() if not summary.is_deleted}


def _argument(wire_name: str) -> bytes:
    return quoted(wire_name.encode("latin-1"))


def _uid_set(uids: Iterable[int]) -> str:
    runs = (
        [uid for _, uid in run]
        for _, run in groupby(enumerate(sorted(set(uids))), lambda pair: pair[1] - pair[0])
    )
    return ",".join(f"{run[0]}:{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _below(uid_set: str, end: int) -> str:
    runs = (run.replace("*", str(end)).split(":") for run in uid_set.split(","))
    return ",".join(f"{run[0]}:{min(int(run[-1]), end - 1)}" for run in runs if int(run[0]) < end)
