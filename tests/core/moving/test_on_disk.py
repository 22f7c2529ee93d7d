import errno
import itertools
import mailbox
import os
from pathlib import Path

import pytest

from mailglass.moving.export import export_files, export_mbox
from mailglass.sources import messages_in, walk
from mailglass.util.errors import MailglassError
from mailglass.util.progress import Progress
from tests.dovecot import message

FLAGS = "!2," if os.name == "nt" else ":2,"


def write(root, files):
    """`files` maps each path to its message's subject."""
    for name, subject in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.parent.name in ("cur", "new"):
            for part in ("cur", "new", "tmp"):
                (path.parent.parent / part).mkdir(exist_ok=True)
        path.write_bytes(message(subject))
    return files


def on_disk(root):
    """The inverse of `write`. It fails on a file that is not a whole message."""
    found = {}
    for path in root.rglob("*"):
        if path.is_file() and not path.name.startswith(".mailglass-"):
            subject = path.read_bytes().split(b"\r\n")[1].removeprefix(b"Subject: ").decode()
            assert path.read_bytes() == message(subject)
            found[path.relative_to(root).as_posix()] = subject
    return found


def prepare(session_view, root, files):
    write(root, files)
    session_view.open(root)
    session_view.label("spam", "spam")
    return files


def no_links(*_):
    raise OSError(errno.EXDEV, "Cross-device link")


@pytest.mark.parametrize("links", [True, False])
def test_loose_files_never_overwrite(session_view, tmp_path, monkeypatch, links):
    files = {"a/1.eml": "spam a", "b/1.eml": "spam b", "Junk/1.eml": "old", "a/2.eml": "unsure"}
    (tmp_path / "Bulk").mkdir()
    prepare(session_view, tmp_path, files)
    if not links:
        monkeypatch.setattr(os, "link", no_links)
    assert session_view.move_spam().done == 2
    assert session_view.subjects() == {"Junk": ["old", "spam a", "spam b"], "a": ["unsure"]}
    write(tmp_path, {"a/1.eml": "newcomer"})
    assert session_view.restarted().undo().done == 2
    assert on_disk(tmp_path) == files | {"a/1.eml": "newcomer", "a/1 (2).eml": "spam a"}


def test_maildir_flags_travel_both_ways(session_view, tmp_path):
    files = {f"cur/1700000001.a.host{FLAGS}S": "spam read", "new/1700000002.b.host": "spam new"}
    prepare(session_view, tmp_path, files)
    (tmp_path / f"cur/1700000001.a.host{FLAGS}S").rename(
        tmp_path / f"cur/1700000001.a.host{FLAGS}FS"
    )
    assert session_view.move_spam().done == 2
    assert on_disk(tmp_path) == {
        f".Junk/cur/1700000001.a.host{FLAGS}FS": "spam read",
        ".Junk/new/1700000002.b.host": "spam new",
    }
    assert len(mailbox.Maildir(tmp_path).get_folder("Junk")) == 2
    read = f"cur/1700000002.b.host{FLAGS}S"
    (tmp_path / ".Junk/new/1700000002.b.host").rename(tmp_path / ".Junk" / read)
    assert session_view.undo().done == 2
    assert on_disk(tmp_path) == {f"cur/1700000001.a.host{FLAGS}FS": "spam read", read: "spam new"}


def test_a_maildir_never_gets_two_files_of_one_unique_name(session_view, tmp_path):
    prepare(
        session_view,
        tmp_path,
        {"new/1700000001.a": "spam", f".Junk/cur/1700000001.a{FLAGS}S": "old"},
    )
    assert session_view.move_spam().done == 1
    junk = mailbox.Maildir(tmp_path / ".Junk")
    junk.colon = FLAGS[0]
    assert sorted(mail["Subject"] for mail in junk) == ["old", "spam"]


def test_each_account_of_a_tree_keeps_its_own_mail(session_view, tmp_path):
    prepare(
        session_view,
        tmp_path,
        {
            f"home/INBOX/cur/1700000001.a,U=7{FLAGS}S": "spam home",
            "home/[Gmail]/Spam/new/1700000002.b": "old",
            "work/INBOX/new/1700000003.c": "spam work",
        },
    )
    assert session_view.move_spam().done == 2
    assert on_disk(tmp_path) == {
        f"home/[Gmail]/Spam/cur/1700000001.a{FLAGS}S": "spam home",  # without the server's UID
        "home/[Gmail]/Spam/new/1700000002.b": "old",
        "work/Junk/new/1700000003.c": "spam work",
    }


def test_a_folder_named_after_the_label_serves_in_any_language(session_view, tmp_path):
    prepare(session_view, tmp_path, {"new/1700000001.a": "spam", ".Spam/new/1700000002.b": "old"})
    assert session_view.move(session_view.planner.label_to_folder("spam", "垃圾邮件")).done == 1
    assert on_disk(tmp_path)[".Spam/new/1700000001.a"] == "spam"


def test_a_new_maildir_folder_is_spelled_as_servers_spell_it(session_view, tmp_path):
    prepare(
        session_view, tmp_path, {"new/1700000001.a": "spam", ".Archive/new/1700000002.b": "old"}
    )
    assert session_view.move(session_view.planner.label_to_folder("spam", "Archive/收据")).done == 1
    assert on_disk(tmp_path)[".Archive.&ZTZjbg-/new/1700000001.a"] == "spam"
    assert session_view.subjects()["Archive/收据"] == ["spam"]


