import os
import queue
import shutil
import sys
import threading
from contextlib import contextmanager, suppress

import pytest

from mailglass.sources import watching
from mailglass.util.files import put_in_place
from tests.core.sources.building import mail, mbox, write
from tests.core.watching.running import until
from tests.wine import wine_lacks


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(watching, "_REST_MS", 20)
    monkeypatch.setattr(watching, "_TICK_MS", 40)


@contextmanager
def watched(*roots):
    """Gives a function that makes a change and returns the roots reported for it."""
    stop, reports = threading.Event(), queue.Queue()

    def run():
        for changed in watching.watch(map(str, roots), stop):
            reports.put({os.path.basename(root) for root in changed})

    def until_quiet(wait):
        changed = set()
        with suppress(queue.Empty):
            while True:
                changed |= reports.get(timeout=wait)
                wait = 0.3
        return changed

    def after(change, wait=20):
        change()
        return until_quiet(wait)

    thread = threading.Thread(target=run)
    thread.start()
    try:
        # Nothing says when the watch has begun, so write until it answers.
        probe = roots[0] / "probe.eml" if roots[0].is_dir() else roots[0]
        assert any(after(probe.touch, wait=0.2) for _ in range(100))
        yield after
    finally:
        stop.set()
        thread.join(20)
    assert not thread.is_alive()


@wine_lacks("the watching of subfolders")
def test_only_the_root_whose_mail_changed_is_reported(tmp_path):
    write(tmp_path, {"a/1.eml": b"", "ab/cur/1": b"", "ab/new/2": b""})
    indexes = {"a/Inbox.msf": b"", "ab/dovecot.index": b""}
    with watched(tmp_path / "a", tmp_path / "ab") as after:
        assert after(lambda: (tmp_path / "ab/new/2").rename(tmp_path / "ab/cur/2")) == {"ab"}
        assert after(lambda: write(tmp_path, indexes), wait=0.3) == set()
        assert after((tmp_path / "a/1.eml").unlink) == {"a"}


def test_new_folders_are_watched_too(tmp_path):
    root = write(tmp_path / "a", {"1.eml": b""})
    with watched(root) as after:
        assert after(lambda: (root / ".Junk/new").mkdir(parents=True)) == {"a"}
        assert after(lambda: write(root, {".Junk/new/1": mail("a")})) == {"a"}


def test_a_mailbox_is_still_watched_after_compacting_replaced_it(tmp_path):
    inbox = write(tmp_path, {"Inbox": mbox(mail("a")), "nstmp": b""}) / "Inbox"
    with watched(inbox) as after:
        assert after(lambda: put_in_place(str(tmp_path / "nstmp"), str(inbox))) == {"Inbox"}
        assert after(lambda: inbox.write_bytes(mbox(mail("b")))) == {"Inbox"}


def test_a_root_that_goes_and_comes_back(tmp_path):
    root = write(tmp_path / "a", {"1.eml": b""})
    with watched(root) as after:
        assert after(lambda: shutil.rmtree(root)) == {"a"}
        until(lambda: not root.exists())  # on Windows, only once its watch has ended
        assert after(root.mkdir) == {"a"}
        assert after(lambda: write(root, {"2.eml": mail("a")})) == {"a"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_that_is_not_utf8_does_not_end_the_watch(tmp_path):
    root = write(tmp_path / "a", {os.fsdecode(b"\xfe/1.eml"): b""})
    with watched(root) as after:
        assert after(lambda: write(root, {os.fsdecode(b"\xff.eml"): mail("a")})) == {"a"}
        assert after(lambda: write(root, {"2.eml": mail("a")})) == {"a"}
