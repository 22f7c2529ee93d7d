"""Send IMAP commands and stream the answers.

imaplib would hold a whole answer in memory, misread keywords that are not in upper case and, from
Python 3.14, pass a literal that was cut short as whole.
"""

import re
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from selectors import EVENT_READ, DefaultSelector
from typing import NamedTuple

from mailglass.imap.account import Busy, Offline, Refused
from mailglass.util.phrases import Phrase, cause_of, phrase

LIMIT_SECONDS = 3600.0  # to stay away from a server that says that we have asked too much
PROMPT_SECONDS = 20.0
_POLL_SECONDS = 0.25
_NEWS = ("EXISTS", "EXPUNGE", "FETCH")
_MAX_LINE = 1 << 24
_START = re.compile(rb"(\S+) +(?:(\d+) +)?(\S+) *")
_LITERAL = re.compile(rb"\{(\d{1,10})\}\r?\n\Z")
_CODE = re.compile(rb"\[([^] ]+) *([^]]*)\]")
_STATUSES = ("OK", "NO", "BAD", "BYE")
_OVER_LIMIT = re.compile(r"bandwidth|\[THROTTLED\]", re.IGNORECASE)


class Response(NamedTuple):
    """One response of the server, such as `* 3 FETCH (UID 7 BODY[] {5})`."""

    tag: bytes
    number: int
    kind: str  # in upper case
    parts: list[bytes]  # what follows the kind: text, then literals and text by turns

    @property
    def code(self) -> tuple[str, bytes]:
        """The name and the arguments of a code such as [UIDNEXT 8]."""
        found = self.kind in _STATUSES and _CODE.match(self.parts[0])
        return (found[1].decode("latin-1").upper(), found[2]) if found else ("", b"")

    @property
    def words(self) -> str:
        return _words(self.parts[0])


