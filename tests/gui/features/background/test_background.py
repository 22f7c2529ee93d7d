import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QCloseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from mailglass.imap import State, Status
from mailglass.watching import Entry, Kind, Report
from mailglass_gui.app.single_instance import SingleInstance
from mailglass_gui.features.background import notifier
from mailglass_gui.features.background.watching import KEEP_WATCHING


@pytest.fixture
def with_tray(monkeypatch):
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: True)


def click_close_button(user):
    QApplication.sendEvent(user.window.windowHandle(), QCloseEvent())


def ended(user):
    ends = []
    user.window.ended.connect(lambda: ends.append(True))
    return ends


def keep_watching(user):
    user.window.profile.set_preference(KEEP_WATCHING, "yes")


def test_without_watching_closing_quits(trained, with_tray):
    ends = ended(trained)
    click_close_button(trained)
    assert ends


@pytest.mark.qt_log_ignore("This plugin does not support", ".*systemTrayWindowChanged")
def test_watching_goes_on_in_the_tray(user, with_tray, watched):
    ends = ended(user)
    click_close_button(user)
    assert user.window.isHidden() and not ends
    watched.deliver("INBOX", "offer", "Claim your cheap prize, winner!")
    user.wait(lambda: user.window.tray.icon.toolTip() == "Mailglass\n1 new in Activity")
    actions = {each.text(): each for each in user.window.tray.icon.contextMenu().actions()}
    actions["Check now"].trigger()
    actions["Open Mailglass"].trigger()
    assert user.window.isVisible()
    click_close_button(user)
    actions["Quit"].trigger()
    assert ends and user.window.tray.icon is None


def test_without_a_tray_it_says_what_will_stop(trained, qtbot):
    keep_watching(trained)
    ends = ended(trained)
    click_close_button(trained)
    box = trained.dialog()
    assert "spam stays in your inbox" in box.text() and not ends
    next(button for button in box.buttons() if button.text() == "Quit").click()
    qtbot.waitUntil(lambda: bool(ends))


def test_start_at_login_is_one_click_and_removable(trained, tmp_path, monkeypatch):
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)

    def files():
        return [path for path in (tmp_path / "home").rglob("*") if path.is_file()]

    before = files()
    trained.choose("background")
    dialog = trained.dialog()
    dialog.login.click()
    assert dialog.login.isChecked() and dialog.keep.isChecked()
    assert len(files()) == len(before) + 1
    dialog.login.click()
    assert files() == before
    trained.close_dialog()


@pytest.fixture
def notices(user, tmp_path, write_mail, monkeypatch):
    """With nothing learned, all three messages are unsure."""
    monkeypatch.setattr(notifier, "GATHER_SECONDS", 0.05)
    for number in range(3):
        write_mail(tmp_path / "inbox" / f"{number}.eml", f"<a href=x>Secret</a> {number}", "Text")
    user.start(tmp_path / "inbox")
    shown = []
    user.session_view.background.notifier.due.connect(lambda *told: shown.append(told[:2]))
    user.window.hide()
    user.wait(lambda: not user.window.isActiveWindow())
    return shown


def report(user, **fields):
    user.session_view.accounts.hub.reported.emit(Report(**fields))


def test_unsure_mail_is_told_of_in_batches_without_its_text(user, notices):
    first, second, third = user.rows()
    user.controller.change("", lambda _: user.controller.session.label([third.id], "spam"))
    user.wait()
    report(user, entries=[Entry(Kind.MOVED, third.key)])
    for row in (first, second, third):
        report(user, needs_decision=[row.key])
    user.wait(lambda: notices)
    report(user, needs_decision=[first.key])
    QTest.qWait(200)
    ((title, text),) = notices
    assert title == "2 new messages need your decision" and "Secret" not in text


def test_mail_text_that_was_asked_for_is_no_markup(user, notices):
    user.window.profile.set_preference(notifier.NOTIFY_WITH_TEXT, True)
    report(user, needs_decision=[user.rows()[0].key])
    user.wait(lambda: notices)
    assert "Secret" in notices[0][1] and not set("<>&") & set(notices[0][1])


def test_a_failed_sign_in_is_told_of_once(user, notices):
    failure = [Entry(Kind.SIGN_IN_FAILED, mailbox="ann")]
    for _ in range(3):
        report(user, entries=failure)
    assert len(notices) == 1
    user.session_view.background.notifier.follow({"ann": Status(State.UP_TO_DATE)})
    report(user, entries=failure)
    assert len(notices) == 2


def test_a_second_start_hands_its_paths_to_the_first(qtbot, tmp_path):
    (profile := tmp_path / "profile").mkdir()
    first = SingleInstance(str(profile))
    assert first.claim([])
    command = [sys.executable, "-m", "mailglass_gui.app", "--profile", profile, "邮件 a"]
    with qtbot.waitSignal(first.wanted, timeout=30_000) as wanted:
        second = subprocess.Popen(command, cwd=tmp_path)
    assert second.wait(30) == 0
    assert wanted.args == [[os.path.join(tmp_path, "邮件 a")]]
    first.release()
    third = SingleInstance(str(profile))
    assert third.claim([])
    third.release()
