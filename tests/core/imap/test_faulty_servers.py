import time
from itertools import count
from pathlib import Path

import pytest

from mailglass.imap import budget, listings
from mailglass.imap.account import Busy, Offline
from mailglass.util.progress import Progress
from tests import imap_faults as faults
from tests.dovecot import PASSWORD, message, messages

MAIL, LISTS = messages("mail", 7), messages("list", 2)
LARGE = messages("large", 10, "A line of text.\r\n" * 6000)  # 102 kB each


def files(session_view, account):
    return sorted(Path(session_view.accounts.mirror(account).root).rglob("*.eml"))


def mirrored(session_view, account):
    return sorted(path.read_bytes() for path in files(session_view, account))


@pytest.fixture
def account(remote, proxy, session_view):
    remote.deliver("INBOX", MAIL)
    remote.deliver("Lists", LISTS)
    session_view.accounts.sign_in(account := proxy.account_of(remote), PASSWORD, remember=False)
    return account


@pytest.mark.parametrize(
    ("fault", "is_reported"),
    [
        (faults.without("LIST"), True),
        (faults.without("LIST", keep=1), False),
        (faults.without("FETCH"), True),
        (faults.without("FETCH", keep=1), True),
        (faults.without("EXISTS"), True),
        (faults.mixed_case, False),
        (faults.message_limit(3), False),
    ],
)
def test_a_short_or_odd_answer_erases_nothing(session_view, proxy, account, fault, is_reported):
    session_view.sync(account)
    before, proxy.faults = files(session_view, account), [fault]
    assert bool(session_view.sync(account)) == is_reported
    assert files(session_view, account) == before and proxy.bodies_sent == 9


@pytest.mark.parametrize("fault", [faults.mixed_case, faults.message_limit(3)])
def test_all_mail_comes_from_a_server_with_its_own_ways(session_view, proxy, account, fault):
    proxy.faults = [fault]
    assert session_view.sync(account) == []
    assert mirrored(session_view, account) == LISTS + MAIL


@pytest.mark.parametrize("given", [None, b""])
def test_a_message_that_is_held_back_is_reported_and_asked_for_again(
    session_view, proxy, account, given
):
    proxy.faults = [faults.bodies(lambda raw: given if raw == MAIL[3] else raw)]
    sync = session_view.accounts.sync(account)
    with session_view.accounts.connect(account) as connection:
        (problem,) = sync.run(connection, Progress())
        assert "did not give whole: 1" in str(problem)
        assert len(mirrored(session_view, account)) == 8
        proxy.faults = []
        assert sync.run(connection, Progress()) == []
    assert mirrored(session_view, account) == LISTS + MAIL


def test_a_connection_that_drops_within_a_large_message_stores_none_of_it(
    remote, session_view, proxy, account
):
    remote.deliver("INBOX", LARGE[:1])
    proxy.bytes_left = 50_000
    with pytest.raises(Offline):
        session_view.sync(account)
    assert mirrored(session_view, account) == MAIL


def test_a_message_that_comes_short_is_fetched_again(session_view, proxy, account):
    times = count()
    proxy.faults = [faults.bodies(lambda raw: raw[:40] if next(times) == 2 else raw)]
    assert session_view.sync(account) == []
    assert mirrored(session_view, account) == LISTS + MAIL


def test_a_mirror_that_holds_a_cut_message_as_whole_is_mended(session_view, proxy, account):
    session_view.sync(account)
    whole = files(session_view, account)[0]
    whole.with_name(whole.name.rpartition("-")[0] + "-40.eml").write_bytes(whole.read_bytes()[:40])
    whole.unlink()
    assert session_view.sync(account) == []
    assert mirrored(session_view, account) == LISTS + MAIL and proxy.bodies_sent == 10


def test_sizes_that_are_only_estimates_cause_no_endless_fetching(
    remote, session_view, proxy, account
):
    proxy.faults = [faults.overstated_sizes]
    remote.deliver("Junk", [])
    assert session_view.add(account) == []
    proxy.bodies_sent = 0
    session_view.label("mail-001", "spam")
    assert session_view.move_spam().done == 1
    assert session_view.sync(account) == []
    assert session_view.undo().done == 1
    assert session_view.sync(account) == []
    assert mirrored(session_view, account) == LISTS + MAIL
    assert proxy.bodies_sent == 0


