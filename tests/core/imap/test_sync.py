import os
import queue
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.imap import background
from mailglass.imap.account import Offline
from mailglass.imap.background import BackgroundSync
from mailglass.imap.folders import ServerFolder, directory_for
from mailglass.imap.status import State
from mailglass.util.errors import Cancelled
from mailglass.util.progress import Progress
from tests.dovecot import PASSWORD, message, messages


def files(session_view, account, folder=""):
    return sorted(Path(session_view.accounts.mirror(account).root, folder).rglob("*.eml"))


def mirrored(session_view, account, folder=""):
    return sorted(path.read_bytes() for path in files(session_view, account, folder))


def test_bytes_arrive_exactly_and_the_server_is_left_as_it_was(remote, session_view):
    awkward = [
        message("literal", "MG OK done\r\n* 1 FETCH (UID 9 BODY[] {5}\r\n)"),
        message("eight-bit", "你好").replace("你好".encode(), "你好".encode("gbk")),
        message("large", "0123456789\r\n" * 100_000),
        b"Subject: no line end",
    ]
    remote.deliver("INBOX", awkward)
    remote.deliver("INBOX", [message("flagged")], flags=["\\Flagged", "$Work"])
    before = remote.contents()
    assert session_view.add(remote.account) == []
    assert mirrored(session_view, remote.account) == remote.messages("INBOX")
    assert remote.contents() == before
    assert len(session_view.rows()) == 5  # and so no bookkeeping file is listed


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_the_mirror_is_private(remote, session_view):
    remote.deliver("INBOX", messages("mail", 1))
    session_view.add(remote.account)
    top = Path(session_view.profile.directory, "imap")
    assert {path.stat().st_mode & 0o077 for path in [top, *top.rglob("*")]} == {0}


def test_only_changes_are_fetched(remote, session_view):
    remote.deliver("INBOX", messages("old", 4))
    session_view.add(remote.account)
    untouched = files(session_view, remote.account)[3]
    os.utime(untouched, (1, 1))
    remote.deliver("INBOX", messages("new", 1))
    with remote.client("INBOX") as client:
        client.delete_messages([1, 2])
        client.uid_expunge([1])
    session_view.sync(remote.account)
    assert session_view.subjects() == {"Inbox": ["new-000", "old-002", "old-003"]}
    assert untouched.stat().st_mtime == 1


def test_the_newest_mail_comes_first_and_a_cancelled_sync_resumes(remote, session_view):
    mail = messages("mail", 120)
    remote.deliver("Archive", messages("archived", 1))
    remote.deliver("INBOX", mail)
    session_view.accounts.sign_in(remote.account, PASSWORD, remember=False)
    progress = Progress(lambda done, total: progress.cancel())
    with session_view.accounts.connect(remote.account) as connection, pytest.raises(Cancelled):
        session_view.accounts.sync(remote.account).run(connection, progress)
    assert mirrored(session_view, remote.account) == mail[-50:]
    session_view.sync(remote.account)
    assert mirrored(session_view, remote.account, "Inbox") == mail


def test_a_change_of_uidvalidity_keeps_mail_and_labels(remote, session_view):
    remote.deliver("Lists", messages("mail", 5))
    session_view.add(remote.account)
    session_view.label("mail-001", "spam")
    before = files(session_view, remote.account)
    remote.renumber("Lists")
    session_view.sync(remote.account)
    assert mirrored(session_view, remote.account) == messages("mail", 5)
    assert not set(before) & set(files(session_view, remote.account))
    assert [row.subject for row in session_view.rows() if row.label] == ["mail-001"]


def test_folder_names_of_every_kind(remote, session_view):
    shown = {
        "垃圾邮件": "垃圾邮件",
        "Entwürfe & Co.项目": "Entwürfe & Co/项目",
        'a "b" \\ <c>:?': "a _b_ _ _c___",
        "CON": "CON_",
        "cur": "cur_",
        "2024": "2024",
        "Work": "Work",
    }
    for number, name in enumerate(shown):
        remote.deliver(name, [message(f"m{number}")])
    session_view.add(remote.account)
    remote.deliver("WORK", [message("upper")])
    session_view.sync(remote.account)
    expected = {folder: [f"m{number}"] for number, folder in enumerate(shown.values())}
    assert session_view.subjects() == expected | {"WORK (2)": ["upper"]}


@given(st.lists(st.binary(max_size=300) | st.text("./\\ aAcon&-é").map(str.encode), max_size=6))
def test_any_names_give_distinct_directories_that_windows_accepts(names):
    taken = []
    for name in names:
        taken.append(directory_for(ServerFolder(name.decode("latin-1"), "/", ()), taken))
    assert len({directory.casefold() for directory in taken}) == len(names)
    for level in filter(None, "/".join(taken).split("/")):
        assert not re.search(r'[<>:"\\|?*\x00-\x1f]|^\.|[. ]$|(?i:^con(\.|$))', level)
        assert len(level.encode()) < 255


def test_junk_is_offered_for_learning_under_any_name(remote, session_view):
    remote.deliver("Quarantäne", messages("spam", 2))
    session_view.add(remote.account)
    assert list(session_view.session.snapshot.sorted_folders.values()) == ["spam"]


def test_trash_is_fetched_only_when_chosen(remote, session_view):
    remote.deliver("Trash", messages("binned", 1))
    remote.deliver("Lists", messages("list", 1))
    session_view.add(remote.account)
    assert list(session_view.subjects()) == ["Lists"]
    session_view.sync(remote.account._replace(folder_choices={"Trash": True, "Lists": False}))
    assert list(session_view.subjects()) == ["Trash"]


