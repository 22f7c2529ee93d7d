"""Random moves, undos and outside changes on a faulty server. MAILGLASS_SEEDS=200 runs more."""

import os
import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from mailglass.imap.account import Offline
from mailglass.store import kept
from mailglass.util.progress import Progress
from tests import imap_faults as faults
from tests.dovecot import message

FOLDERS = {"INBOX": "Inbox", "Junk": "Junk", "Lists": "Lists"}
COMMANDS = ["LIST", "SELECT", "UID FETCH", "UID MOVE", "UID COPY", "UID STORE", "APPEND"]


class World:
    def __init__(self, seed, remote, proxy, view):
        self.random, self.remote, self.proxy, self.view = random.Random(seed), remote, proxy, view
        self.account = proxy.account_of(remote)
        self.delivered = {}  # {bytes: subject}. All are of one size, which therefore tells nothing.
        self.emptied = set()  # by the provider, after Mailglass had junked them
        self.junked = set()
        proxy.hidden = self.random.choice(
            [set(), set(), {"MOVE"}, {"UIDPLUS"}, {"MOVE", "UIDPLUS"}]
        )
        proxy.added = self.random.choice(["", "X-GM-EXT-1"])
        for folder in FOLDERS:
            self.deliver(folder)
        self.deliver("INBOX")
        view.add(self.account)

    def on_server(self):
        return {
            folder: shown
            for folder, mail in self.remote.contents().items()
            if (shown := [raw for raw, flags in mail if b"\\Deleted" not in flags])
        }

    def counts(self):
        return Counter(raw for mail in self.on_server().values() for raw in mail)

    def play_faults(self):
        pick, proxy = self.random.choice, self.proxy
        choices = [
            faults.mispaired,
            faults.message_limit(2),
            faults.without("LIST", pick([0, 1])),
            faults.without("FETCH", pick([0, 2])),
            faults.bodies(lambda raw: None if b"3@" in raw else raw),
            faults.closing("UID MOVE", "NO [EXPUNGEISSUED] Some have gone"),
            faults.after("UID MOVE", faults.closing("UID FETCH", "NO No such messages")),
            faults.after("UID MOVE", faults.without("FETCH")),
        ]
        proxy.faults = self.random.sample(choices, pick([0, 1, 1, 2]))
        proxy.faults += [faults.mixed_case] * pick([0, 0, 1])
        proxy.move_limit = pick([None, None, 2])
        proxy.answers = pick([{}] * 9 + [{pick(COMMANDS): "NO [INUSE] Later"}])
        proxy.cut_after = pick([None] * 5 + [pick(COMMANDS)])
        proxy.bytes_left = pick([float("inf")] * 9 + [self.random.randrange(1500, 6000)])

    def behave(self):
        proxy = self.proxy
        proxy.faults, proxy.answers, proxy.cut_after, proxy.bytes_left = [], {}, None, float("inf")

    def deliver(self, folder=None):
        new = {message(name := f"m{len(self.delivered) + n:03}"): name for n in range(3)}
        self.delivered |= new
        self.remote.deliver(folder or self.random.choice(list(FOLDERS)), list(new))

    def move_outside(self):
        source, target = self.random.sample(list(FOLDERS), 2)
        with self.remote.client(source) as client:
            if uids := client.search("UNDELETED"):
                client.move([self.random.choice(uids)], target)

    def renumber(self):
        self.remote.renumber(self.random.choice(["Junk", "Lists"]))

    def empty_junk(self):
        with self.remote.client("Junk") as client:
            for uid, each in client.fetch(client.search(), ["BODY.PEEK[]"]).items():
                if each[b"BODY[]"] in self.junked:
                    self.emptied.add(each[b"BODY[]"])
                    client.delete_messages([uid])
                    client.uid_expunge([uid])

    def sync(self):
        with suppress(Offline):
            self.view.sync(self.account)
        self.view.scan()

    def restart(self):
        self.view.restarted()

    def move(self):
        view, rows = self.view, sorted(self.view.rows(), key=lambda row: (row.subject, row.folder))
        for label in ("spam", "ham"):
            view.session.label([row.id for row in rows if self.random.random() < 0.4], label)
        planner = view.planner
        groups = self.random.choice(
            [planner.spam_to_junk, planner.rescue, lambda: planner.label_to_folder("ham", "Lists")]
        )()
        chosen = {candidate.subject for group in groups for candidate in group.candidates}
        before = self.on_server()
        view.move(groups)
        after = self.on_server()
        for folder in FOLDERS:
            was, now = Counter(before.get(folder, [])), Counter(after.get(folder, []))
            assert {self.delivered[raw] for raw in (was - now) + (now - was)} <= chosen
        self.junked |= set(after.get("Junk", [])) - set(before.get("Junk", []))

    def undo(self):
        if log := self.view.mover.log():
            batch = self.random.choice(log).batch.id
            self.view.mover.undo([batch], Progress())
            self.view.scan()
            self.junked &= {copy.read() for copy in kept.listed(self.view.profile.directory)}

    def check_agreement(self):
        self.behave()
        assert self.view.sync(self.account) == []
        server, mirror = self.on_server(), self.view.accounts.mirror(self.account)
        assert self.view.subjects() == {
            FOLDERS[folder]: [self.delivered[raw] for raw in mail]
            for folder, mail in server.items()
        }
        for folder in FOLDERS:
            with self.remote.client(folder) as client:
                fetched = client.fetch(client.search("UNDELETED"), ["BODY.PEEK[]"])
            files = Path(mirror.directory_of(folder)).glob("*.eml")
            assert {mirror.address_of(str(path)).uid: path.read_bytes() for path in files} == {
                uid: each[b"BODY[]"] for uid, each in fetched.items()
            }


@pytest.mark.parametrize("seed", range(int(os.environ.get("MAILGLASS_SEEDS", 4))))
def test_session_and_server_end_up_agreeing_and_nothing_is_lost(remote, proxy, session_view, seed):
    world = World(seed, remote, proxy, session_view)
    ours = [world.move] * 4 + [world.undo] * 2 + [world.sync] * 3 + [world.restart]
    outside = [world.deliver, world.move_outside, world.renumber, world.empty_junk]
    for _ in range(20):
        world.play_faults()
        world.random.choice(ours + outside)()
        assert world.delivered.keys() - world.counts().keys() <= world.emptied
    world.check_agreement()
    session_view.undo()
    world.check_agreement()
    counts = world.counts()
    assert counts.keys() == world.delivered.keys()
    if "MOVE" not in proxy.hidden:  # a COPY that is cut off leaves a second copy
        assert set(counts.values()) == {1}
