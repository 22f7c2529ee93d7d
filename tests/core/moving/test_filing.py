import random

import pytest

from mailglass.moving import Automatic, Filer, checked_folder
from mailglass.portability.exporting import export_to
from mailglass.portability.importing import import_from
from mailglass.profile import Profile
from mailglass.session import Category
from mailglass.util import MailglassError, Progress, phrase
from tests.core.watching.clients import ImapClient, MaildirClient, MboxClient

START = {"a": "inbox", "b": "inbox", "c": "inbox", "l": "lists", "x": "junk", "t": "trash"}
on_imap = pytest.mark.parametrize("desk", ["imap"], indirect=True)
in_maildir = pytest.mark.parametrize("desk", ["maildir"], indirect=True)


class Desk:
    def __init__(self, view, client):
        self.view, self.client = view, client
        self.filer = Filer(view.session, view.accounts)
        self.ids = {row.subject: row.id for row in view.rows()}  # as a list that lags would have

    def turn_moving(self, is_on):
        mailboxes = self.view.planner.mailboxes() if is_on else []
        Automatic(self.view.profile, self.view.accounts).choose(mailboxes)

    def label(self, subjects, name):
        self.filer.label([self.ids[subject] for subject in subjects], name)

    def work(self):
        self.filed = list(self.filer.work(Progress()))
        return [str(reason) for filed in self.filed for reason in filed.reasons]

    def places(self):
        """Where the other program finds each message, once the moves are made."""
        assert self.work() == []
        if isinstance(self.client, ImapClient):
            names = self.client.remote.contents()
            found = [(raw, name) for name in names for raw in self.client.remote.messages(name)]
        else:
            files = self.client.root.glob("**/[cn][ue][rw]/*")
            found = [(f.read_bytes(), f.parents[1].name.replace("Mail", "inbox")) for f in files]
        assert len(found) == len(START)
        return {
            subject: name.strip(".").lower()
            for raw, name in found
            for subject in START
            if f"<{subject}@".encode() in raw
        }

    def labels(self):
        self.view.watch()  # which would learn from a move that it took for the user's
        return self.view.labels()

    def give_folder(self, folder):
        categories = [Category("Bills", folder=folder)]
        self.view.session.teach(phrase("Saving"), categories=categories)


@pytest.fixture(params=["imap", "maildir"])
def desk(request, tmp_path, session_view):
    if request.param == "imap":
        client = ImapClient(request.getfixturevalue("remote"))
    else:
        client = MaildirClient(tmp_path / "Mail")
    for subject, folder in START.items():
        client.deliver("INBOX" if folder == "inbox" else folder.title(), subject)
    client.open_in(session_view)
    session_view.watch()
    made = Desk(session_view, client)
    made.turn_moving(True)
    return made


def test_one_undo_reverses_the_label_and_the_move_even_after_a_restart(desk):
    desk.label("al", "spam")
    desk.label("x", "ham")
    done = START | {"a": "junk", "l": "junk", "x": "inbox"}
    assert desk.places() == done
    assert desk.labels() == {"a": "spam", "l": "spam", "x": "ham"}

    desk = Desk(desk.view.restarted(), desk.client)
    desk.filer.undo()
    assert desk.places() == done | {"x": "junk"}
    desk.filer.undo()
    assert (desk.places(), desk.labels()) == (START, {})

    desk = Desk(desk.view.restarted(), desk.client)
    desk.filer.redo()
    desk.filer.redo()
    assert desk.places() == done
    assert desk.labels() == {"a": "spam", "l": "spam", "x": "ham"}


def test_good_goes_back_to_where_it_came_from(desk):
    desk.label("l", "spam")
    desk.label("l", "ham")
    assert (desk.places(), desk.labels()) == (START, {"l": "ham"})


def test_nothing_moves_where_moving_is_off_and_a_later_key_moves_alone(desk):
    desk.turn_moving(False)
    desk.label("a", "spam")
    assert desk.places() == START
    desk.turn_moving(True)
    desk.label("a", "spam")
    assert desk.places() == START | {"a": "junk"}
    desk.filer.undo()
    assert (desk.places(), desk.labels()) == (START, {"a": "spam"})


@in_maildir
def test_a_key_that_changes_nothing_is_no_step_and_trash_stays(desk):
    desk.give_folder("Bills")
    for label in ("spam", "Bills"):
        desk.label("t", label)
    desk.label("a", "ham")
    desk.work()
    desk.label("a", "ham")
    assert desk.places() == START
    desk.filer.undo()
    assert desk.labels() == {"t": "Bills"}


