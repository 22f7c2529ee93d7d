import hashlib
from datetime import UTC, datetime
from pathlib import Path

import pytest

from mailglass.moving.automatic import Automatic
from mailglass.store import moves
from mailglass.store.moves import moved_keys
from mailglass.util.progress import Progress
from tests import imap_faults as faults
from tests.dovecot import PASSWORD, message, messages

SPAM, GOOD = messages("spam", 4), messages("good", 3)
SERVERS = {
    "full": set(),
    "no MOVE": {"MOVE"},
    "no UIDPLUS": {"UIDPLUS"},
    "neither": {"MOVE", "UIDPLUS"},
}
on_every_server = pytest.mark.parametrize("hidden", SERVERS.values(), ids=SERVERS)


@pytest.fixture
def account(remote, session_view, proxy):
    remote.deliver("Junk", [])
    remote.deliver("INBOX", SPAM[:2], flags=["\\Seen", "$Odd"])
    remote.deliver("INBOX", [*GOOD, *SPAM[2:]])
    session_view.add(account := proxy.account_of(remote))
    session_view.label("spam", "spam")
    return account


def visible(remote):
    """What a mail program shows: the mail that is not marked as deleted."""
    shown = {
        folder: [(raw, flags) for raw, flags in mail if b"\\Deleted" not in flags]
        for folder, mail in remote.contents().items()
    }
    return {folder: mail for folder, mail in shown.items() if mail}


@on_every_server
def test_move_and_undo_keep_bytes_and_flags(remote, session_view, proxy, account, hidden):
    proxy.hidden = hidden
    before = visible(remote)
    outcome = session_view.move_spam()
    assert (outcome.done, outcome.left) == (4, [])
    assert bool(outcome.notes) == (hidden == {"MOVE", "UIDPLUS"})
    assert visible(remote) == {"INBOX": before["INBOX"][:3], "Junk": before["INBOX"][3:]}
    assert session_view.subjects()["Inbox"] == ["good-000", "good-001", "good-002"]
    session_view.sync(account)
    assert len(session_view.subjects()["Junk"]) == 4
    outcome = session_view.restarted().undo()
    assert (outcome.done, outcome.left) == (4, [])
    assert visible(remote) == before
    session_view.sync(account)
    assert list(session_view.subjects()) == ["Inbox"]
    assert session_view.undo().done == 0


@on_every_server
def test_mail_that_another_program_marked_as_deleted_survives(
    remote, session_view, proxy, account, hidden
):
    proxy.hidden = hidden
    for folder in ("INBOX", "Junk"):
        remote.deliver(folder, [message("marked")], flags=["\\Deleted"])
    assert session_view.move_spam().done == session_view.undo().done == 4
    assert message("marked") in remote.messages("INBOX")
    assert message("marked") in remote.messages("Junk")
    assert not {"EXPUNGE", "CLOSE"} & set(proxy.commands)


@pytest.mark.parametrize(
    ("hidden", "command", "answer"),
    [
        (set(), "UID MOVE", "NO [OVERQUOTA] Full"),
        ({"MOVE"}, "UID COPY", "NO [OVERQUOTA] Full"),
        ({"MOVE"}, "UID COPY", "BAD What"),
        ({"MOVE"}, "UID COPY", "OK but nothing was copied"),
        (set(), "SELECT", "OK [READ-ONLY] Look only"),
    ],
)
def test_after_a_failed_copy_nothing_is_deleted(
    remote, session_view, proxy, account, hidden, command, answer
):
    proxy.hidden, proxy.answers = hidden, {command: answer}
    before = remote.contents()
    outcome = session_view.move_spam()
    assert outcome.done == 0
    assert len(outcome.left) == 4 or outcome.notes
    assert remote.contents() == before
    assert len(session_view.subjects()["Inbox"]) == 7


@pytest.mark.parametrize(
    ("hidden", "command"),
    [
        (set(), "SELECT"),
        (set(), "UID MOVE"),
        ({"MOVE"}, "UID COPY"),
        ({"MOVE"}, "UID STORE"),
        ({"MOVE"}, "UID EXPUNGE"),
        ({"MOVE", "UIDPLUS"}, "UID STORE"),
    ],
)
def test_a_connection_cut_at_any_step_loses_nothing(
    remote, session_view, proxy, account, hidden, command
):
    proxy.hidden, proxy.cut_after = hidden, command
    before = visible(remote)
    assert "was lost" in str(session_view.move_spam().notes[0])
    everywhere = [mail for folder in visible(remote).values() for mail in folder]
    assert all(mail in everywhere for mail in before["INBOX"])
    assert session_view.restarted().undo().left == []
    assert visible(remote)["INBOX"] == before["INBOX"]


