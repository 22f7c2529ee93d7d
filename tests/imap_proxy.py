"""A proxy in front of Dovecot that plays other servers. Their faults are in `imap_faults`."""

import re
import select
import socket
import socketserver
import ssl
import threading
import time
import zlib
from contextlib import suppress

from tests.dovecot import HOST

_LITERAL = re.compile(rb"\{(\d+)\}\r\n\Z")


class Proxy(socketserver.ThreadingTCPServer):
    """Set its attributes at any time. Commands are named as "UID COPY" or "SELECT"."""

    daemon_threads = True

    def __init__(self, dovecot, encrypted=True):
        super().__init__((HOST, 0), _Relay)
        self.dovecot = dovecot
        self.port = self.server_address[1]
        self.context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH) if encrypted else None
        if self.context:
            dovecot.certificate.configure_cert(self.context)
        self.commands = []
        self.bodies_sent = 0
        self.hidden = set()  # capabilities
        self.added = ""  # capabilities; with X-GM-EXT-1, copies of a message share an X-GM-MSGID
        self.wants_id = False
        self.answers = {}  # {command: the answer given in the server's place}
        self.faults = []  # each takes a command and its responses, and gives those to send
        self.move_limit = None  # the messages that one MOVE takes, as in RFC 9738
        self.cut_after = None  # a command that the server carries out, unheard by the client
        self.silences = 0  # raise it, and the open connections die without a word
        self.delay = 0  # seconds, before each command
        self.bytes_sent = 0
        self.bytes_left = float("inf")  # until the connection drops
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def account_of(self, user):
        return user.account._replace(port=self.port)

    def close(self):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        proxy = self.server
        with suppress(OSError), socket.create_connection((HOST, proxy.dovecot.plain_port)) as up:
            if proxy.context:
                self.request = proxy.context.wrap_socket(self.request, server_side=True)
            self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with self.request, self.request.makefile("rb") as client, up.makefile("rb") as server:
                self._client, self._server, self._up = client, server, up
                self._send(server.readline())
                self._relay()

    def _relay(self):
        proxy, introduced, silences = self.server, False, self.server.silences
        for line in self._client:
            tag, command = re.match(rb"(\S+) ((?:UID )?\S+)", line).groups()
            command = command.decode()
            proxy.commands.append(command)
            introduced |= command == "ID"
            answer = proxy.answers.get(command)
            if proxy.wants_id and not introduced and command in ("SELECT", "EXAMINE"):
                answer = "NO Unsafe Login"
            if answer:
                self._send(tag + f" {answer}\r\n".encode())
                continue
            if proxy.silences > silences:
                self._client.read()  # as after sleep: nothing comes, not even an error
                return
            time.sleep(proxy.delay)
            if command == "IDLE":
                self._idle(line)
                line = self._client.readline()
                if proxy.silences > silences:
                    self._client.read()
                    return
            if command == "UID MOVE" and proxy.move_limit:
                responses = self._move_some(tag, line)
            else:
                responses = self._exchange(tag, line.replace(b"X-GM-MSGID", b"X-GUID"))
            if command == proxy.cut_after:
                proxy.cut_after = None
                return
            for fault in proxy.faults:
                responses = fault(command, responses)
            for response in responses:
                self._send(response)

    def _exchange(self, tag, line):
        """The server's responses, each with its literals. The tagged one comes last."""
        self._up.sendall(line)
        responses = []
        while not (responses and responses[-1].startswith(tag + b" ")):
            response = rest = self._server.readline()
            if not response:
                raise ConnectionResetError
            while literal := _LITERAL.search(rest):
                response += self._server.read(int(literal[1])) + (rest := self._server.readline())
            if response.startswith(b"+"):
                self._send(response)
                literal = _LITERAL.search(line)
                content = self._client.read(int(literal[1])) if literal else b""
                self._up.sendall(content + (line := self._client.readline()))
            else:
                responses.append(response)
        return responses

    def _idle(self, line):
        """Pass on the server's news until the client speaks."""
        silences = self.server.silences
        self._up.sendall(line)
        while self.request not in select.select([self.request, self._up], [], [])[0]:
            if not (news := self._server.read1()):
                raise ConnectionResetError
            if self.server.silences == silences:
                self._send(news)

    def _move_some(self, tag, line):
        *start, uid_set, folder = line.split(b" ", 4)
        runs = [run.split(b":") for run in uid_set.split(b",")]
        uids = sorted(uid for run in runs for uid in range(int(run[0]), int(run[-1]) + 1))
        taken = uids[-self.server.move_limit :]
        uid_set = ",".join(map(str, taken)).encode()
        responses = self._exchange(tag, b" ".join([*start, uid_set, folder]))
        if taken != uids:
            responses[-1] = b"%s OK [MESSAGELIMIT %d %d] Some\r\n" % (tag, len(taken), taken[0])
        return responses

    def _send(self, response):
        proxy = self.server
        line, end, rest = response.partition(b"\n")
        if b"CAPABILITY " in line:
            for name in proxy.hidden:
                line = re.sub(rb" %s(?=[] \r])" % name.encode(), b"", line)
            line = line.replace(b" IMAP4rev1", f" IMAP4rev1 {proxy.added}".rstrip().encode())
        if "UIDPLUS" in proxy.hidden:
            line = re.sub(rb"\[COPYUID [^]]*\] ", b"", line)
        line = re.sub(rb'X-GUID ("[^"]*"|[^ )]+)', _gmail_id, line)
        proxy.bodies_sent += b"BODY[] {" in line
        response = line + end + rest
        proxy.bytes_sent += len(response)
        proxy.bytes_left -= len(response)
        if proxy.bytes_left < 0:
            proxy.bytes_left = float("inf")
            self.request.sendall(response[: len(response) // 2])
            raise ConnectionResetError
        self.request.sendall(response)


def _gmail_id(guid):
    return b"X-GM-MSGID %d" % zlib.crc32(guid[1])