class Wire:
    """After any failure but `Refused` it is closed, since its place in the stream is unknown."""

    def __init__(self, host: str, connected: socket.socket) -> None:
        self.host = host
        self.socket = connected
        self.capabilities = frozenset[str]()
        self.on_received: Callable[[int], None] = lambda size: None
        self._stream = connected.makefile("rb")
        self._tags = count(1)

    def encrypt(self, context: ssl.SSLContext) -> None:
        """Whatever has been received in the clear and not read is dropped."""
        self._stream.close()
        self.socket = context.wrap_socket(self.socket, server_hostname=self.host)
        self._stream = self.socket.makefile("rb")

    def await_greeting(self) -> None:
        if (greeting := self._read()).kind != "OK":
            raise self._over_limit(greeting) or Busy(refusal(self.host, greeting.words))

    def learn_capabilities(self) -> None:
        told = (each.parts[0] for each in self.ask(b"CAPABILITY") if each.kind == "CAPABILITY")
        self.capabilities = frozenset(b" ".join(told).decode("latin-1").upper().split())

    def ask(self, command: bytes, continuation: bytes = b"") -> list[Response]:
        return list(self.stream(command, continuation))

    def stream(self, command: bytes, continuation: bytes = b"") -> Iterator[Response]:
        """Yield the responses, the closing OK last. `continuation` is sent when asked for.

        The connection is of no use until all are taken.
        """
        tag = b"MG%d" % next(self._tags)
        try:
            self.socket.sendall(b"%s %s\r\n" % (tag, command))
            while (response := self._read()).tag != tag:
                if response.tag == b"+":
                    self.socket.sendall(continuation + b"\r\n")
                    continuation = b""
                elif response.kind == "BYE":
                    self.close()
                    raise self._over_limit(response) or lost(self.host, response.words)
                else:
                    yield response
        except OSError as error:
            self.close()
            raise lost(self.host, cause_of(error)) from error
        if response.kind != "OK":
            raise self._over_limit(response) or Refused(
                refusal(self.host, response.words), response.code[0], response.words
            )
        yield response

    def idle(self, is_over: Callable[[], bool]) -> bool:
        """Wait for news of the open folder, which gives True, or until `is_over`.

        A server answers IDLE and its end at once, so silence then shows a dead connection.
        """
        tag, has_news, usual = b"MG%d" % next(self._tags), False, self.socket.gettimeout()
        try:
            self.socket.settimeout(PROMPT_SECONDS)
            self.socket.sendall(tag + b" IDLE\r\n")
            is_idling = False
            while (response := self._read()).tag != tag:
                if response.kind == "BYE":
                    self.close()
                    raise lost(self.host, response.words)
                has_news |= response.kind in _NEWS
                is_idling |= response.tag == b"+"
                if is_idling and (has_news or not self._await_input(is_over)):
                    self.socket.sendall(b"DONE\r\n")
                    is_idling = False
            self.socket.settimeout(usual)
        except OSError as error:
            self.close()
            raise lost(self.host, cause_of(error)) from error
        if response.kind != "OK":
            raise Refused(refusal(self.host, response.words), response.code[0], response.words)
        return has_news

    def _await_input(self, is_over: Callable[[], bool]) -> bool:
        """Without a read that times out, after which the stream would be of no use."""
        with DefaultSelector() as selector:
            selector.register(self.socket, EVENT_READ)
            while not self._has_input():
                while not selector.select(_POLL_SECONDS):
                    if is_over():
                        return False
        return True

    def _has_input(self) -> bool:
        """Some may lie in a buffer already. The end of the stream counts too."""
        self.socket.settimeout(0)
        try:
            self._stream.peek(1)
        except ssl.SSLWantReadError:
            return False
        finally:
            self.socket.settimeout(PROMPT_SECONDS)
        return True

    def interrupt(self) -> None:
        """Make the thread that is waiting for the server give up."""
        with suppress(OSError):
            socket.socket.shutdown(self.socket, socket.SHUT_RDWR)

    def log_out(self) -> None:
        with suppress(OSError):
            self.socket.sendall(b"MG LOGOUT\r\n")  # waiting for the answer could only delay us
        self.close()

    def close(self) -> None:
        self._stream.close()
        self.socket.close()

    def _over_limit(self, response: Response) -> Busy | None:
        if _OVER_LIMIT.search(response.words):
            return Busy(refusal(self.host, response.words), LIMIT_SECONDS)
        return None

    def _read(self) -> Response:
        parts = [self._line()]
        start = _START.match(parts[0])
        kind = start[3].decode("latin-1").upper() if start else ""
        has_data = parts[0].startswith(b"*") and kind not in _STATUSES
        while has_data and (literal := _LITERAL.search(parts[-1][-16:])):
            parts[-1] = parts[-1].rstrip(b"\r\n")
            parts.append(self._stream.read(int(literal[1])))
            if len(parts[-1]) != int(literal[1]):
                raise self._cut_short()
            parts.append(self._line())
        self.on_received(sum(map(len, parts)))
        parts[-1] = parts[-1].rstrip(b"\r\n")
        if not start:
            return Response(parts[0][:1], 0, "", [b""])
        parts[0] = parts[0][start.end() :]
        return Response(start[1], int(start[2] or 0), kind, parts)

    def _line(self) -> bytes:
        if not (line := self._stream.readline(_MAX_LINE)).endswith(b"\n"):
            raise self._cut_short()
        return line

    def _cut_short(self) -> Offline:
        self.close()
        return lost(self.host, phrase("Its answer was cut short."))


def quoted(text: bytes) -> bytes:
    if re.search(rb"[\0\r\n]", text):  # it would end the command, and start another
        raise Refused(phrase("“{name}” cannot be a folder's name.", name=_words(text)))
    return b'"' + text.replace(b"\\", b"\\\\").replace(b'"', b'\\"') + b'"'


def _words(answer: bytes) -> str:
    return " ".join(answer.decode(errors="replace").split())[:300]


def refusal(host: str, words: str) -> Phrase:
    return phrase("{host} refused: {cause}", host=host, cause=words)


def lost(host: str, cause: Phrase | str) -> Offline:
    return Offline(phrase("The connection to {host} was lost: {cause}", host=host, cause=cause))