def test_an_undo_that_was_cut_can_be_finished(remote, session_view, proxy, account):
    before = remote.contents()
    session_view.move_spam()
    proxy.cut_after = "UID MOVE"
    assert session_view.undo().notes
    assert session_view.undo().done == 4
    assert remote.contents() == before


def test_undo_leaves_an_identical_message_that_was_in_junk_before(
    remote, session_view, proxy, account
):
    remote.deliver("Junk", SPAM[:1], flags=["\\Flagged"])
    proxy.hidden = {"UIDPLUS"}
    before = remote.contents()
    assert session_view.move_spam().done == session_view.undo().done == 4
    assert remote.contents() == before


def test_old_uids_are_not_used_after_a_change_of_uidvalidity(remote, session_view):
    remote.deliver("Lists", [*SPAM, *GOOD])
    session_view.add(remote.account)
    session_view.label("spam", "spam")
    remote.renumber("Lists")
    outcome = session_view.move_spam()
    assert (outcome.done, len(outcome.left)) == (0, 4)
    assert list(remote.contents()) == ["Lists"]


def test_undo_finds_mail_after_a_change_of_uidvalidity(remote, session_view, account):
    remote.deliver("Junk", messages("junk", 4))
    before = remote.contents()
    session_view.move_spam()
    remote.renumber("Junk")
    assert session_view.undo().done == 4
    assert remote.contents() == before


def test_undo_reports_mail_that_has_been_moved_on_since(remote, session_view, account):
    session_view.move_spam()
    remote.deliver("Lists", [])
    with remote.client("Junk") as client:
        client.move([1], "Lists")
    outcome = session_view.undo()
    assert (outcome.done, len(outcome.left)) == (3, 1)
    assert [(entry.batch.moved, entry.batch.undone) for entry in session_view.mover.log()] == [
        (4, 3)
    ]


@pytest.mark.parametrize("hidden", [set(), {"MOVE"}])
def test_wrongly_paired_uids_do_not_rescue_the_wrong_message(
    remote, session_view, proxy, account, hidden
):
    proxy.hidden, proxy.faults = hidden, [faults.mispaired]
    assert session_view.move_spam().done == 4
    session_view.label("spam-000", "ham")
    assert session_view.move(session_view.planner.rescue()).done == 1
    assert remote.messages("INBOX") == [*GOOD, SPAM[0]]


def test_a_file_under_another_messages_uid_moves_nothing_and_is_mended(
    remote, session_view, account
):
    inbox = Path(session_view.accounts.mirror(account).directory_of("INBOX"))
    files = {path.read_bytes(): path for path in inbox.iterdir()}
    files[SPAM[0]].write_bytes(GOOD[0])
    files[GOOD[0]].write_bytes(SPAM[0])
    session_view.scan()
    outcome = session_view.move_spam()
    assert (outcome.done, len(outcome.left)) == (3, 1)
    assert remote.messages("Junk") == SPAM[1:]
    session_view.sync(account)
    assert sorted(path.read_bytes() for path in inbox.glob("*.eml")) == [*GOOD, SPAM[0]]


@pytest.mark.parametrize(
    "fault",
    [
        faults.closing("UID MOVE", "NO [EXPUNGEISSUED] Some messages no longer exist"),
        faults.after("UID MOVE", faults.closing("UID FETCH", "NO No such messages")),
        faults.after("UID MOVE", faults.closing("SELECT", "NO [INUSE] Later")),
        faults.after("UID MOVE", faults.without("FETCH")),
        faults.mixed_case,
        faults.message_limit(3),
    ],
)
def test_a_move_that_happened_is_counted_and_can_be_undone(
    remote, session_view, proxy, account, fault
):
    before, proxy.faults = remote.contents(), [fault]
    outcome = session_view.move_spam()
    assert (outcome.done, outcome.left, outcome.notes) == (4, [], [])
    assert remote.messages("Junk") == SPAM
    proxy.faults = []
    assert session_view.undo().done == 4
    assert remote.contents() == before


