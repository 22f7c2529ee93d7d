"""Marking a label in Check these labels as right."""

import pytest

from mailglass.portability import export_to, import_from
from mailglass.session import Query, StandardView
from mailglass.session.forgetting import forget
from mailglass.store.integrity import is_intact
from mailglass.util.progress import Progress
from tests import mail
from tests.imap_fixtures import SessionView


@pytest.fixture
def view(session_view, tmp_path):
    """Sorted folders are learned, with one message that reads like spam among the good."""
    mail.mailbox(tmp_path / "mail")
    mail.write(tmp_path / "mail/ham/odd.eml", mail.typical("spam", 99))
    session_view.open(tmp_path / "mail")
    session_view.session.learn_folders(session_view.session.snapshot.sorted_folders)
    session_view.session.retrain()
    return session_view


def doubtful(view):
    view.session.retrain()
    return view.session.snapshot.select(Query(StandardView.DOUBTFUL)).ids.tolist()


def test_a_confirmed_label_is_not_asked_about_again_until_that_is_undone(view):
    (odd,) = doubtful(view)
    assert str(view.session.confirm([odd]).description) == "Marked a label as right"
    assert not view.session.snapshot.stale
    assert doubtful(view.restarted()) == []
    view.session.undo()
    assert doubtful(view) == [odd]
    view.session.redo()
    assert doubtful(view) == []


def test_giving_the_same_label_again_confirms_it(view):
    view.session.label(doubtful(view), "ham")
    assert doubtful(view) == []


def test_it_holds_for_that_label_only_and_follows_a_new_name(view):
    view.session.confirm(doubtful(view))
    view.session.replace_category("ham", "wanted")
    assert doubtful(view) == []
    view.session.label([row.id for row in view.rows() if row.subject.endswith(" 99")], "spam")
    assert not len(view.session.snapshot.training.confirmed)


def test_it_is_exported_and_holds_for_mail_that_is_not_open(view, tmp_path, shared_worker):
    other = SessionView(tmp_path / "other", shared_worker)
    for expected in (1, 0):
        export_to(str(tmp_path / "export"), view.profile.store, Progress())
        import_from(str(tmp_path / "export"), other.profile.store, Progress())
        assert len(doubtful(other)) == expected
        view.session.confirm(doubtful(view))
    other.session.undo()
    other.session.confirm(doubtful(other))
    assert doubtful(other) == []


def test_it_is_forgotten_with_its_message(view):
    (key,) = view.session.snapshot.doubtful_keys.tolist()
    view.session.confirm(doubtful(view))
    forget(view.profile, [key])
    with view.profile.store.reading() as db:
        assert not db.execute("SELECT * FROM confirmed").fetchall()
        assert not db.execute("SELECT * FROM changes WHERE name = ?", (key,)).fetchall()
    assert is_intact(view.profile.store.path)
