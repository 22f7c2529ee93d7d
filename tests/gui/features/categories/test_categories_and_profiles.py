import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QMessageBox

from mailglass.learning.teacher import Category
from mailglass.session import built_in_label
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr_label
from mailglass_gui.features.categories.namesakes import NamesakeBanner
from mailglass_gui.features.profiles.dialogs import NewProfileDialog
from mailglass_gui.shell.commands import LabelCommand
from mailglass_gui.shell.label_keys import free_keys, with_keys_and_colours
from tests.mail import fill
from tests.old_profile import NOTES, install_old_profile


def enter(user, box, text):
    box.selectAll()
    QTest.keyClicks(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)
    user.wait()


def pick(user, combo, data):
    combo.setCurrentIndex(combo.findData(data))
    combo.activated.emit(combo.currentIndex())
    user.wait()


def agree(user, dialog):
    (box,) = [box for box in dialog.findChildren(QMessageBox) if box.isVisible()]
    user.click(next(b for b in box.buttons() if b is not box.defaultButton()))


def label_keys(user):
    return {
        entry.command.name.label: "".join(entry.key_names())
        for entry in user.session_view.commands.entries()
        if isinstance(entry.command.name, LabelCommand)
    }


@pytest.fixture
def topics(user, tmp_path):
    for name, kind in (("Offers", "spam"), ("Work", "ham"), ("新闻", "news"), ("Inbox", "news")):
        start = 20 if name == "Inbox" else 0
        fill(tmp_path / "topics" / name, kind, range(start, start + 6))
    user.start(tmp_path / "topics")
    return user


def test_a_new_category_has_a_key_and_a_view_and_keeps_its_look(trained):
    trained.choose("categories")
    dialog = trained.dialog()
    enter(trained, dialog.new_name, "Receipts")
    colour = theme.label_color("Receipts")
    enter(trained, dialog.new_name, "<i>Bills</i> & co")
    assert label_keys(trained) == {
        "spam": "S",
        "ham": "G",
        "Receipts": "1",
        "<i>Bills</i> & co": "2",
    }
    assert theme.label_color("Receipts") == colour != theme.label_color("<i>Bills</i> & co")
    enter(trained, dialog.name, "Zoo")
    pick(trained, dialog.colour, "red")
    pick(trained, dialog.key, "1")
    assert label_keys(trained) == {"spam": "S", "ham": "G", "Receipts": "2", "Zoo": "1"}
    assert theme.label_color("Zoo") == theme.hue_color("red")
    assert dialog.key.findData("J") == dialog.key.findData("Z") == -1
    trained.close_dialog()
    trained.click_row(0)
    trained.press("1")
    trained.wait()
    trained.visit("Zoo")
    assert list(trained.labels().values()) == ["Zoo"]


def test_names_that_are_taken_or_reserved_are_refused(trained):
    trained.choose("categories")
    dialog = trained.dialog()
    for name, reason in (("good", "already"), ("SPAM", "already"), ("Unsure", "verdict")):
        enter(trained, dialog.new_name, name)
        assert reason in dialog.outcome.text()
    assert list(label_keys(trained)) == ["spam", "ham"]


def test_every_shown_name_means_its_label(user):
    user.start()
    for language in ("zh_CN", "en_GB"):
        user.speak(language)
        assert [built_in_label(tr_label(label)) for label in ("spam", "ham")] == ["spam", "ham"]


def test_a_namesake_of_good_is_offered_for_merging(user):
    install_old_profile()
    user.start(NOTES)
    user.wait(lambda: user.snapshot.label_counts == {"good": 2, "ham": 1, "spam": 1})
    banner = user.window.findChild(NamesakeBanner)
    assert "“good”" in banner.text.text()
    user.click(banner.offers.buttons[0])
    assert user.snapshot.label_counts == {"ham": 3, "spam": 1} and not banner.isVisible()
    user.choose("undo")
    user.click(banner.offers.buttons[1])
    assert user.snapshot.label_counts["good"] == 2 and not banner.isVisible()