@pytest.mark.parametrize("added", ["", "MESSAGELIMIT=3"])
def test_a_move_that_stops_at_the_message_limit_is_continued(
    remote, session_view, proxy, account, added
):
    proxy.added, proxy.move_limit = added, 3
    assert session_view.move_spam().done == 4
    assert remote.messages("Junk") == SPAM


def test_a_move_logged_with_a_whole_digest_can_be_undone(remote, session_view, account):
    remote.deliver("INBOX", [large := message("spam-large", "A line of text.\r\n" * 2000)])
    session_view.sync(account)
    session_view.label("spam", "spam")
    before, store = remote.contents(), session_view.profile.store
    (batch,) = session_view.move_spam().batches
    digests = {hashlib.sha256(raw[:8192]).hexdigest(): raw for raw in [*SPAM, large]}
    moves.update_routes(
        store,
        [
            (
                entry,
                [
                    *route[:2],
                    [*route[2][:2], hashlib.sha256(digests[route[2][2]]).hexdigest()],
                    True,
                ],
            )
            for entry, route in moves.standing_routes(store, batch).items()
        ],
    )
    assert session_view.undo().done == 5
    assert remote.contents() == before


def test_a_label_goes_to_a_new_folder_of_any_name(remote, session_view, account):
    session_view.label("good-001", "收据")
    assert (
        session_view.move(session_view.planner.label_to_folder("收据", "存档/收据 & Co")).done == 1
    )
    assert remote.messages("存档.收据 & Co") == [GOOD[1]]
    session_view.sync(account)
    assert (
        session_view.move(session_view.planner.label_to_folder("收据", "存档/收据 & Co")).done == 0
    )
    assert session_view.undo().done == 1


def test_rescue_then_undo_all_in_order(remote, session_view, account):
    before = remote.contents()
    session_view.move_spam()
    session_view.label("spam-002", "ham")
    assert session_view.move(session_view.planner.rescue()).done == 1
    assert remote.messages("INBOX") == [*GOOD, SPAM[2]]
    assert session_view.undo().done == 5
    assert remote.contents() == before


def test_undo_works_again_once_a_removed_account_is_back(remote, session_view, account):
    session_view.move_spam()
    automatic, (mailbox,) = (
        Automatic(session_view.profile, session_view.accounts),
        session_view.planner.mailboxes(),
    )
    automatic.choose([mailbox])
    session_view.accounts.remove(account)
    assert not automatic.is_on(mailbox)
    assert "has been removed" in str(
        session_view.mover.undo([session_view.mover.log()[0].batch.id], Progress()).notes
    )
    session_view.accounts.sign_in(account, PASSWORD, remember=False)
    assert session_view.undo().done == 4


def test_automatic_moving_takes_only_new_spam_and_teaches_nothing(remote, session_view):
    pitch, talk = "Claim your cheap prize, winner!", "Minutes of the budget meeting."
    long_ago = datetime(2020, 1, 1, tzinfo=UTC)
    remote.deliver("Junk", messages("junk", 12, pitch), date=long_ago)
    remote.deliver("INBOX", [*messages("good", 12, talk), message("old", pitch)], date=long_ago)
    session_view.add(remote.account)
    session_view.session.learn_folders(session_view.session.snapshot.sorted_folders)
    session_view.label("good", "ham")
    session_view.session.retrain()
    automatic = Automatic(session_view.profile, session_view.accounts)

    def moved_automatically():
        session_view.sync(remote.account)
        return session_view.move(automatic.due(session_view.session.snapshot).groups).done

    assert moved_automatically() == 0
    automatic.choose(session_view.planner.mailboxes())
    remote.deliver("INBOX", [message("new", pitch), message("letter", talk)])
    remote.deliver("INBOX", [message("fetched late", pitch)], date=long_ago)
    remote.deliver("Lists", [message("filed", pitch)])
    assert moved_automatically() == 1
    assert message("new", pitch) in remote.messages("Junk")

    junk = next(
        folder.key for folder in session_view.session.snapshot.folders if folder.name == "Junk"
    )
    session_view.session.learn_folders({junk: "spam"})
    assert session_view.session.snapshot.label_counts == {"spam": 12, "ham": 12}

    assert session_view.undo().done == 1
    assert moved_keys(session_view.profile.store) == set()
    assert moved_automatically() == 0
    automatic.choose([])
    remote.deliver("INBOX", [message("newer", pitch)])
    assert moved_automatically() == 0