def test_moving_to_a_folder_teaches_nothing_and_is_a_step(desk):
    assert {"Junk", "Lists"} < set(desk.filer.folders_for([desk.ids["a"]]))
    desk.filer.move_to([desk.ids["a"], desk.ids["b"]], "Junk")
    desk.filer.move_to([desk.ids["x"]], "Später")
    done = START | {"a": "junk", "b": "junk"}
    assert desk.places() | {"x": "junk"} == done
    assert desk.labels() == {}
    assert desk.view.subjects()["Später"] == ["x"]
    desk.filer.undo()
    assert desk.places() == done
    desk.filer.undo()
    assert (desk.places(), desk.labels()) == (START, {})


def test_a_category_is_filed_to_its_folder(desk):
    desk.turn_moving(False)
    desk.give_folder("lists")
    desk.label("ax", "Bills")
    assert desk.places() == START | {"a": "lists", "x": "lists"}
    assert desk.labels() == {"a": "Bills", "x": "Bills"}
    desk.view.session.replace_category("Bills", "Invoices")
    assert desk.view.session.snapshot.categories[-1].folder == "lists"


@in_maildir
@pytest.mark.parametrize("folder", ["../out", "/tmp/x", "a/../../b", "a\nb"])
def test_an_imported_folder_cannot_lead_out_of_the_mailbox(desk, folder):
    desk.give_folder(folder)
    desk.label("a", "Bills")
    assert desk.work()
    assert desk.places() == START


def test_a_failed_move_keeps_the_label_and_holds_up_no_other(desk):
    desk.label("a", "spam")
    desk.client.delete("a", "INBOX")
    desk.label("b", "spam")
    assert desk.work() == ["Another program has moved, changed or deleted it."]
    assert [filed.outcome.done for filed in desk.filed] == [0, 1]
    assert desk.view.session.snapshot.label_counts == {"spam": 2}


@on_imap
def test_a_move_that_never_happened_leaves_no_step(desk):
    desk.label("b", "ham")
    desk.view.accounts.passwords.keep(desk.client.remote.account, "wrong", remember=False)
    desk.filer.move_to([desk.ids["a"]], "Lists")
    assert desk.work()
    assert str(desk.view.session.snapshot.undo_text).startswith("Labelled a message")


def test_mail_in_a_mailbox_file_is_labelled_and_left(session_view, tmp_path):
    client = MboxClient(tmp_path / "Mail")
    client.deliver("INBOX", "a")
    client.open_in(session_view)
    desk = Desk(session_view, client)
    desk.give_folder("Lists")
    desk.label("a", "Bills")
    assert desk.work() == [] == desk.filer.folders_for([desk.ids["a"]])
    desk.filer.move_to([desk.ids["a"]], "Lists")
    assert desk.work() == ["Mailglass does not change the mailbox file that it is in."]


@pytest.mark.parametrize("seed", range(3))
def test_keys_undo_and_redo_keep_their_order_however_far_the_moves_lag(desk, seed):
    chance, states, at = random.Random(seed), [(START, {})], 0
    for _ in range(25):
        places, labels = states[at]
        subject, action = chance.choice("abx"), chance.choice("llluurw")
        if action == "l":
            name = "ham" if labels.get(subject) == "spam" else "spam"
            desk.label(subject, name)
            place = "junk" if name == "spam" else "inbox"
            at += 1
            states[at:] = [(places | {subject: place}, labels | {subject: name})]
        elif action == "u" and at:
            desk.filer.undo()
            at -= 1
        elif action == "r" and at + 1 < len(states):
            desk.filer.redo()
            at += 1
        elif action == "w":
            assert desk.places() == places
    assert (desk.places(), desk.labels()) == states[at]


@in_maildir
def test_a_categorys_folder_is_exported_and_one_chosen_here_stays(desk, tmp_path):
    desk.give_folder("Money/Bills")
    export_to(path := str(tmp_path / "export.jsonl"), desk.view.profile.store, Progress())
    fresh, used = Profile(tmp_path / "fresh"), Profile(tmp_path / "used")
    used.teacher.teach(phrase("Saving"), categories=[Category("Bills", folder="Mine")])
    for profile, folder in ((fresh, "Money/Bills"), (used, "Mine")):
        import_from(path, profile.store, Progress())
        desk.view.__init__(profile.directory, desk.view.session.worker)
        assert desk.view.session.snapshot.categories[-1] == Category("Bills", folder=folder)


def test_typed_folders():
    assert checked_folder(" /Money / Bills/ ") == "Money/Bills"
    for typed in ("", "a//b", "..", "a\tb"):
        with pytest.raises(MailglassError):
            checked_folder(typed)
