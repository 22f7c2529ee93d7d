"""A large mbox is read on from checkpoints, and must list what a reading of it all would."""

import os
import random
from itertools import count

import pytest

from mailglass import Profile
from mailglass.index import scanning
from mailglass.session import Session
from mailglass.sources import checkpoints, mbox_splitting
from mailglass.util import Cancelled, Progress
from tests.core.sources.building import ENVELOPE, THUNDERBIRD, found_in, mail, mbox

UNREAD, READ, DELETED = (b"X-Mozilla-Status: %04x" % bits for bits in (0, 1, 8))


@pytest.fixture(autouse=True)
def small_is_large(monkeypatch):
    monkeypatch.setattr(scanning, "BATCH_BYTES", 500)
    monkeypatch.setattr(checkpoints, "SPACING_BYTES", 700)
    monkeypatch.setattr(mbox_splitting, "CHUNK_BYTES", 300)
    monkeypatch.setattr("mailglass.sources.files._ONE_READ_BYTES", 500)


def thunderbird(*numbers):
    headers = UNREAD.decode() + "\n"
    return mbox(*(mail(f"n{n}", "Hello.\n" * 20, headers) for n in numbers), envelope=THUNDERBIRD)


def with_length(number):
    """In the mboxcl2 dialect, with a body that looks like more mail."""
    body = "Forwarded:\n\n" + mbox(mail("inner", "Hi.\n" * 300), mail("inner too")).decode()
    return ENVELOPE + mail(f"n{number}", body, f"Content-Length: {len(body)}\n") + b"\n"


class Mailbox:
    def __init__(self, tmp_path):
        self.path, self.profile = tmp_path.resolve() / "mail" / "Inbox", tmp_path / "profile"
        self.path.parent.mkdir()
        self.session = Session(Profile(self.profile))
        self.root = self.session.open(str(self.path.parent))
        self._times = count(1_700_000_000)

    def become(self, data, progress=None):
        self.data = data
        self.path.write_bytes(data)
        os.utime(self.path, (0, next(self._times)))
        self.session.scan(self.root, progress or Progress())

    def restart(self):
        self.session.shutdown()
        self.session = Session(Profile(self.profile))
        self.session.load()

    def listed(self):
        catalogue = self.session.snapshot.catalogue
        return sorted(
            (segment.place(at), int(segment.numbers["flags"][at]))
            for segment, at in map(catalogue.at, range(len(catalogue)))
        )

    def check(self):
        whole = sorted((f.place, scanning.flags_of(f)) for f in found_in(self.root))
        assert self.listed() == whole


@pytest.fixture
def box(tmp_path):
    box = Mailbox(tmp_path)
    yield box
    box.session.shutdown()


@pytest.fixture
def split(monkeypatch):
    """The messages that scans have taken out of the mailbox."""
    found, id_of = [], scanning.id_of
    monkeypatch.setattr(scanning, "id_of", lambda root, f: found.append(f) or id_of(root, f))
    return found


def test_only_the_end_is_split_again_even_after_a_restart(box, split):
    box.become(thunderbird(*range(300)))
    box.restart()
    split.clear()
    box.become(box.data + thunderbird(300))
    assert 0 < len(split) < 30
    box.check()
    assert len(box.listed()) == 301


def test_new_mail_is_published_before_the_rest_is_checked(box):
    box.become(thunderbird(*range(100)))
    sizes = []
    box.session.on_snapshot = lambda: sizes.append(len(box.session.snapshot.catalogue))
    box.become(box.data.replace(UNREAD, DELETED, 1) + thunderbird(100))
    assert sizes == [101, 100]
    box.check()


def test_a_status_changed_in_place_shows(box):
    box.become(thunderbird(*range(100)))
    box.become(box.data[:9000] + box.data[9000:].replace(UNREAD, READ, 1))
    box.check()
    assert sum(flags for _, flags in box.listed()) == 1


def test_an_index_beside_the_mailbox_changes_how_all_of_it_is_read(box):
    box.become(thunderbird(*range(100)).replace(THUNDERBIRD, ENVELOPE).replace(UNREAD, DELETED, 5))
    box.path.with_suffix(".msf").touch()
    box.become(box.data + thunderbird(100))
    assert len(box.listed()) == 96


def test_a_mailbox_that_was_away_is_listed_whole_again(box):
    box.become(thunderbird(*range(100)))
    (saved,) = box.profile.rglob("*.checkpoints")
    outdated = saved.read_bytes()
    box.path.unlink()
    box.session.scan(box.root, Progress())
    assert not saved.exists()
    saved.write_bytes(outdated)
    box.become(box.data + thunderbird(100))
    box.check()


def test_half_a_message_from_a_cancelled_scan_does_not_stay(box):
    box.become(thunderbird(*range(100)))
    whole, progress = box.data + thunderbird(100), Progress()
    box.session.on_snapshot = progress.cancel
    with pytest.raises(Cancelled):
        box.become(whole[:-30], progress)
    assert len(box.listed()) == 101
    box.become(whole)
    box.check()


@pytest.mark.parametrize("message", [thunderbird, with_length])
@pytest.mark.parametrize("seed", range(2))
def test_any_run_of_changes_lists_what_a_whole_reading_would(box, message, seed):
    chance, numbers = random.Random(seed), count()
    data, coming = b"".join(message(next(numbers)) for _ in range(40)), b""
    for _ in range(25):
        box.become(data)
        box.check()
        for change in chance.choices(["append", "status", "compact", "cut"], [6, 2, 1, 0.5], k=2):
            at = chance.randrange(len(data) // 2, len(data))
            if change == "append":  # it may stop at any byte
                coming += message(next(numbers))
                size = chance.choice([len(coming), chance.randrange(len(coming))])
                data, coming = data + coming[:size], coming[size:]
            elif change == "status":
                data = data[: at // 2] + data[at // 2 :].replace(
                    UNREAD, chance.choice([READ, DELETED]), 1
                )
            elif change == "compact":
                data = data[: data.rfind(b"\n\nFrom ", 0, at)] + data[data.find(b"\n", at - 1) :]
            else:
                data = data[: max(at, len(data) - 2000)]
