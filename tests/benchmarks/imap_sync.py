"""Time an account's first sync beside a bare IMAP fetch of the same mail, on a local Dovecot.

    python -m tests.benchmarks.imap_sync FOLDER... [--messages 10000] [--rounds 7]

Both sign in over TLS. The bare fetch is one imaplib FETCH of every body, which it then drops.
Times are the CPU time of this process.
"""

import argparse
import imaplib
import os
import ssl
import statistics
import tempfile
import time
from contextlib import closing
from itertools import chain, islice

from mailglass.imap.connection import Connection
from mailglass.imap.mirror import Mirror
from mailglass.imap.sync import Sync
from mailglass.sources import messages_in, walk
from mailglass.util.progress import Progress
from tests.dovecot import HOST, PASSWORD, Dovecot, User


def bare_fetch(user):
    with imaplib.IMAP4_SSL(
        HOST, user.account.port, ssl_context=ssl.create_default_context()
    ) as server:
        server.login(user.name, PASSWORD)
        server.select("INBOX", readonly=True)
        return len(server.uid("FETCH", "1:*", "(BODY.PEEK[])")[1]) // 2


def first_sync(user, directory):
    mirror = Mirror(tempfile.mkdtemp(dir=directory), user.account)
    with Connection(user.account, PASSWORD) as connection:
        Sync(mirror).run(connection, Progress())
    return len(mirror.held(mirror.directory_of("INBOX")))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--messages", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    files = chain.from_iterable(walk(folder, print) for folder in options.folders)
    founds = chain.from_iterable(map(messages_in, files))
    mail = list(islice((found.raw for found in founds if found.raw), options.messages))
    with closing(Dovecot()) as dovecot, tempfile.TemporaryDirectory() as directory:
        os.environ["SSL_CERT_FILE"] = str(dovecot.authority_file)
        user = User(dovecot)
        for start in range(0, len(mail), 500):
            user.deliver("INBOX", mail[start : start + 500])
        runs = {
            "bare fetch": lambda: bare_fetch(user),
            "first sync": lambda: first_sync(user, directory),
        }
        seconds = {name: [] for name in runs}
        for _ in range(options.rounds + 1):
            for name, run in runs.items():
                start = time.process_time()
                assert run() == len(mail)
                seconds[name].append(time.process_time() - start)
        report(mail, seconds)  # before the clean-up, which can take minutes


def report(mail, seconds):
    print(f"{len(mail):,} messages, {sum(map(len, mail)) / 1e6:.0f} MB")
    for name, (_, *times) in seconds.items():  # the first round fills the server's caches
        print(f"{name}: median {statistics.median(times):.2f} s, best {min(times):.2f} s")
    ratios = [sync / bare for bare, sync in zip(*seconds.values(), strict=True)][1:]
    print(f"ratio: median {statistics.median(ratios):.2f}, {min(ratios):.2f} to {max(ratios):.2f}")


if __name__ == "__main__":
    main()