def test_a_renamed_folder_is_followed(remote, session_view):
    remote.deliver("Old", messages("mail", 2))
    session_view.add(remote.account)
    with remote.client() as client:
        client.rename_folder("Old", "New")
    session_view.sync(remote.account)
    assert session_view.subjects() == {"New": ["mail-000", "mail-001"]}


def test_a_server_that_opens_no_folder_before_id(remote, session_view, proxy):
    proxy.wants_id = True
    remote.deliver("INBOX", messages("mail", 2))
    assert session_view.add(proxy.account_of(remote)) == []
    assert len(session_view.rows()) == 2


def test_a_folder_that_cannot_be_opened_is_reported_and_keeps_its_mail(remote, session_view, proxy):
    remote.deliver("INBOX", messages("mail", 2))
    session_view.add(account := proxy.account_of(remote))
    proxy.answers["EXAMINE"] = "NO Come back later"
    (problem,) = session_view.sync(account)
    assert "Come back later" in str(problem)
    assert len(session_view.rows()) == 2


@pytest.mark.parametrize("bytes_left", [2_500, 10_000, 10_050, 30_000])
def test_a_dropped_connection_leaves_only_whole_messages(remote, session_view, proxy, bytes_left):
    mail = messages("mail", 60, "A line of text.\r\n" * 40)
    remote.deliver("INBOX", mail)
    session_view.accounts.sign_in(account := proxy.account_of(remote), PASSWORD, remember=False)
    proxy.bytes_left = bytes_left
    with pytest.raises(Offline):
        session_view.sync(account)
    assert set(mirrored(session_view, account)) < set(mail)
    assert bool(mirrored(session_view, account)) == (bytes_left > 2_500)
    session_view.sync(account)
    assert mirrored(session_view, account) == mail


def test_a_damaged_mirror_mends_itself(remote, session_view):
    remote.deliver("INBOX", mail := messages("mail", 3))
    session_view.add(remote.account)
    short, lost, _ = files(session_view, remote.account)
    short.write_bytes(b"From: ")
    lost.unlink()
    session_view.sync(remote.account)
    assert mirrored(session_view, remote.account) == mail
    next(Path(session_view.profile.directory).glob("imap/*/folders.json")).write_text("[1")
    session_view.sync(remote.account)
    assert mirrored(session_view, remote.account) == mail


class Watcher:
    def __init__(self, session_view, account):
        self._statuses = queue.Queue()
        self.sync = BackgroundSync(session_view.accounts, account, self._statuses.put, lambda: None)

    def until(self, *states):
        for state in states:
            while self._statuses.get(timeout=30).state is not state:
                pass

    def __enter__(self):
        self.sync.start()
        return self

    def __exit__(self, *_):
        self.sync.stop()
        self.sync.wait()


def test_the_background_picks_up_new_mail_and_outlasts_an_outage(
    remote, session_view, proxy, monkeypatch
):
    monkeypatch.setattr(background, "INBOX_SECONDS", 0.02)
    session_view.accounts.sign_in(account := proxy.account_of(remote), PASSWORD, remember=False)
    with Watcher(session_view, account) as watcher:
        watcher.until(State.UP_TO_DATE)
        remote.deliver("INBOX", mail := messages("mail", 1))
        watcher.until(State.FETCHING, State.UP_TO_DATE)
        assert mirrored(session_view, account) == mail
        proxy.cut_after = "EXAMINE"
        watcher.until(State.OFFLINE)
        assert mirrored(session_view, account) == mail
        watcher.until(State.UP_TO_DATE)


def test_a_refused_password_is_not_tried_again_unasked(remote, session_view, proxy):
    session_view.accounts.sign_in(account := proxy.account_of(remote), PASSWORD, remember=False)
    proxy.commands.clear()
    proxy.answers["LOGIN"] = "NO [AUTHENTICATIONFAILED] No"
    with Watcher(session_view, account) as watcher:
        watcher.until(State.PASSWORD_NEEDED)
        proxy.answers.clear()
        with pytest.raises(queue.Empty):
            watcher._statuses.get(timeout=2.5)  # longer than the first pause after an outage
        assert proxy.commands.count("LOGIN") == 1
        watcher.sync.check_now()
        watcher.until(State.UP_TO_DATE)


def test_a_busy_server_is_tried_again_after_a_pause(remote, session_view, proxy, monkeypatch):
    monkeypatch.setattr(background, "BUSY_FACTOR", 0.05)
    session_view.accounts.sign_in(account := proxy.account_of(remote), PASSWORD, remember=False)
    proxy.answers["LOGIN"] = "NO [ALERT] Too many simultaneous connections. (Failure)"
    with Watcher(session_view, account) as watcher:
        watcher.until(State.OFFLINE, State.OFFLINE)
        proxy.answers.clear()
        watcher.until(State.UP_TO_DATE)
        assert "EXAMINE" in proxy.commands


def test_unmarked_sent_drafts_and_trash_are_neither_fetched_nor_junked(remote, session_view):
    names = ["Sent Messages", "Drafts", "Deleted Messages", "已发送"]
    for name in [*names, "Lists"]:
        remote.deliver(name, [message(f"mail {name}")])
    session_view.add(remote.account)
    assert list(session_view.subjects()) == ["Lists"]
    session_view.accounts.save(
        account := remote.account._replace(folder_choices=dict.fromkeys(names[:3], True))
    )
    session_view.sync(account)
    session_view.label("mail", "spam")
    assert len(session_view.subjects()) == 4
    assert [c.folder for g in session_view.planner.spam_to_junk() for c in g.candidates] == [
        "Lists"
    ]
