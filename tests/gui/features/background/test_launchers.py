import json
import os
import plistlib
import shutil
import subprocess
import sys

import pytest
from platformdirs import user_data_dir

from mailglass.util import MailglassError
from mailglass_gui.features.background.launchers import Program, login_entry, menu_entry

ODD = "邮件 100% $HOME `id` it's (a;b) &=#" + (' "q" \\n \n' if os.name == "posix" else "")
RECORD = (
    "import json, os, sys; part = sys.argv[1] + '~'; json.dump(sys.argv[2:], open(part, 'w'));"
    "os.replace(part, sys.argv[1])"
)
on_posix = pytest.mark.skipif(os.name != "posix", reason="runs a shell script")


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture
def recorder(tmp_path, qtbot):
    """A program that notes its arguments, and a function that waits for them."""
    noted, python = tmp_path / "arguments.json", sys.executable
    if os.name == "posix":
        (python := tmp_path / ODD.strip()).symlink_to(sys.executable)

    def arguments():
        qtbot.waitUntil(noted.exists, timeout=30_000)
        return json.loads(noted.read_text())

    return Program(
        "mailglass", "Mailglass", [str(python), "-c", RECORD, str(noted), ODD]
    ), arguments


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gio"), reason="needs GLib's gio")
@pytest.mark.parametrize(("entry", "more"), [(menu_entry, []), (login_entry, ["--background"])])
def test_a_desktop_starts_the_entry_with_odd_paths(recorder, entry, more, home):
    program, arguments = recorder
    launcher = entry(program, "linux")
    launcher.set(True)
    assert launcher.path.is_relative_to(home)
    subprocess.run(["gio", "launch", launcher.path], check=True)
    assert arguments() == [ODD, *more]


@pytest.mark.skipif(sys.platform != "win32", reason="needs the Windows shell")
def test_windows_starts_the_shortcut_with_odd_paths(recorder, home):
    program, arguments = recorder
    launcher = login_entry(program)
    launcher.set(True)
    assert launcher.path.is_relative_to(home) and launcher.path.parent.name == "Startup"
    os.startfile(launcher.path)
    assert arguments() == [ODD, "--background"]


@on_posix
def test_macos_gets_an_agent_and_an_application(recorder):
    program, arguments = recorder
    agent, application = login_entry(program, "darwin"), menu_entry(program, "darwin")
    agent.set(True)
    assert plistlib.loads(agent.path.read_bytes())["ProgramArguments"][-2:] == [ODD, "--background"]
    application.set(True)
    contents = application.path / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "Resources" / about["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    subprocess.run([contents / "MacOS" / about["CFBundleExecutable"]], check=True)
    assert arguments() == [ODD]


@pytest.mark.parametrize("system", sorted({"linux", "darwin", sys.platform}))
def test_each_profile_has_entries_of_its_own_that_leave_nothing_behind(qapp, system, home):
    profiles = [user_data_dir("Mailglass", appauthor=False), str(home / "a/w"), str(home / "b/w")]
    launchers = [
        entry(Program.of(profile), system)
        for profile in profiles
        for entry in (login_entry, menu_entry)
    ]
    for wanted in (True, False):
        for launcher in launchers:
            assert launcher.exists() != wanted
            launcher.set(wanted)
            assert launcher.exists() == wanted
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_the_command_starts_mailglass_from_anywhere(tmp_path):
    (tmp_path / "mailglass_gui.py").write_text("raise SystemExit(3)")
    command = [*Program.of(str(tmp_path)).command, "--version"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0


def test_an_entry_that_the_desktop_switched_off_is_off(home):
    launcher = login_entry(Program.of(str(home)), "linux")
    launcher.set(True)
    launcher.path.write_bytes(launcher.path.read_bytes() + b"Hidden=true\n")
    assert not launcher.exists()


def test_a_home_that_cannot_be_written_is_explained(home):
    home.write_text("a file")
    with pytest.raises(MailglassError, match="cannot be written"):
        menu_entry(Program.of(str(home)), "linux").set(True)
