"""A month of mail, moves, faults and kills. MAILGLASS_SEEDS=20 runs more of them."""

import os
import random
import time
from collections import defaultdict

import pytest

from mailglass.profile import Profile
from mailglass.reading import content_key
from mailglass.store import moves, own_moves, placements
from mailglass.store.training_state import values
from tests.cli import mailglass
from tests.core.watching.clients import PITCH, TALK, ImapClient
from tests.core.watching.running import add_account, password_command, start_hurried_watch, until
from tests.dovecot import message

COMMANDS = ("EXAMINE", "SELECT", "UID FETCH", "UID MOVE", "UID COPY", "UID STORE", "IDLE", "LIST")
SIDES = {"Junk": "spam", "INBOX": "ham", "Lists": "ham"}


class Month:
    def __init__(self, seed, remote, proxy, directory):
        self.random, self.remote, self.proxy = random.Random(seed), remote, proxy
        self.client, self.directory = ImapClient(remote), directory / "profile"
        proxy.hidden = set(self.random.sample(["IDLE", "CONDSTORE", "MOVE"], seed % 3))
        self.keys, self.deleted = {}, set()  # by subject, like the rest
        self.given = {}  # the labels that the user's acts call for
        self.put = {}  # the side to which the user has corrected it
        self.half_moved = {}  # the folder whose copy is still to be deleted, and the other
        self.settled = set()  # Mailglass has seen it where it is
        self.process = None
        for label, body in (("spam", PITCH), ("ham", TALK)):
            (examples := directory / label).mkdir()
            for number in range(60):
                (examples / f"{number}.eml").write_bytes(message(f"{label}-{number}", body))
            Profile(self.directory).train(label, [examples])
        account = proxy.account_of(remote)
        add_account(self.directory, account, "--password-command", password_command(directory))
        assert not mailglass("--profile", self.directory, "watch", "--once", "--move").returncode
        self.profile = Profile(self.directory)
        self.errors = directory / "errors"

    def start(self):
        self.process = self.process or start_hurried_watch(self.directory, self.errors)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.join()
        self.process = None

    def folders(self):
        """{subject: the folders that hold it}"""
        subjects, found = {key: subject for subject, key in self.keys.items()}, defaultdict(list)
        for folder, mail in self.remote.contents().items():
            for raw, flags in mail:
                if b"\\Deleted" not in flags:
                    found[subjects[content_key(raw)]].append(folder)
        return found

    def live(self, day):
        chance, was_down = self.random.random, self.process is None
        print("day", day, "down" if was_down else "up")
        if was_down and chance() < 0.6:
            self.start()
        if chance() < 0.35:
            self.proxy.cut_after = self.random.choice(COMMANDS)
        elif chance() < 0.15:
            self.proxy.bytes_left = self.random.randrange(6000)
        for number in range(self.random.randrange(1, 5)):
            self.arrive(f"day{day}-{number}")
        if self.process and chance() < 0.2:
            time.sleep(chance())
            self.kill()
        if not self.process and chance() < 0.3:
            print("renumbered")
            self.remote.renumber("Junk")
        folders = self.folders()
        single = sorted(s for s in self.settled - self.half_moved.keys() if len(folders[s]) == 1)
        for subject in sorted(self.half_moved.keys() & self.settled):
            self.finish_move(subject, *self.half_moved.pop(subject))
        for subject in self.random.sample(single, min(len(single), 3)):
            self.act_on(subject, folders[subject][0])
        if self.process:
            self.check()
            if chance() < 0.1:
                self.undo_a_label()

    def arrive(self, subject):
        body = self.random.choice([PITCH, PITCH, TALK])
        folder = self.random.choice(["INBOX", "INBOX", "INBOX", "Junk", "Lists"])
        raw = message(subject, f"{body} {subject}")
        self.keys[subject] = content_key(raw)
        self.remote.deliver(folder, [raw], ["$Junk"] * (folder == "Junk"))
        if folder == "Junk" and not self.process and self.random.random() < 0.5:
            self.client.move(subject, "Junk", "INBOX")  # unseen: no label, but it must stay
            self.put[subject] = "ham"

    def act_on(self, subject, folder):
        """Leave alone what automatic moving may take in this very moment."""
        if folder == "Trash" or (
            folder == "INBOX" and self.process and self.may_be_junked(subject)
        ):
            return
        self.settled.discard(subject)
        act = self.random.choice(["move", "move", "move", "copy", "trash", "delete"])
        target = self.random.choice([each for each in SIDES if each != folder])
        print(subject, act, folder, target)
        if act == "move":
            self.client.move(subject, folder, target)
            self.note_move(subject, folder, target)
        elif act == "copy" and (folder == "Junk" or (folder, target) == ("Lists", "Junk")):
            self.client.copy(subject, folder, target)
            self.half_moved[subject] = folder, target
        elif act == "trash":
            self.client.move(subject, folder, "Trash")
            self.put.pop(subject, None)
        elif act == "delete":
            self.client.delete(subject, folder)
            self.deleted.add(subject)
            self.put.pop(subject, None)

    def may_be_junked(self, subject):
        raw = message(subject, f"{PITCH} {subject}")
        return subject not in self.put and content_key(raw) == self.keys[subject]

    def finish_move(self, subject, source, target):
        self.settled.discard(subject)
        self.client.delete(subject, source)
        self.note_move(subject, source, target)

    def note_move(self, subject, source, target):
        if SIDES[source] != SIDES[target]:
            self.given[subject] = self.put[subject] = SIDES[target]

    def labels(self):
        with self.profile.store.reading() as db:
            labels = values(db, "labels")
        return {subject: labels[key] for subject, key in self.keys.items() if key in labels}

    def undo_a_label(self):
        if "another program" in str(self.profile.teacher.undo().description):
            self.given = self.labels()
        else:
            self.profile.teacher.redo()

    def has_caught_up(self):
        assert self.process.is_alive()
        time.sleep(0.1)
        with self.profile.store.reading() as db:
            rows = {
                row[0]: (row[1] > 0, row[2] > 0) for some in placements.rows(db) for row in some
            }
            if own_moves.waiting(db):
                return False
        return all(
            rows.get(self.keys[subject]) == (folders == ["Junk"], folders != ["Junk"])
            for subject, folders in self.folders().items()
            if folders != ["Trash"] and len(folders) == 1
        )

    def check(self):
        until(self.has_caught_up, 60)
        earlier = None
        while (folders := self.folders()) != earlier:  # a move may fall between two folders' lists
            earlier = folders
        assert folders.keys() == self.keys.keys() - self.deleted, "a message was lost"
        assert self.labels() == self.given, "a correction was ignored, or a label made up"
        for subject, side in self.put.items():
            if subject not in self.half_moved:
                assert {SIDES[folder] for folder in folders[subject]} == {side}, "reversed"
        self.settled = set(folders)


@pytest.mark.parametrize("seed", range(int(os.environ.get("MAILGLASS_SEEDS", 1))))
def test_a_month_loses_no_mail_and_no_correction_and_makes_up_no_label(
    remote, proxy, tmp_path, seed
):
    month = Month(seed, remote, proxy, tmp_path)
    try:
        month.start()
        for day in range(30):
            month.live(day)
        month.start()
        month.check()
    finally:
        month.kill()
    errors = (tmp_path / "errors").read_text()
    assert "Traceback" not in errors and "unexpected error" not in errors
    assert len(month.given) > 3 and moves.batches(month.profile.store)
