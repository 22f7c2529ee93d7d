import mailbox

from PySide6.QtWidgets import QFileDialog

from mailglass.bundle import SAMPLE_MAIL
from tests.dovecot import message


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_label_goes_to_a_new_folder_and_back(trained, mail, shows, take_offer, qtmodeltester):
    before = names(mail / "inbox")
    trained.choose("move_label")
    preview = trained.dialog()
    preview.label.setCurrentIndex(preview.label.findData("ham"))
    preview.within.setCurrentIndex(preview.within.findText("    inbox"))
    trained.wait()
    qtmodeltester.check(preview.plan)
    preview.destinations[0].setEditText("")
    assert not preview.go.isEnabled()
    preview.destinations[0].setEditText("信件")
    trained.click(preview.go)
    assert names(mail / "信件") == [name for name in before if name.startswith("ham")]
    shows(inbox=20, spam=10, ham=10, 信件=20)
    take_offer(trained.desk.moving.actions.banner, "Undo the move")
    assert names(mail / "inbox") == before


def test_an_empty_preview_says_what_to_do(trained):
    trained.choose("rescue")
    preview = trained.dialog()
    assert "as Good first" in preview.notice.text.text()
    assert not preview.go.isEnabled()
    trained.close_dialog()


def test_an_mbox_is_offered_for_export_only(user, tmp_path, take_offer):
    source = tmp_path / "old.mbox"
    source.write_bytes(before := b"From a Thu Jan  1 00:00:00 2020\n" + message("<b>offer</b>"))
    user.start(source)
    user.click_row(0)
    user.choose("label:spam")
    user.choose("move_spam")
    preview = user.dialog()
    assert not preview.go.isEnabled()
    take_offer(preview.notice, "As mbox…")
    chooser = preview.findChild(QFileDialog)
    chooser.fileSelected.emit(str(tmp_path / "copy.mbox"))
    chooser.reject()
    user.wait()
    assert [mail["Subject"] for mail in mailbox.mbox(tmp_path / "copy.mbox")] == ["<b>offer</b>"]
    assert source.read_bytes() == before
    assert "Exported 1 message" in user.desk.moving.actions.banner.text.text()
    user.close_dialog()


def test_moving_in_the_sample_leaves_the_shipped_mail_alone(user):
    before = names(SAMPLE_MAIL / "inbox")
    user.start()
    user.choose("sample")
    user.wait(lambda: user.snapshot.roots)
    assert not user.snapshot.roots[0].startswith(str(SAMPLE_MAIL))
    user.choose("move_spam")
    user.click(user.dialog().go)
    assert user.desk.moving.actions.banner.text.text().startswith("Moved")
    assert names(SAMPLE_MAIL / "inbox") == before
