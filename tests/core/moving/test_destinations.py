"""Mail goes only to folders that its own program sees, and comes back to where it was."""

import mailbox
import os
import sys

import pytest

from mailglass.moving import files
from tests.core.moving.test_on_disk import FLAGS, no_links, on_disk, prepare, write
from tests.dovecot import message


def open_and_label(session_view, path):
    session_view.open(path)
    session_view.label("spam", "spam")


def unix_message(subject):
    return message(subject).replace(b"\r\n", b"\n")  # the mailbox module adds the system's own


def open_junk(session_view, outcome):
    for directory in outcome.junk_outside(session_view.session.snapshot.roots):
        session_view.open(directory)


@pytest.mark.parametrize(
    ("spam", "others", "opened", "junk"),
    [
        ("Mail/INBOX/new", ["Mail/Lists"], "Mail/INBOX", "Mail/Junk/new"),
        ("Mail/INBOX/new", [], "Mail/INBOX/new", "Mail/Junk/new"),
        ("Mail/INBOX/new", ["Mail/[Gmail].Spam"], "Mail/INBOX", "Mail/[Gmail].Spam/new"),
        ("Mail/INBOX/new", ["Mail/INBOX/.Junk", "Mail/Spam"], "Mail", "Mail/Spam/new"),
        ("Mail/INBOX/new", ["Mail/INBOX/.Sent"], "Mail/INBOX", "Mail/INBOX/.Junk/new"),
        ("Mail/a/b/new", ["Mail/INBOX", "Mail/[Gmail]/Spam"], "Mail/a", "Mail/[Gmail]/Spam/new"),
        ("Maildir/new", [], "Maildir/new", "Maildir/.Junk/new"),
        ("Maildir/new", ["Maildir/Lists"], "Maildir", "Maildir/Junk/new"),
        ("Maildir/.Lists/new", ["Maildir"], "Maildir/.Lists", "Maildir/.Junk/new"),
        ("M/.a.b/new", ["M", "M/.INBOX.Spam"], "M/.a.b/new", "M/.INBOX.Spam/new"),
        ("Mail/work/new", ["Mail/work/.Sent", "Mail/INBOX"], "Mail/work", "Mail/work/.Junk/new"),
        ("all/ann/Maildir/new", ["all/bo/Maildir"], "all", "all/ann/Maildir/.Junk/new"),
        ("Mail/Inbox", [], "Mail/Inbox", "Mail/Junk"),
        ("Mail/Lists", [], "Mail", "Mail/Junk"),
        ("Mail", [], "Mail", "Mail/Junk"),
    ],
)
def test_spam_goes_to_its_accounts_junk_and_back(
    session_view, tmp_path, spam, others, opened, junk
):
    before = write(tmp_path, {f"{spam}/1700000001.a.host": "spam"})
    for folder in others:
        for part in ("cur", "new", "tmp"):
            (tmp_path / folder / part).mkdir(parents=True, exist_ok=True)
    open_and_label(session_view, tmp_path / opened)
    session_view.move_spam()
    assert on_disk(tmp_path) == {f"{junk}/1700000001.a.host": "spam"}
    assert session_view.restarted().undo().done == 1
    assert on_disk(tmp_path) == before

    open_junk(session_view, session_view.move_spam())
    assert session_view.planner.spam_to_junk() == []
    session_view.label("spam", "ham")
    assert session_view.move(session_view.planner.rescue()).done == 1
    assert on_disk(tmp_path) == before


@pytest.mark.parametrize("opened", ["", ".Sent", ".Trash/new", ".Trash.Old", ".Junk/new"])
def test_sent_drafts_and_trash_are_not_offered(session_view, tmp_path, opened):
    folders = ["", ".Sent/", ".Entw&APw-rfe/", ".Trash/", ".Trash.Old/", ".Junk/"]
    write(tmp_path, {f"{f}new/170000000{n}.a.b": f"spam {n}" for n, f in enumerate(folders)})
    open_and_label(session_view, tmp_path / opened)
    offered = [c.subject for g in session_view.planner.spam_to_junk() for c in g.candidates]
    assert offered == ([] if opened else ["spam 0"])


@pytest.mark.parametrize("name", ["Junk.mbox", "Sent Messages.mbox"])
def test_an_opened_apple_mailbox_is_known_by_its_name(session_view, tmp_path, name):
    prepare(session_view, tmp_path / name, {"1.eml": "spam"})
    assert (len(session_view.rows()), session_view.planner.spam_to_junk()) == (1, [])


