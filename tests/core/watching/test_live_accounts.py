import os
from contextlib import ExitStack

import pytest

from mailglass.imap import State, background, sync, wire
from mailglass.util.progress import Progress
from mailglass.watching import Activity, Kind, Watcher, passes, watcher
from tests.core.watching.clients import ImapClient
from tests.core.watching.running import started, until
from tests.dovecot import PASSWORD, message, messages


@pytest.fixture
def client(remote, proxy, session_view, monkeypatch):
    monkeypatch.setattr(watcher, "TICK_SECONDS", 0.05)
    client = ImapClient(remote)
    remote.deliver("INBOX", messages("mail", 3))
    remote.deliver("Junk", messages("junk", 3))
    client.account = proxy.account_of(remote)
    session_view.add(client.account)
    session_view.watch()
    return client


def live(session_view):
    return started(Watcher(session_view.session, session_view.accounts))


def test_idle_brings_new_mail_moves_and_keywords_without_polling(
    client, session_view, proxy, monkeypatch
):
    monkeypatch.setattr(background, "INBOX_SECONDS", 600)
    monkeypatch.setattr(background, "_MAX_NEWS", 1000)
    with live(session_view):
        until(lambda: proxy.commands[-1] == "IDLE")
        client.deliver("INBOX", "new")
        until(lambda: "new" in session_view.subjects()["Inbox"])
        client.move("mail-000", "INBOX", "Junk")
        client.mark("mail-001", "INBOX", "$Junk")
        until(lambda: len(session_view.labels()) == 2)
    assert session_view.labels() == {"mail-000": "spam", "mail-001": "spam"}


@pytest.mark.parametrize("hidden", [{"IDLE"}, {"CONDSTORE"}, {"IDLE", "CONDSTORE"}])
def test_plainer_servers_are_followed_too(client, session_view, proxy, monkeypatch, hidden):
    monkeypatch.setattr(background, "INBOX_SECONDS", 0.1)
    monkeypatch.setattr(background, "_ALL_FOLDERS_SECONDS", 1)
    monkeypatch.setattr(background, "_SECONDS_PER_FOLDER", 0)
    proxy.hidden = hidden
    with live(session_view) as running:
        until(lambda: running.status(client.account).state is State.UP_TO_DATE)
        client.copy("junk-000", "Junk", "Lists")
        client.mark("junk-000", "Junk", "\\Deleted")
        client.mark("mail-001", "INBOX", "$Junk")
        until(lambda: len(session_view.labels()) == 2)
    assert session_view.labels() == {"junk-000": "ham", "mail-001": "spam"}
    assert ("IDLE" in proxy.commands) == ("IDLE" not in hidden)


def test_a_connection_that_died_without_a_word_is_replaced(
    client, session_view, proxy, monkeypatch
):
    monkeypatch.setattr(background, "INBOX_SECONDS", 1.5)
    monkeypatch.setattr(wire, "PROMPT_SECONDS", 2)
    with live(session_view):
        until(lambda: proxy.commands[-1] == "IDLE")
        proxy.silences += 1
        client.deliver("INBOX", "new")
        until(lambda: "new" in session_view.subjects()["Inbox"])


@pytest.mark.parametrize(("owner", "name"), [(passes.Passes, "learn"), (sync.Sync, "run")])
def test_an_unexpected_error_is_logged_shown_and_tried_again(
    client, session_view, monkeypatch, caplog, owner, name
):
    monkeypatch.setattr(background, "_MAX_RETRY_SECONDS", 0.5)
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, lambda *_, **__: 1 / 0)
        with live(session_view) as watching:
            until(lambda: watching.status(client.account).state is State.FAILED)
            assert "ZeroDivisionError" in caplog.text
            patch.undo()
            client.deliver("INBOX", "new")
            until(lambda: "new" in session_view.subjects()["Inbox"])
            until(lambda: watching.status(client.account).state is State.UP_TO_DATE)


def test_a_refused_sign_in_is_recorded_once(client, session_view, proxy):
    proxy.answers["LOGIN"] = "NO [AUTHENTICATIONFAILED] No"
    assert [entry.kind for entry in session_view.watch()] == [Kind.SIGN_IN_FAILED]
    session_view.watch()
    assert len(Activity(session_view.profile).entries()) == 1


