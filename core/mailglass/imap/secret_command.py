"""Getting a password or a token from another program."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import IO

from mailglass.util.errors import MailglassError
from mailglass.util.phrases import cause_of, phrase
from mailglass.util.progress import Progress

LIMIT_SECONDS = 60  # enough to type a passphrase
_POLL_SECONDS = 0.05
_MAX_BYTES = 1 << 16
_SHELL_OPERATORS = {"|", "||", "&&", ";", "<", ">"}


def split_command(command: str, windows: bool = sys.platform == "win32") -> list[str]:
    """Split at spaces outside quotes. On Windows, backslashes and apostrophes are only text."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape, words.quotes = "", '"'
    try:
        arguments = [os.path.expanduser(word) for word in words]
    except ValueError:
        raise MailglassError(phrase("The command has a quote that is not closed.")) from None
    if not arguments:
        raise MailglassError(phrase("The command is empty."))
    if not _SHELL_OPERATORS.isdisjoint(arguments):
        raise MailglassError(
            phrase("The command runs without a shell. Put pipes and redirections in a script.")
        )
    return arguments


def run_for_secret(command: str, progress: Progress | None = None) -> str:
    """Return the first line that it prints. No error quotes its output or its arguments."""
    name, *arguments = split_command(command)
    try:
        process = _start([shutil.which(name) or name, *arguments])  # which knows .cmd on Windows
    except (OSError, ValueError) as error:
        reason = phrase("{program} cannot be started: {cause}", program=name, cause=cause_of(error))
        raise MailglassError(reason) from None
    lines: list[bytes] = []
    # Its end is not awaited: an agent that the command started may hold the pipe for hours.
    threading.Thread(target=_read, args=(process.stdout, lines), daemon=True).start()
    deadline, pause = time.monotonic() + LIMIT_SECONDS, 0.001
    try:
        while (status := process.poll()) is None or not (status or lines):
            if time.monotonic() > deadline:
                raise MailglassError(
                    phrase(
                        "{program} gave no answer in {seconds} seconds.",
                        program=name,
                        seconds=LIMIT_SECONDS,
                    )
                )
            if progress:
                progress.check()
            time.sleep(pause := min(2 * pause, _POLL_SECONDS))  # most commands answer at once
    finally:
        if process.poll() is None:
            _kill(process)
    if status:
        raise MailglassError(
            phrase(
                "{program} failed with status {status}. Run it in a terminal to see why.",
                program=name,
                status=status,
            )
        )
    with suppress(UnicodeError):
        if len(lines[0]) < _MAX_BYTES and (secret := lines[0].decode("utf-8-sig").rstrip("\r\n")):
            return secret
    raise MailglassError(
        phrase("{program} must print the password or token as its first line.", program=name)
    )


def _start(arguments: list[str]) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        arguments,
        bufsize=0,  # a buffer's lock, held by the reading thread, could hang the program's exit
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _read(output: IO[bytes], lines: list[bytes]) -> None:
    with output:
        lines.append(output.readline(_MAX_BYTES))
        while output.read(_MAX_BYTES):  # or a command with more to say would wait
            pass


def _kill(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