def test_junk_is_not_made_over_another_programs_mailbox(session_view, tmp_path):
    (tmp_path / "Junk.msf").touch()
    prepare(session_view, tmp_path, {"Inbox/1.eml": "spam"})
    (group,) = session_view.planner.spam_to_junk()
    assert "does not write to" in str(group.refusal())
    assert session_view.move([group]).notes == [group.refusal()]


@pytest.mark.parametrize("opened", ["", "inbox", "lists"])
def test_mh_lists_moved_mail_with_its_sequences(session_view, tmp_path, opened):
    top = mailbox.MH(tmp_path / "Mail")
    source, junk = top.add_folder(opened or "inbox"), top.add_folder("spam")
    top.add_folder("inbox")
    for subject in ("spam a", "letter", "spam b"):
        source.add(unix_message(subject))
    junk.add(unix_message("old"))
    marks = {"unseen": [1, 2], "flagged": [3]}
    source.set_sequences(marks)
    (tmp_path / "Mail/spam/.mh_sequences").write_text("replied: 1-2\n")  # 2 is long gone

    def listed(folder):
        return {mail["Subject"].strip(): mail.get_sequences() for mail in folder}

    before = listed(source)
    open_and_label(session_view, tmp_path / "Mail" / opened)
    outcome = session_view.move_spam()
    assert (outcome.done, outcome.notes) == (2, [])
    assert listed(junk) == {"old": ["replied"], "spam a": ["unseen"], "spam b": ["flagged"]}
    assert (tmp_path / "Mail" / (opened or "inbox") / ".mh_sequences").read_text() == "unseen: 2\n"

    junk.remove(1)
    junk.pack()
    source.add(unix_message("newcomer"))  # takes the number 3
    assert session_view.undo().done == 2
    assert (listed(source), listed(junk)) == (before | {"newcomer": []}, {})


def test_numbered_files_stay_numbered(session_view, tmp_path):
    prepare(session_view, tmp_path, {"inbox/1": "spam", "Junk/1": "old", "Junk/7": "older"})
    session_view.move_spam()
    assert on_disk(tmp_path) == {"Junk/1": "old", "Junk/7": "older", "Junk/8": "spam"}


def test_a_message_stays_if_its_keyword_would_be_lost(session_view, tmp_path):
    name = f"cur/1700000001.a.b{FLAGS}Sa"
    prepare(session_view, tmp_path, {name: "spam", ".Junk/new/1700000002.a.b": "old"})
    (tmp_path / "dovecot-keywords").write_text("0 $Forwarded\n")
    (tmp_path / ".Junk/dovecot-keywords").write_text("".join(f"{n} k{n}\n" for n in range(26)))
    assert "no room" in str(session_view.move_spam().left[0][1])
    assert (tmp_path / name).exists()


@pytest.mark.parametrize("same_disk", [True, False])
def test_a_read_only_file_moves_and_stays_read_only(session_view, tmp_path, monkeypatch, same_disk):
    prepare(session_view, tmp_path, {"inbox/1.eml": "spam"})
    (tmp_path / "inbox/1.eml").chmod(0o444)
    if not same_disk:
        monkeypatch.setattr(os, "link", no_links)
        monkeypatch.setattr(os, "rename", no_links)
    assert session_view.move_spam().done == 1
    assert on_disk(tmp_path) == {"Junk/1.eml": "spam"}
    assert not (tmp_path / "Junk/1.eml").stat().st_mode & 0o200
    assert session_view.undo().done == 1
    assert on_disk(tmp_path) == {"inbox/1.eml": "spam"}


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks open files")
@pytest.mark.parametrize("same_disk", [True, False])
def test_an_open_file_stays_and_is_not_doubled(session_view, tmp_path, monkeypatch, same_disk):
    before = prepare(session_view, tmp_path, {"inbox/1.eml": "spam"})
    if not same_disk:
        monkeypatch.setattr(os, "link", no_links)
        monkeypatch.setattr(os, "rename", no_links)
    with open(tmp_path / "inbox/1.eml", "rb"):
        assert len(session_view.move_spam().left) == 1
    assert (on_disk(tmp_path), session_view.mover.log()) == (before, [])


def test_a_copy_that_cannot_be_taken_back_stays_in_the_log(session_view, tmp_path, monkeypatch):
    before = prepare(session_view, tmp_path, {"inbox/1.eml": "spam"})

    def refuse(*_):
        raise PermissionError(13, "In use")

    with monkeypatch.context() as patch:
        patch.setattr(os, "rename", no_links)
        patch.setattr(files, "remove_twin", refuse)
        assert "was copied" in str(session_view.move_spam().left[0][1])
    assert session_view.undo().done == 1
    assert on_disk(tmp_path) == before