def test_signing_in_beside_the_one_that_acts_takes_the_turn(client, session_view, proxy):
    first = Watcher(session_view.session, session_view.accounts)
    session_view.accounts.passwords.forget(client.account)
    with ExitStack() as stack:
        stack.enter_context(started(first))
        until(lambda: first.status(client.account).state is State.PASSWORD_NEEDED)
        second = stack.enter_context(live(session_view.restarted()))
        until(lambda: second.is_standing_by)
        second.restart(client.account)
        until(lambda: second.status(client.account).state is State.UP_TO_DATE)
        assert first.is_standing_by


def test_a_move_from_junk_to_a_folder_that_is_not_fetched_is_a_rescue(client, session_view):
    client.create("Archive")
    session_view.accounts.save(client.account._replace(folder_choices={"Archive": False}))
    session_view.watch()
    for folder in ("Junk", "Archive"):  # as a rule on the server might
        client.deliver(folder, "both")
    client.copy("junk-001", "Junk", "Archive")
    session_view.watch()
    client.move("junk-000", "Junk", "Archive")
    client.delete("junk-001", "Junk")
    client.move("junk-002", "Junk", "Trash")
    client.delete("both", "Junk")
    entries = session_view.restarted().watch()
    assert [(entry.label, entry.target) for entry in entries] == [("ham", "Archive")] * 2
    assert session_view.session.snapshot.label_counts == {"ham": 2}
    assert session_view.watch() == []


def test_a_change_costs_no_walk_of_the_mirror_and_no_listing_of_the_folder(
    client, session_view, proxy, monkeypatch
):
    client.remote.deliver("INBOX", messages("many", 600))
    following = session_view.accounts.sync(client.account)
    with session_view.accounts.connect(client.account) as connection:
        following.run(connection, Progress())
        session_view.scan()
        listed, scandir, proxy.bytes_sent = [], os.scandir, 0
        client.deliver("INBOX", "new")
        client.move("many-590", "INBOX", "Lists")
        with monkeypatch.context() as patch:
            patch.setattr(os, "scandir", lambda path: listed.append(path) or scandir(path))
            assert following.run(connection, Progress(), quick=True) == []
            session_view.scan()
        assert not any("imap" in str(path) for path in listed) and proxy.bytes_sent < 20_000
        client.delete("mail-000", "INBOX")
        following.run(connection, Progress(), quick=True)
        session_view.scan()
    subjects = session_view.subjects()
    assert subjects["Lists"] == ["many-590"] and len(subjects["Inbox"]) == 602
    assert "new" in subjects["Inbox"] and "mail-000" not in subjects["Inbox"]


def test_new_mail_is_fetched_without_opening_the_inbox_again(client, session_view, proxy):
    following = session_view.accounts.sync(client.account)
    with session_view.accounts.connect(client.account) as connection:
        following.run(connection, Progress())
        client.deliver("INBOX", "new")
        before = len(proxy.commands)
        assert following.run(connection, Progress(), quick=True) == []
    assert proxy.commands[before:].count("EXAMINE") == 2  # Junk and the inbox
    session_view.scan()
    assert "new" in session_view.subjects()["Inbox"]


def test_a_first_sync_takes_the_newest_first_the_large_last_and_new_mail_between(
    remote, session_view, monkeypatch
):
    monkeypatch.setattr(sync, "HEAD_START_FROM", 10)
    monkeypatch.setattr(sync, "SLICE_SECONDS", 0)
    large = message("large", "A line of text.\r\n" * 20_000)
    remote.deliver("INBOX", [*(mail := messages("mail", 200)), large])
    remote.deliver("Lists", [message("list")])
    session_view.accounts.sign_in(remote.account, PASSWORD, remember=False)
    with session_view.accounts.connect(remote.account) as connection:
        order, bodies = [], connection.bodies

        def noted(*arguments):
            for found in bodies(*arguments):
                order.append(found[1])
                if len(order) == 120:
                    remote.deliver("INBOX", [message("new")])
                yield found

        connection.bodies = noted
        assert session_view.accounts.sync(remote.account).run(connection, Progress()) == []
    assert sorted(order[:99]) == mail[-99:] and len(order) == 203
    assert order[-3:] == [message("new"), message("list"), large]
