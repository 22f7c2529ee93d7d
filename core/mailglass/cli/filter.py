"""The command filter: one message from stdin to stdout, with a verdict header added."""

import errno
import os
import re
import sys
from argparse import Namespace
from contextlib import suppress
from typing import NoReturn, TextIO

from mailglass.cli.arguments import Commands, add_command, profile_of
from mailglass.cli.terminal import print_error
from mailglass.util.errors import MailglassError, UnreadableMail
from mailglass.util.logs import log_fault

EX_TEMPFAIL = 75  # delivery agents keep the message and try again. Windows has no os.EX_TEMPFAIL

# Delivery agents look at every line up to the first empty one, well-formed or not.
_OWN_HEADER = re.compile(rb"^X-Mailglass-[^\n]*+\n?(?:[ \t][^\n]*+\n?)*+", re.I | re.M)
_MARK = b"\xef\xbb\xbf"
# An indented line would become part of a header put before it.
_LEAD = re.compile(rb"(?:From [^\n]*+\n)?(?:[ \t][^\n]*+\n)*+")


def register(commands: Commands) -> None:
    parser = add_command(commands, "filter", "pass a message through, adding a verdict header")
    parser.set_defaults(run=_filter, refuse=_refuse)
    parser.error = _refuse  # type: ignore[method-assign]


def stamped(message: bytes, verdict: bytes | None) -> bytes:
    """With `verdict` as its only header of ours, and every other byte as it was."""
    mark = _MARK if message.startswith(_MARK) else b""
    message = message.removeprefix(mark)
    start = _lead_of(message)
    line_end = message.find(b"\n", start)
    newline = b"\r\n" if message[max(line_end - 1, start) : line_end + 1] == b"\r\n" else b"\n"
    # Among LF lines, a lone CR is not an empty line to procmail.
    empty_line = re.compile(rb"^\r?\n" if newline == b"\r\n" else rb"^\n", re.M).search(message)
    end = empty_line.start() if empty_line else len(message)
    head = _OWN_HEADER.sub(b"", message[:end])
    header = b"X-Mailglass-Verdict: " + verdict + newline if verdict else b""
    return b"".join((mark, head[:start], header, head[start:], message[end:]))


def _lead_of(message: bytes) -> int:
    lead = _LEAD.match(message)
    return lead.end() if lead else 0


def _filter(options: Namespace) -> int:
    """Even after a failure the message goes out, for an agent that ignores the exit status."""
    try:
        if sys.stdin is None or sys.stdout is None:  # closed before the start
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        message = sys.stdin.buffer.read()
        verdict = None
        try:
            verdict = _verdict(options, message)
        finally:
            sys.stdout.buffer.write(stamped(message, verdict))
            sys.stdout.buffer.flush()
    except (Exception, KeyboardInterrupt) as error:
        if not isinstance(error, MailglassError | OSError | KeyboardInterrupt):
            log_fault("The filter failed", error)
        _refuse(str(error) or type(error).__name__)
    return 0


def _verdict(options: Namespace, message: bytes) -> bytes:
    from mailglass.sources import mbox

    profile = profile_of(options)
    try:
        result = profile.classify_raw(message[mbox.first_message_at(message) :])
    except UnreadableMail as error:  # trying again would not help, so it is delivered
        _warn(str(error))
        return b"unsure"
    if result.rule:
        return _header_word(result.verdict) + b"; by=rule"
    if not result.compared or not result.best:
        return _header_word(result.verdict)
    details = (_header_word(result.verdict), _header_word(result.best), result.probability)
    return b"%s; best=%s; probability=%.4f" % details


def _header_word(label: str) -> bytes:
    """Percent-encoded beyond plain ASCII, so that no label can break the header."""
    from urllib.parse import quote

    return quote(label, safe="").encode()


def _refuse(message: str) -> NoReturn:
    _warn(message)
    _silence(sys.stdout)
    sys.exit(EX_TEMPFAIL)


def _warn(message: str) -> None:
    if sys.stderr:  # without it, `print` would write into the mail
        try:
            print_error(message)
        except OSError:
            _silence(sys.stderr)


def _silence(stream: TextIO | None) -> None:
    """Python would try a failed write again as it exits, and change the status."""
    if stream:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