@pytest.mark.parametrize("name", ["../outside", "/top", "a//b", "", "a:b", ".hidden", "..\\up"])
def test_a_folder_name_cannot_lead_elsewhere(session_view, tmp_path, name):
    files = prepare(session_view, tmp_path / "mail", {"in/1.eml": "spam"})
    (group,) = session_view.planner.spam_to_junk()
    outcome = session_view.move([group._replace(folder=name)])
    assert "cannot be a folder's name" in str(outcome.notes[0])
    assert on_disk(tmp_path / "mail") == files


def test_rescue_brings_good_mail_to_the_inbox(session_view, tmp_path):
    prepare(
        session_view,
        tmp_path,
        {"垃圾邮件/1.eml": "good", "垃圾邮件/2.eml": "unsure", "收件箱/3.eml": "good 2"},
    )
    session_view.label("good", "ham")
    assert session_view.move(session_view.planner.rescue()).done == 1
    assert session_view.subjects() == {"垃圾邮件": ["unsure"], "收件箱": ["good", "good 2"]}


def test_a_file_that_has_become_another_message_stays(session_view, tmp_path):
    prepare(session_view, tmp_path, {"inbox/1": "spam"})
    plan = session_view.planner.spam_to_junk()
    files = write(tmp_path, {"inbox/1": "letter"})
    assert len(session_view.move(plan).left) == 1
    assert (on_disk(tmp_path), session_view.mover.log()) == (files, [])


def test_a_file_that_cannot_be_removed_is_not_doubled(session_view, tmp_path, monkeypatch):
    files = prepare(session_view, tmp_path, {"inbox/1.eml": "spam"})
    unlink = os.unlink

    def locked(path):
        if Path(path).parent.name == "inbox":
            raise OSError(errno.EBUSY, "In use")
        unlink(path)

    monkeypatch.setattr(os, "unlink", locked)
    monkeypatch.setattr(os, "rename", no_links)
    assert "In use" in str(session_view.move_spam().left[0][1])
    assert (on_disk(tmp_path), session_view.mover.log()) == (files, [])


class Killed(BaseException):
    pass


@pytest.mark.parametrize("links", [True, False])
def test_a_kill_at_any_step_loses_nothing(session_view, tmp_path, monkeypatch, links):
    for last_step in itertools.count():
        root = tmp_path / str(last_step)
        files = prepare(session_view, root, {"inbox/1.eml": "spam 1", "inbox/2.eml": "spam 2"})
        plan, steps = session_view.planner.spam_to_junk(), itertools.count()

        def mortal(operation, steps=steps, last_step=last_step):
            def run(*arguments):
                if next(steps) >= last_step:  # the dead clean nothing up
                    raise Killed
                return operation(*arguments)

            return run

        with monkeypatch.context() as patch:
            patch.setattr(os, "link", mortal(os.link) if links else no_links)
            for name in ("unlink", "rename", "fsync"):
                patch.setattr(os, name, mortal(getattr(os, name)))
            try:
                session_view.mover.move(plan, Progress())
                break
            except Killed:
                pass
        assert set(on_disk(root).values()) == set(files.values())
        assert session_view.undo().left == []
        assert on_disk(root).items() >= files.items()
        assert on_disk(root) == files or not links
        session_view.session.close(str(root.resolve()))
    assert last_step >= (2 if os.name == "nt" else 5)  # Windows renames in one step


def test_mail_that_another_program_owns_is_only_exported(session_view, tmp_path):
    root = tmp_path / "mail"
    write(root, {"Bird/cur/1700000001.eml": "spam bird"})
    (root / "Bird.msf").touch()
    raw = message("spam apple")
    (root / "7.emlx").write_bytes(b"%-10d\n%s" % (len(raw), raw))
    lines = message("spam mbox", "From here\r\n>From there")
    escaped = lines.replace(b"\n>From", b"\n>>From").replace(b"\nFrom here", b"\n>From here")
    (root / "old.mbox").write_bytes(b"From a Thu Jan  1 00:00:00 2020\n" + escaped + b"\n")
    before = {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}
    session_view.open(root)
    session_view.label("spam", "spam")
    groups = session_view.planner.spam_to_junk()
    assert {group.name: group.mailbox for group in groups} == {"mail": None, "old.mbox": None}
    assert session_view.move(groups).done == 0
    chosen = [candidate for group in groups for candidate in group.candidates]

    mbox = str(tmp_path / "out.mbox")
    assert export_mbox(chosen, mbox, Progress()).done == 3
    for _ in range(2):
        assert export_files(chosen, str(tmp_path / "files"), Progress()).done == 3
    expected = [raw, message("spam bird"), lines]
    assert (
        sorted(found.raw for file in walk(mbox, print) for found in messages_in(file)) == expected
    )
    assert sorted(path.read_bytes() for path in (tmp_path / "files").iterdir()) == sorted(
        2 * expected
    )
    with pytest.raises(MailglassError, match="never overwrites"):
        export_mbox(chosen, str(root / "old.mbox"), Progress())
    assert {path: path.read_bytes() for path in root.rglob("*") if path.is_file()} == before
