import os
import subprocess
import sys
import threading
from importlib.metadata import version

import pytest

from mailglass import Profile
from mailglass.session.session import Session
from mailglass.util.logs import LOG_NAME
from mailglass.util.progress import Progress
from mailglass_gui.app.crash_report import CrashReporter
from mailglass_gui.app.system_check import install_advice
from mailglass_gui.app.window import MainWindow
from mailglass_gui.shell.jobs import gui_priority


def launch(*arguments, environment=None):
    code = "import sys; from mailglass_gui.app.launch import main; sys.exit(main())"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=60)


def test_version():
    assert launch("--version").stdout.split() == ["mailglass-gui", version("mailglass")]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_explained_instead_of_aborting():
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    result = launch(environment=environment | {"QT_QPA_PLATFORM": "xcb"})
    assert result.returncode == 1
    assert result.stderr.startswith("Mailglass cannot open a window")


def test_missing_libraries_are_named_as_packages():
    advice = install_advice(["libxcb-icccm.so.4", "libxcb-cursor.so.0"])
    assert "apt install libxcb-cursor0 libxcb-icccm4" in advice
    assert "dnf install xcb-util-cursor xcb-util-wm" in advice


def test_an_unexpected_error_is_shown_and_logged_without_its_text(qtbot, tmp_path):
    def read(subject):
        try:
            int(subject)
        except ValueError as error:
            raise KeyError(subject) from error

    reporter = CrashReporter(tmp_path)
    with pytest.raises(KeyError) as raised:
        read("Confidential diagnosis")
    with reporter.log.attached():
        reporter.report(raised.value)
    qtbot.waitUntil(lambda: reporter.dialog is not None)
    qtbot.addWidget(reporter.dialog)
    log = (tmp_path / LOG_NAME).read_text(encoding="utf-8")
    assert "KeyError" in log and "caused by ValueError" in log and "in read" in log
    assert "Confidential" not in log
    assert reporter.dialog.detailedText().partition("\n")[2] in log


def test_the_window_first_shows_with_its_rows_and_the_reader(user, mail, qtbot):
    user.start(mail)
    user.quit()
    session = Session(Profile())
    session.load()
    user.window = MainWindow(session)
    user.window.show_when_listed()
    assert user.window.isHidden()
    qtbot.waitUntil(user.window.isVisible)
    user.wait(lambda: user.page.inspector.explanation)
    assert user.table.messages.count == 60
    assert user.page.inspector.reader.message_pane.text.isVisible()


def test_an_empty_list_gets_its_reader_too(user, tmp_path):
    (tmp_path / "empty").mkdir()
    user.start(tmp_path / "empty")
    assert user.page.inspector.reader.message_pane.notice.isVisible()


def test_a_job_gives_way_to_the_window_but_is_never_held_for_good():
    checks = []

    def work():
        progress = Progress(pause=gui_priority.give)
        checks.extend(progress.check() for _ in range(100))

    with gui_priority.taken():  # as by a dialog that stays open
        worker = threading.Thread(target=work)
        worker.start()
        worker.join(30)
    assert len(checks) == 100


def test_an_import_ends_on_the_newest_message(user, tmp_path, write_mail, qtbot):
    for number in range(500):  # the first to be read are the oldest
        write_mail(tmp_path / "inbox" / f"{number:03}.eml", "Note", str(number), day=number // 5)
    paths = [str(tmp_path / "inbox")]
    session = Session(Profile())
    user.window = MainWindow(session, paths)
    user.window.show_when_listed()
    user.wait(lambda: user.table.messages.count == 500 and user.table.ranges())
    assert user.table.ranges() == [(0, 0)]


def test_the_window_starts_without_the_libraries_that_only_servers_need():
    script = "import sys, mailglass_gui.app.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "numpy" in loaded and {"imapclient", "oauthlib"}.isdisjoint(loaded)