def test_gmail_sends_a_message_once_whatever_its_labels(remote, session_view, proxy, account):
    proxy.added = "X-GM-EXT-1"
    with remote.client("INBOX") as client:
        client.copy([1, 2, 3], "Lists")
    sync = session_view.accounts.sync(account)
    with session_view.accounts.connect(account) as connection:
        assert sync.run(connection, Progress()) == []
        with remote.client("INBOX") as client:
            client.move([4], "Lists")
        assert sync.run(connection, Progress()) == []
    with remote.client("INBOX") as client:
        client.copy([5], "Lists")
    session_view.restarted().sync(account)
    assert mirrored(session_view, account) == sorted([*LISTS, *MAIL, *MAIL[:3], MAIL[4]])
    assert proxy.bodies_sent == 9


def test_gmail_does_not_send_old_mail_again_that_has_changed_its_label(
    remote, session_view, proxy, account, monkeypatch
):
    monkeypatch.setattr(listings, "_TAILS", (1,))  # so that the inbox is listed anew
    proxy.added = "X-GM-EXT-1"
    sync = session_view.accounts.sync(account)
    with session_view.accounts.connect(account) as connection:
        sync.run(connection, Progress())
        with remote.client("INBOX") as client:
            client.move([1], "Lists")
        proxy.bodies_sent = 0
        assert sync.run(connection, Progress()) == []
    assert mirrored(session_view, account) == LISTS + MAIL and proxy.bodies_sent == 0


def test_gmails_daily_allowance_holds_across_restarts_and_leaves_room_for_new_mail(
    remote, session_view, proxy, account, monkeypatch
):
    proxy.added = "X-GM-EXT-1"
    monkeypatch.setattr(budget, "BACKLOG_BYTES", 400_000)
    monkeypatch.setattr(budget, "DAILY_BYTES", 600_000)
    remote.deliver("INBOX", LARGE)

    def large_held():
        return [raw for raw in mirrored(session_view, account) if raw in LARGE]

    assert "Gmail locks" in str(session_view.sync(account)[0])
    assert large_held() == LARGE[-5:]
    remote.deliver("INBOX", [message("new")])
    assert session_view.restarted().sync(account)
    assert large_held() == LARGE[-5:] and message("new") in mirrored(session_view, account)
    now = time.time
    for days in (1, 2):
        monkeypatch.setattr(time, "time", lambda days=days: now() + days * 26 * 3600)
        problems = session_view.sync(account)
    assert problems == [] and large_held() == LARGE


@pytest.mark.parametrize(
    "answer",
    [
        "BYE [OVERQUOTA] Account exceeded command or bandwidth limits.",
        "NO [THROTTLED] Slow down",
        "NO [LIMIT] Too much",
    ],
)
def test_a_server_at_its_limit_is_left_alone_also_after_a_restart(
    session_view, proxy, account, answer
):
    proxy.added, proxy.faults = "X-GM-EXT-1", [faults.refusing_bodies(answer)]
    with pytest.raises(Busy):
        session_view.sync(account)
    assert proxy.bodies_sent == 0
    proxy.faults, proxy.commands = [], []
    with pytest.raises(Busy) as busy:
        session_view.restarted().sync(account)
    assert "UID FETCH" not in proxy.commands and busy.value.seconds > 0


def test_gmails_allowance_is_not_spent_on_listing_the_same_mail(
    remote, session_view, proxy, account
):
    def note(_, responses):
        heard.extend(responses)
        return responses

    heard, proxy.added = [], "X-GM-EXT-1"
    proxy.faults = [faults.bodies(lambda raw: None if raw == MAIL[3] else raw), note]
    sync = session_view.accounts.sync(account)
    with session_view.accounts.connect(account) as connection:
        sync.run(connection, Progress())
        heard.clear()
        remote.deliver("INBOX", [message("new")])
        for _ in range(2):
            assert sync.run(connection, Progress())
        assert message("new") in mirrored(session_view, account)
        assert not any(response.startswith(b"* 1 FETCH") for response in heard)
        with remote.client("INBOX") as client:
            client.move([1], "Lists")
        remote.deliver("INBOX", [message("newer")])
        sync.run(connection, Progress())
    assert mirrored(session_view, account).count(MAIL[0]) == 1
