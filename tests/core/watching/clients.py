"""Another mail program, working on the same mail through IMAP or on disk."""

import mailbox
import os
import shutil
from itertools import count

from tests.dovecot import message

PITCH, TALK = "Claim your cheap prize, winner!", "Minutes of the budget meeting."
INFO = "!2," if os.name == "nt" else ":2,"
FOLDERS = ("Junk", "Trash", "Lists")


class ImapClient:
    def __init__(self, remote):
        self.remote = remote
        for folder in FOLDERS:
            self.create(folder)

    def open_in(self, session_view):
        session_view.add(self.remote.account)

    def create(self, folder):
        self.remote.deliver(folder.replace("/", "."), [])

    def deliver(self, folder, subject, body=TALK, header=b"", keywords=()):
        self.remote.deliver(folder.replace("/", "."), [header + message(subject, body)], keywords)

    def _act(self, subject, folder, act):
        with self.remote.client(folder.replace("/", ".")) as client:
            uids = client.search(["HEADER", "Message-ID", f"<{subject}@"])
            assert uids
            act(client, uids[:1])

    def move(self, subject, source, target):
        self._act(subject, source, lambda c, uids: c.move(uids, target.replace("/", ".")))

    def copy(self, subject, source, target):
        self._act(subject, source, lambda c, uids: c.copy(uids, target.replace("/", ".")))

    def delete(self, subject, folder):
        self._act(subject, folder, lambda c, uids: (c.delete_messages(uids), c.uid_expunge(uids)))

    def mark(self, subject, folder, keyword):
        self._act(subject, folder, lambda c, uids: c.set_flags(uids, [keyword]))

    def rename(self, old, new):
        with self.remote.client() as client:
            client.rename_folder(old.replace("/", "."), new.replace("/", "."))


class MaildirClient:
    def __init__(self, root):
        self.root, self._numbers = root, count()
        for folder in ("INBOX", *FOLDERS):
            self.create(folder)

    def open_in(self, session_view):
        session_view.open(self.root)

    def path(self, folder):
        return self.root if folder == "INBOX" else self.root / f".{folder.replace('/', '.')}"

    def create(self, folder):
        for part in ("cur", "new", "tmp"):
            (self.path(folder) / part).mkdir(parents=True, exist_ok=True)
        (self.path(folder) / "dovecot-keywords").write_text("0 Work\n1 $Junk\n2 $NotJunk\n")

    def _fresh(self, folder):
        return self.path(folder) / "new" / f"1700000000.M{next(self._numbers)}P1.host"

    def deliver(self, folder, subject, body=TALK, header=b"", keywords=()):
        self._fresh(folder).write_bytes(header + message(subject, body))
        for keyword in keywords:
            self.mark(subject, folder, keyword)

    def _find(self, subject, folder):
        files = (path for part in ("cur", "new") for path in (self.path(folder) / part).iterdir())
        return next(path for path in files if f"<{subject}@".encode() in path.read_bytes())

    def move(self, subject, source, target):
        self._find(subject, source).rename(self._fresh(target))

    def copy(self, subject, source, target):
        shutil.copy(self._find(subject, source), self._fresh(target))

    def delete(self, subject, folder):
        self._find(subject, folder).unlink()

    def mark(self, subject, folder, keyword):
        path, letter = self._find(subject, folder), {"$Junk": "b", "$NotJunk": "c"}[keyword]
        unique = path.name.partition(INFO)[0]
        path.rename(self.path(folder) / "cur" / f"{unique}{INFO}{letter}")

    def rename(self, old, new):
        self.path(old).rename(self.path(new))


class MboxClient:
    """As Thunderbird keeps its local folders, compacted after each change."""

    def __init__(self, root):
        self.root = root
        root.mkdir()
        for folder in ("INBOX", *FOLDERS):
            self.create(folder)

    def open_in(self, session_view):
        session_view.open(self.root)

    def path(self, folder):
        path = self.root / folder.replace("/", ".sbd/")
        path.parent.mkdir(exist_ok=True)
        return path

    def create(self, folder):
        self.path(folder).touch()

    def _add(self, folder, raw):
        box = mailbox.mbox(self.path(folder))
        box.add(raw)
        box.close()

    def deliver(self, folder, subject, body=TALK, header=b""):
        self._add(folder, (header + message(subject, body)).replace(b"\r", b""))

    def _take(self, subject, folder, remove):
        box = mailbox.mbox(self.path(folder))
        key = next(k for k in box.iterkeys() if f"<{subject}@".encode() in box.get_bytes(k))
        raw = box.get_bytes(key)
        if remove:
            box.remove(key)
        box.close()
        return raw

    def move(self, subject, source, target):
        self._add(target, self._take(subject, source, remove=True))

    def copy(self, subject, source, target):
        self._add(target, self._take(subject, source, remove=False))

    def delete(self, subject, folder):
        self._take(subject, folder, remove=True)

    def rename(self, old, new):
        self.path(old).rename(self.path(new))
