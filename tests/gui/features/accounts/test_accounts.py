import os

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.dovecot import PASSWORD, message, messages

PITCH, TALK = "Claim your cheap prize, winner!", "Minutes of the budget meeting."


def answer(user, text):
    """Click a button of the topmost question."""
    (chosen,) = [b for b in QApplication.activeModalWidget().buttons() if b.text() == text]
    user.click(chosen)


def state(user):
    return user.session_view.accounts.indicator.text()


def test_the_dialog_knows_providers(user):
    user.start()
    user.click(user.session_view.pages.currentWidget().tiles["add_account"])
    dialog = user.dialog()
    QTest.keyClicks(dialog.address, "li@163.com")
    QTest.keyClicks(dialog.fields.password, "code")
    assert (dialog.host.text(), dialog.port.value()) == ("imap.163.com", 993)
    assert dialog.fields.password.accessibleName() == "Authorisation code"
    assert dialog.sign_in.isEnabled() and not dialog.fields.remember.isVisible()
    QTest.keyClicks(dialog.address, ".example")
    assert dialog.host.text() == ""
    dialog.address.clear()
    QTest.keyClicks(dialog.address, "ann@outlook.com")
    assert "only OAuth" in dialog.fields.advice.text()
    assert not dialog.sign_in.isEnabled()
    user.close_dialog()


def test_add_learn_move_restart_undo(user, remote, system_keyring, sign_in, shows, take_offer):
    remote.deliver("Junk", messages("junk", 8, PITCH))
    remote.deliver("INBOX", messages("good", 8, TALK), flags=["\\Seen"])
    remote.deliver("INBOX", messages("spam", 3, PITCH), flags=["\\Seen"])
    before = remote.contents()
    user.start()
    sign_in(remote.account)
    shows(Inbox=11, Junk=8)
    take_offer(user.page.banner, "Learn…")
    user.click(user.dialog().go)
    good = [row.id for row in user.rows() if row.subject.startswith("good")]
    user.controller.change("", lambda _: user.controller.session.label(good, "ham"))
    user.wait()

    user.choose("move_spam")
    preview = user.dialog()
    assert preview.go.text() == "Move 3 messages"
    assert remote.contents() == before
    preview.table.selectRow(0)
    QTest.keyClick(preview.table, Qt.Key.Key_Space)
    QTest.keyClick(preview.table, Qt.Key.Key_Return)
    shows(Inbox=9, Junk=10)
    assert len(remote.messages("Junk")) == 10
    assert user.snapshot.sorted_folders == {}  # its own moves are not offered for learning

    user.start()
    user.choose("move_log")
    user.click(user.dialog().undo)
    shows(Inbox=11, Junk=8)
    assert remote.contents() == before

    user.choose("move_automatically")
    answer(user, "Turn on anyway…")
    user.click(user.dialog().save)
    user.start()
    remote.deliver("INBOX", [message("spam-new", PITCH), message("good-new", TALK)])
    user.choose("rescan")
    shows(Inbox=12, Junk=9)
    assert message("spam-new", PITCH) in remote.messages("Junk")


def test_without_a_keyring_mail_is_readable_until_the_password_is_given(
    user, remote, sign_in, shows, take_offer
):
    remote.deliver("INBOX", messages("old", 2))
    user.start()
    dialog = sign_in(remote.account, "wrong")
    assert "did not accept" in dialog.notice.text.text()
    dialog.fields.password.setText(PASSWORD)
    user.click(dialog.sign_in)
    shows(Inbox=2)
    remote.deliver("INBOX", messages("new", 1))
    user.start()
    user.wait(lambda: state(user) == "Sign-in needed")
    shows(Inbox=2)
    take_offer(user.session_view.accounts.banner, "Sign in…")
    QTest.keyClicks(user.dialog().fields.password, PASSWORD)
    user.click(user.dialog().sign_in)
    shows(Inbox=3)
    assert not user.session_view.accounts.banner.isVisible()


def test_an_unverified_certificate_then_an_outage(
    user, remote, proxy, sign_in, shows, take_offer, monkeypatch
):
    monkeypatch.delenv("SSL_CERT_FILE")
    remote.deliver("INBOX", messages("mail", 2))
    user.start()
    dialog = sign_in(proxy.account_of(remote))
    assert "LOGIN" not in proxy.commands
    take_offer(dialog.notice, "Examine…")
    answer(user, "Trust it")
    shows(Inbox=2)
    proxy.cut_after = "LIST"
    user.choose("rescan")
    user.wait(lambda: state(user) == "Offline")
    assert len(user.rows()) == 2
    user.choose("rescan")
    user.wait(lambda: state(user) == "Up to date")


def test_choosing_folders_and_removing_the_account(user, remote, system_keyring, sign_in, shows):
    remote.deliver("INBOX", messages("mail", 2))
    remote.deliver("Trash", messages("binned", 1))
    user.start()
    sign_in(remote.account)
    shows(Inbox=2)
    (root,) = user.snapshot.roots
    user.choose("accounts")
    manager = user.dialog()
    user.click(manager.folders)
    folders = QApplication.activeModalWidget()
    assert [row.text(0) for row in folders.rows] == ["INBOX", "Trash"]
    folders.rows[1].setCheckState(0, Qt.CheckState.Checked)
    user.click(folders.save)
    shows(Inbox=2, Trash=1)
    user.click(manager.remove)
    answer(user, "Remove")
    assert (user.snapshot.roots, system_keyring.saved, os.path.exists(root)) == ((), {}, False)
    assert manager.table.topLevelItemCount() == 0
    user.close_dialog()
