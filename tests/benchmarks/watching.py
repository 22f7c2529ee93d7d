"""Measure `mailglass watch` against a local Dovecot with a large inbox.

    python -m tests.benchmarks.watching [--messages 100000] [--idle 240] [--only first|running]

first: a first sync of half as many messages over a line with 50 ms of delay, until the newest 100
have verdicts. Five messages of 10 MB lie among them.
running: the time from a new spam's delivery until it is in Junk, and then the idle process's CPU
time, memory and traffic, its helper processes and TLS included.
"""

import argparse
import os
import queue
import socket
import socketserver
import statistics
import subprocess
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil

from mailglass.imap import Accounts
from mailglass.profile import Profile
from mailglass.session import Session
from mailglass.watching import Watcher
from tests.cli import mailglass
from tests.core.watching.clients import PITCH, TALK
from tests.core.watching.running import add_account, password_command, started, until, watching
from tests.dovecot import HOST, PASSWORD, Dovecot, User, message


class Line(socketserver.ThreadingTCPServer):
    """Passes bytes to a port and back, late by half the delay each way, and counts them."""

    daemon_threads = True

    def __init__(self, port, delay=0.0):
        super().__init__((HOST, 0), None)
        self.target, self.delay, self.carried = port, delay, 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request, _):
        with socket.create_connection((HOST, self.target)) as server:
            threading.Thread(target=self._carry, args=(server, request), daemon=True).start()
            self._carry(request, server)

    def _carry(self, source, target):
        def deliver():
            with suppress(OSError):
                for due, data in iter(waiting.get, None):
                    time.sleep(max(0, due - time.monotonic()))
                    target.sendall(data)
                target.shutdown(socket.SHUT_WR)

        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        waiting = queue.SimpleQueue()
        (thread := threading.Thread(target=deliver, daemon=True)).start()
        with suppress(OSError):
            while data := source.recv(1 << 16):
                self.carried += len(data)
                waiting.put((time.monotonic() + self.delay / 2, data))
        waiting.put(None)
        thread.join()


def user_with(dovecot, count, large=0):
    """Written straight into the Maildir, one in fifty of them spam, and indexed by the server."""
    user = User(dovecot)
    user.deliver("Junk", [])
    inbox = dovecot.home / "mail" / user.name / "cur"
    for number in range(count):
        body = PITCH if number % 50 == 0 else TALK
        if count - number in range(10, 10 * large + 1, 10):
            body += f"\r\n{'A' * 76}" * 130_000
        raw = message(f"mail-{number}", body)
        name = f"{1600000000 + number}.M1P1.host,S={len(raw)},W={len(raw)}:2,S"
        (inbox / name).write_bytes(raw)
        os.utime(inbox / name, (1600000000 + number,) * 2)
    with user.client("INBOX") as client:
        client.search(["LARGER", 1 << 30])
    return user


def trained(directory):
    profile = Profile(tempfile.mkdtemp(dir=directory))
    for label, body in (("spam", PITCH), ("ham", TALK)):
        examples = Path(tempfile.mkdtemp(dir=directory))
        for number in range(60):
            (examples / f"{number}.eml").write_bytes(message(f"mail-{label}-{number}", body))
        profile.train(label, [examples])
    return profile


def first_sync(dovecot, directory, count):
    user, profile = user_with(dovecot, count, large=5), trained(directory)
    account = user.account._replace(port=Line(dovecot.tls_port, 0.05).server_address[1])
    session, accounts = Session(profile), Accounts(profile)
    session.load()
    accounts.sign_in(account, PASSWORD, remember=False)
    session.open(accounts.mirror(account).root)
    newest = {f"mail-{number}" for number in range(count - 100, count) if (count - number) % 10}

    def has_newest():
        segments = session.snapshot.catalogue.segments
        first = (s.texts["subject"][at] for s in segments for at in range(min(len(s), 200)))
        return newest <= set(first)

    start = time.monotonic()
    with started(Watcher(session, accounts)):
        until(has_newest, 600)
        print(f"The newest 100 of {count:,} have verdicts after {time.monotonic() - start:.1f} s")
    session.shutdown()


def running(dovecot, directory, count, idle_seconds):
    user, profile, line = user_with(dovecot, count), trained(directory), Line(dovecot.tls_port)
    account = user.account._replace(port=line.server_address[1])
    add_account(profile.directory, account, "--password-command", password_command(directory))
    assert not mailglass("--profile", profile.directory, "watch", "--once", "--move").returncode
    junk = dovecot.home / "mail" / user.name / ".Junk"

    def in_junk():
        return len(os.listdir(junk / "cur")) + len(os.listdir(junk / "new"))

    with watching(profile.directory, stdout=subprocess.DEVNULL) as process, user.client() as client:
        watcher, seconds = psutil.Process(process.pid), []
        for number in range(8):
            client.append("INBOX", message(f"mail-new-{number}", PITCH))
            start, used = time.monotonic(), cpu_seconds(watcher)
            until(lambda number=number: in_junk() > number, 600)
            seconds.append((time.monotonic() - start, cpu_seconds(watcher) - used))
            time.sleep(8)
        for name, (_, *times) in zip(("time", "CPU"), zip(*seconds, strict=True), strict=True):
            print(
                f"To Junk, {name}: median {statistics.median(times):.2f} s, worst {max(times):.2f}"
            )
        time.sleep(10)
        used, carried = cpu_seconds(watcher), line.carried
        time.sleep(idle_seconds)
        share = (cpu_seconds(watcher) - used) / idle_seconds
        hourly = (line.carried - carried) * 3600 / idle_seconds
        memory = [each.memory_info().rss / 1e6 for each in [watcher, *watcher.children()]]
        print(f"Idle: {share:.2%} of a core, {sum(memory):.0f} MB, {hourly / 1e6:.2f} MB an hour")
        print(f"Memory by process: {[round(each) for each in memory]}")


def cpu_seconds(process):
    return sum(sum(each.cpu_times()[:4]) for each in [process, *process.children()])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--idle", type=float, default=240, metavar="SECONDS")
    parser.add_argument("--only", choices=("first", "running"))
    options = parser.parse_args()
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
    with closing(Dovecot()) as dovecot, tempfile.TemporaryDirectory() as directory:
        os.environ["SSL_CERT_FILE"] = str(dovecot.authority_file)
        if options.only != "running":
            first_sync(dovecot, Path(directory), options.messages // 2)
        if options.only != "first":
            running(dovecot, Path(directory), options.messages, options.idle)
        print(f"Load average: {psutil.getloadavg()[1]:.1f} on {psutil.cpu_count()} cores")


if __name__ == "__main__":
    main()
