import os
import shutil

import pytest

from mailglass.profile import Profile
from mailglass.profile.registry import ProfileRegistry
from mailglass.session.listing import Query
from mailglass.session.session import Session
from mailglass.session.subfolders import likeliest_parent, preview_learning, suggested_label
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress
from tests.mail import fill


@pytest.fixture
def session(tmp_path):
    topics = tmp_path / "mail" / "topics"
    fill(topics / "Offers", "spam", range(6))
    fill(topics / "Work" / "2023", "ham", range(3))
    fill(topics / "Work" / "2024", "ham", range(3, 7))
    fill(topics / "Work" / "copies", "ham", range(2))
    fill(topics / "新闻", "news", range(5))
    fill(topics / "Inbox", "news", range(5, 8))
    session = Session(Profile())
    session.scan(session.open(str(tmp_path / "mail")), Progress())
    yield session
    session.shutdown()


def suggestions(session):
    folders = session.snapshot.folders
    parent = likeliest_parent(folders)
    children = [folder for folder in folders if folder.parent == parent.key]
    return {folder.key: label for folder in children if (label := suggested_label(folder))}


def names(session):
    return [category.name for category in session.snapshot.categories]


def test_subfolders_are_learned_as_previewed_in_one_step(session):
    labels = suggestions(session)
    assert preview_learning(session.profile, session.snapshot, labels) == (18, 3)
    assert session.learn_folders(labels, retired=["spam", "ham"]).messages == 18
    assert session.snapshot.label_counts == {"Offers": 6, "Work": 7, "新闻": 5}
    assert names(session) == ["Offers", "Work", "新闻"]
    assert preview_learning(session.profile, session.snapshot, labels) == (0, 0)
    session.undo()
    assert names(session) == ["spam", "ham"] and not session.snapshot.label_counts


def test_the_folder_in_sight_is_preferred(session):
    folders = session.snapshot.folders
    work = next(folder for folder in folders if folder.name == "Work")
    assert likeliest_parent(folders, work.key) == work
    assert likeliest_parent(folders, folders[0].key).name == "topics"
    assert likeliest_parent(folders[:1]) is None


def test_labels_that_differ_by_case_are_one_and_a_used_category_is_not_retired(session):
    session.teach(phrase("x"), rules={"example.org": "ham"})
    labels = dict(zip(suggestions(session), ["Mine", "mine", "spam"], strict=True))
    session.learn_folders(labels, retired=["spam", "ham"])
    assert names(session) == ["spam", "ham", "Mine"]


def test_a_profile_without_spam_does_not_ask_for_it(session):
    assert "spam" in str(session.snapshot.shortage)
    session.replace_category("spam", None)
    explanation = session.explain(session.snapshot.catalogue.ids[0])
    assert explanation.shortage and "spam" not in str(explanation.shortage)


def test_text_files_are_listed_by_their_first_words(session, tmp_path):
    (tmp_path / "mail" / "note.txt").write_text("  黄金周\n旅游 " + "x" * 500, encoding="utf-8")
    session.scan(session.snapshot.roots[0], Progress())
    subject = session.snapshot.select(Query(search="黄金周")).row(0).subject
    assert subject.startswith("黄金周 旅游 x") and subject.endswith("…")


def test_profiles_are_made_inside_home_and_remembered(tmp_path):
    registry = ProfileRegistry(Profile())
    made = registry.create("  工作  mail ", with_spam=False)
    assert made.directory.startswith(registry.home.directory + os.sep)
    assert registry.name_of(made.directory) == "工作 mail"
    blank = Session(made).snapshot
    assert blank.categories == () and blank.undo_text is None
    elsewhere = Profile(tmp_path / "elsewhere").directory
    registry.open(elsewhere)
    assert registry.open(registry.home.directory + os.sep) is registry.home
    again = ProfileRegistry(Profile())
    assert again.directories() == [registry.home.directory, elsewhere, made.directory]
    shutil.rmtree(elsewhere)
    assert again.directories() == [registry.home.directory, made.directory]


@pytest.mark.parametrize("name", ["", "../up", "a\\b", "NUL", "x.", ".x", "WORK", "a\0", "x" * 61])
def test_a_name_that_cannot_be_a_new_folder_is_refused(name):
    registry = ProfileRegistry(Profile())
    registry.create("Work", with_spam=True)
    with pytest.raises(MailglassError):
        registry.create(name, with_spam=True)
    assert len(registry.directories()) == 2


def test_a_folder_of_mail_is_never_made_a_profile(tmp_path):
    before = fill(tmp_path / "mail", "ham", range(2))
    with pytest.raises(MailglassError, match="no Mailglass profile"):
        ProfileRegistry(Profile()).open(str(tmp_path / "mail"))
    assert sorted((tmp_path / "mail").iterdir()) == before
