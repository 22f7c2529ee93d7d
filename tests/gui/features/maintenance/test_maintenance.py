from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from mailglass import Profile


def answer(user, caption):
    (button,) = [button for button in user.dialog().buttons() if button.text() == caption]
    user.click(button)


def give_file(user, path):
    dialog = user.dialog()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    user.wait()


def test_what_was_taught_moves_to_another_profile(trained, mail, tmp_path, monkeypatch):
    trained.choose("export")
    give_file(trained, tmp_path / "taught")
    verdicts = {row.subject: row.probability for row in trained.rows()}
    monkeypatch.setenv("MAILGLASS_PROFILE", str(tmp_path / "other"))
    trained.start(mail / "inbox")
    trained.choose("import")
    give_file(trained, tmp_path / "taught.jsonl")
    assert {row.subject: row.probability for row in trained.rows()} == verdicts
    trained.choose("undo")
    assert trained.snapshot.label_counts == {}


def test_a_wrong_file_is_refused_in_a_dialog(trained, mail):
    trained.choose("import")
    give_file(trained, mail / "spam/spam0.eml")
    assert "is not a Mailglass export" in trained.dialog().text()
    trained.close_dialog()


def test_forgetting_asks_first_and_can_be_stopped(trained):
    trained.click_row(0)
    subject = trained.rows()[0].subject
    trained.choose("forget_messages")
    assert "cannot be undone" in trained.dialog().text()
    answer(trained, "Cancel")
    assert len(trained.rows()) == 40
    trained.choose("forget_messages")
    answer(trained, "Forget")
    assert len(trained.rows()) == 39 and subject not in [row.subject for row in trained.rows()]
    trained.visit("spam")
    trained.choose("forget_folder")
    assert "all 10 messages in spam" in trained.dialog().text()
    answer(trained, "Forget")
    assert trained.snapshot.label_counts == {"ham": 10} and trained.snapshot.counts["all"] == 49
    trained.choose("stop_forgetting")
    assert trained.snapshot.label_counts == {"ham": 10} and trained.snapshot.counts["all"] == 60


def test_a_restoration_by_a_command_is_shown_until_dismissed(trained):
    trained.quit()
    Path(Profile().store.path).write_bytes(b"")
    Profile(on_restored=str)
    trained.start()
    banner = trained.session_view.notices.banner
    assert banner.isVisible() and "Labels restored: 20" in banner.text.text()
    assert trained.snapshot.label_counts == {"ham": 10, "spam": 10}
    trained.click(banner.offers.buttons[0])
    assert not banner.isVisible()


def test_a_profile_that_cannot_be_used_any_more_says_so(trained):
    with Profile().store.writing() as db:
        db.execute("PRAGMA user_version = 999")
    trained.session_view.notices.look()
    trained.wait()
    assert "newer Mailglass" in trained.session_view.notices.banner.text.text()
