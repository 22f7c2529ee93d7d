"""The IMAP commands that Mailglass uses.

None of them marks mail as read, and neither CLOSE nor a plain EXPUNGE is among them: both would
destroy whatever another mail program has marked as deleted.
"""

import imaplib
import re
import socket
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple, Self

from imapclient import imap_utf7
from imapclient.response_parser import parse_response

from mailglass.imap.account import Account, Refused
from mailglass.imap.folders import ServerFolder
from mailglass.imap.signin import hang_up, network_errors, quoted, server_words, sign_in
from mailglass.util.phrases import phrase

MAX_UIDS = 500  # in one command, which stays within the 8,192 bytes that servers should accept

_FETCH_TAG = b"MG"
_UID = re.compile(rb"[( ]UID (\d+)", re.IGNORECASE)
_SIZE = re.compile(rb"[( ]RFC822\.SIZE (\d+)", re.IGNORECASE)
_ARRIVED = re.compile(rb'[( ]INTERNALDATE "([^"]*)"', re.IGNORECASE)


class FolderState(NamedTuple):
    """While this stays the same, the folder holds the same messages."""

    validity: int
    next_uid: int  # 0 where the server does not tell
    messages: int
    last_change: int


class Connection:
    def __init__(self, account: Account, password: str) -> None:
        self.account = account
        self._server = sign_in(account, password)
        self.open_folder: str | None = None
        self._was_empty = False  # when it was opened: some servers then refuse to fetch "1:*"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._server.send(b"MG LOGOUT\r\n")  # waiting for the answer could only delay us
        hang_up(self._server)

    def interrupt(self) -> None:
        """Make the thread that is waiting for the server give up."""
        with suppress(OSError):
            socket.socket.shutdown(self._server.sock, socket.SHUT_RDWR)

    def offers(self, capability: str) -> bool:
        return capability in self._server.capabilities

    def folders(self) -> list[ServerFolder]:
        fields = parse_response([line for line in self._ask(self._server.list) if line])
        listed = (
            ServerFolder(_text(name), _text(delimiter), tuple(_text(a).lower() for a in attributes))
            for attributes, delimiter, name in zip(*[iter(fields)] * 3, strict=False)
        )
        return [f for f in listed if {"\\noselect", "\\nonexistent"}.isdisjoint(f.attributes)]

    def wire_name_for(self, name: str) -> str:
        """Of a new folder among the user's own, which some servers keep below the inbox."""
        prefix, delimiter = b"", b"/"
        if self.offers("NAMESPACE"):
            for personal in (parse_response(self._ask(self._server.namespace))[0] or ())[:1]:
                prefix, delimiter = personal[:2]
        path = (delimiter or b"/").join(map(imap_utf7.encode, name.split("/")))
        return _text(prefix + path.removeprefix(prefix))

    def create(self, wire_name: str) -> None:
        self._ask(self._server.create, _argument(wire_name))
        with suppress(Refused):
            self._ask(self._server.subscribe, _argument(wire_name))  # or other programs may hide it

    def open(self, wire_name: str, writable: bool = False) -> FolderState:
        self.open_folder = None  # a refusal closes the one before
        self._ask(self._server.select, _argument(wire_name), not writable)
        told = self._server.untagged_responses
        names = ("UIDVALIDITY", "UIDNEXT", "EXISTS", "HIGHESTMODSEQ")
        state = FolderState(*(int(_text(told.get(name, [b"0"])[-1])) for name in names))
        self.open_folder, self._was_empty = wire_name, not state.messages
        return state

    def uids(self) -> set[int]:
        """Of the open folder's messages, less those marked as deleted."""
        return {uid for uid, _ in self._undeleted("1:*", "")}

    def sizes(self, uids: Iterable[int]) -> dict[int, int]:
        """Of those messages that still exist and are not marked as deleted."""
        return self._sizes(_uid_set(uids))

    def sizes_from(self, lowest_uid: int) -> dict[int, int]:
        return self._sizes(f"{max(lowest_uid, 1)}:*")

    def _sizes(self, uid_set: str) -> dict[int, int]:
        found = self._undeleted(uid_set, " RFC822.SIZE")
        return {uid: int(size[1]) for uid, items in found if (size := _SIZE.search(items))}

    def bodies(
        self, uids: Iterable[int], dated: bool = False
    ) -> Iterator[tuple[int, bytes, bytes]]:
        """The UID, bytes and (if `dated`) INTERNALDATE of those that the server can give.

        The connection is of no use until all are taken.
        """
        wanted = "INTERNALDATE BODY.PEEK[]" if dated else "BODY.PEEK[]"
        for uid, items, raw in self._fetch(_uid_set(uids), wanted):
            if raw is not None:
                arrived = dated and _ARRIVED.search(items)
                yield uid, raw, arrived[1] if arrived else b""

    def move_or_copy(self, command: str, uids: Iterable[int], wire_name: str) -> dict[int, int]:
        """MOVE or COPY. Gives the new UID of each old one, where the server tells."""
        self._server.response("COPYUID")
        self._ask(self._server.uid, command, _uid_set(uids), _argument(wire_name))
        new_uids: dict[int, int] = {}
        for told in filter(None, self._server.response("COPYUID")[1]):
            _, old, new = told.split()
            new_uids.update(zip(_uids_in(old), _uids_in(new), strict=False))
        return new_uids

    def remove(self, uids: Iterable[int]) -> None:
        """Without UIDPLUS they are only marked as deleted."""
        uid_set = _uid_set(uids)
        self._ask(self._server.uid, "STORE", uid_set, "+FLAGS.SILENT", "(\\Deleted)")
        if self.offers("UIDPLUS"):
            self._ask(self._server.uid, "EXPUNGE", uid_set)

    def _ask(self, command: Callable[..., tuple[str, Any]], *arguments: object) -> Any:
        with network_errors(self.account):
            try:
                answer, data = command(*arguments)
            except imaplib.IMAP4.readonly as error:
                answer, data = "NO", error.args
            except imaplib.IMAP4.abort:
                raise
            except imaplib.IMAP4.error as error:
                answer, data = "BAD", error.args
        if answer != "OK":
            raise self._refusal(data[-1])
        return data

    def _refusal(self, words: object) -> Refused:
        return Refused(
            phrase("{host} refused: {cause}", host=self.account.host, cause=server_words(words))
        )

    def _undeleted(self, uid_set: str, more_items: str) -> Iterator[tuple[int, bytes]]:
        for uid, items, _ in self._fetch(uid_set, "FLAGS" + more_items):
            if b"\\deleted" not in items.lower():
                yield uid, items

    def _fetch(self, uid_set: str, items: str) -> Iterator[tuple[int, bytes, bytes | None]]:
        """imaplib would hold the whole answer in memory, and lose it if the connection dropped."""
        if not uid_set or self._was_empty:
            return
        read_line, read = self._server.readline, self._server.read
        with network_errors(self.account):
            self._server.send(_FETCH_TAG + f" UID FETCH {uid_set} (UID {items})\r\n".encode())
            while not (line := read_line()).startswith(_FETCH_TAG):
                literal = None
                is_fetch = b" FETCH (" in line
                if is_fetch and line.endswith(b"}\r\n"):
                    literal = read(int(line[line.rindex(b"{") + 1 : -3]))
                    rest = read_line()  # a literal that was cut short is followed by nothing
                    line = rest and line + rest
                if not line.endswith(b"\n"):
                    raise imaplib.IMAP4.abort("EOF")
                if is_fetch and (uid := _UID.search(line)):
                    yield int(uid[1]), line, literal
        if line.split()[1:2] != [b"OK"]:
            raise self._refusal(line[len(_FETCH_TAG) :])


def _text(field: object) -> str:
    return (
        field.decode("latin-1") if isinstance(field, bytes) else "" if field is None else str(field)
    )


def _argument(wire_name: str) -> object:
    return quoted(wire_name.encode("latin-1"))


def _uid_set(uids: Iterable[int]) -> str:
    runs = (
        [uid for _, uid in run]
        for _, run in groupby(enumerate(sorted(set(uids))), lambda pair: pair[1] - pair[0])
    )
    return ",".join(f"{run[0]}:{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _uids_in(uid_set: bytes) -> Iterator[int]:
    for run in uid_set.split(b","):
        ends = [int(end) for end in run.split(b":")]
        yield from range(min(ends), max(ends) + 1)