def test_merging_and_removing_ask_first_and_can_be_undone(trained):
    trained.choose("categories")
    dialog = trained.dialog()
    trained.click(dialog.merge)
    assert trained.snapshot.label_counts == {"ham": 10, "spam": 10}
    agree(trained, dialog)
    assert trained.snapshot.label_counts == {"ham": 20}
    trained.click(dialog.remove)
    agree(trained, dialog)
    assert not trained.snapshot.categories and not dialog.form.isEnabled()
    for _ in range(2):
        trained.click(dialog.undo)
    assert trained.snapshot.label_counts == {"ham": 10, "spam": 10}


def test_a_profile_without_categories_offers_to_add_them(topics):
    topics.choose("categories")
    for _ in range(2):
        topics.click(topics.dialog().remove)
    assert "two or more categories" in topics.page.banner.text.text()
    enter(topics, topics.dialog().new_name, "good")
    assert label_keys(topics) == {"ham": "G"}


def test_label_keys_respect_choices_and_never_clash(trained):
    keys = free_keys(trained.session_view.commands)
    wished = [Category("spam"), Category("ham"), Category("a", "j"), Category("b", "1")]
    assert [category.key for category in with_keys_and_colours(wished, keys)] == [
        "S",
        "G",
        "2",
        "1",
    ]
    many = [Category(f"topic {number}") for number in range(45)]
    trained.controller.change(
        "", lambda _: trained.controller.session.teach(trained.snapshot.undo_text, categories=many)
    )
    trained.wait()
    bound = [key for entry in trained.session_view.commands.entries() for key in entry.key_names()]
    assert len(bound) == len(set(bound)) and set(keys) <= set(bound)


def test_subfolders_become_a_profile_that_never_speaks_of_spam(topics):
    topics.click(topics.page.banner.offers.buttons[0])
    dialog = topics.dialog()
    assert dialog.forecast.text() == "18 messages will be learned in 3 categories."
    work = dialog.table.findItems("Work", Qt.MatchFlag.MatchExactly)[0]
    work.setText(2, "unsure")
    topics.wait()
    assert not dialog.learn.isEnabled()
    dialog.table.setCurrentItem(work)
    QTest.keyClick(dialog.table, Qt.Key.Key_F2)
    enter(topics, dialog.focusWidget(), "Job")
    topics.wait(lambda: dialog.learn.isEnabled())
    topics.click(dialog.learn)
    assert topics.snapshot.label_counts == {"Job": 6, "Offers": 6, "新闻": 6}
    topics.visit("Inbox")
    assert {row.best for row in topics.rows()} == {"新闻"}
    said = [
        entry.text() for entry in topics.session_view.commands.entries() if entry.action.isEnabled()
    ]
    for page in ("words", "evaluate", "mail"):
        topics.choose(f"page:{page}")
        parts = topics.window.findChildren(QLabel) + topics.window.findChildren(QAbstractButton)
        said += [part.text() for part in parts if part.isVisible()]
    assert [text for text in said if "Spam" in text or " spam" in text or "Good" in text] == []


def test_profiles_are_made_switched_and_kept_apart(trained, tmp_path):
    window, home = trained.window, os.environ["MAILGLASS_PROFILE"]
    trained.choose("profiles")
    trained.click(trained.dialog().new)
    form = window.findChild(NewProfileDialog)
    enter(trained, form.name, "a/b")
    assert form.mistake.isVisible()
    form.without_spam.setChecked(True)
    enter(trained, form.name, "News desk")
    trained.wait(lambda: window.windowTitle() == "News desk – Mailglass")
    assert not trained.snapshot.roots and not trained.snapshot.categories
    trained.choose("sample")
    trained.wait(lambda: window.in_sample)
    trained.choose("leave_sample")
    trained.wait(lambda: window.windowTitle() == "News desk – Mailglass")
    trained.start()
    assert trained.window.profile.directory == home
    assert trained.snapshot.label_counts == {"ham": 10, "spam": 10}
    trained.choose("profiles")
    trained.click(trained.dialog().switch)
    trained.wait(lambda: trained.window.windowTitle() == "News desk – Mailglass")
    assert list((tmp_path / "home").rglob("*.sqlite")) == []
