"""`mailglass watch` in a process of its own."""

import shlex
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.cli import mailglass
from tests.dovecot import HOST, PASSWORD


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def password_command(directory):
    (path := directory / "password").write_text(PASSWORD + "\n")
    return shlex.join(["cat", str(path)])


def add_account(profile, account, *options, **more):
    server = ["--host", HOST, "--port", account.port]
    arguments = ["accounts", "add", account.username, *server, *options]
    return mailglass("--profile", profile, *arguments, **more)


@contextmanager
def running(command, **options):
    with subprocess.Popen(list(map(str, command)), text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def watching(profile, *arguments, **options):
    command = [sys.executable, "-m", "mailglass.cli", "--profile", profile, "watch", *arguments]
    return running(command, **options)


@contextmanager
def started(watcher):
    watcher.start()
    try:
        yield watcher
    finally:
        watcher.stop()
        watcher.wait()
