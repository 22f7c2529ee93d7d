"""The files by which each system starts Mailglass: at login, and from its menu of programs."""

import hashlib
import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_dir

from mailglass.util import RESOURCES, MailglassError, cause_of, phrase, printable, saving
from mailglass_gui.base.icons import app_icon
from mailglass_gui.features.background.windows_shortcut import write_shortcut

_ICON_SIDE = 256
_SWITCHED_OFF = re.compile(rb"^(Hidden=true|X-GNOME-Autostart-enabled=false)", re.MULTILINE)


class Program(NamedTuple):
    """Mailglass with one profile. Each profile's entries have names of their own."""

    name: str  # of files
    title: str
    command: list[str]

    @staticmethod
    def of(profile: str) -> "Program":
        python = Path(sys.executable)
        if (windowed := python.with_name("pythonw.exe")).exists():
            python = windowed
        command = [str(python), "-P", "-m", "mailglass_gui.app", "--profile", profile]
        if Path(profile) == Path(user_data_dir("Mailglass", appauthor=False)):
            return Program("mailglass", "Mailglass", command)
        mark = hashlib.sha256(os.fsencode(profile)).hexdigest()[:6]
        own = re.sub(r"[^\w.-]+", " ", printable(os.path.basename(profile)))[:40].strip()
        return Program(f"mailglass-{mark}", f"Mailglass ({own} {mark})", command)


class Launcher(NamedTuple):
    path: Path
    write: Callable[[Path], None]

    def exists(self) -> bool:
        """Whether it is there, and the desktop's own settings have not switched it off."""
        if self.path.suffix == ".desktop" and os.access(self.path, os.R_OK):
            return not _SWITCHED_OFF.search(self.path.read_bytes())
        return os.path.exists(self.path)

    def set(self, wanted: bool) -> None:
        try:
            if wanted:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.write(self.path)
            elif self.path.is_dir():
                shutil.rmtree(self.path)
            else:
                self.path.unlink(missing_ok=True)
        except OSError as error:
            shown, cause = printable(str(self.path)), cause_of(error)
            reason = phrase("{path} cannot be written: {cause}.", path=shown, cause=cause)
            raise MailglassError(reason) from error
        except ValueError as error:  # these formats cannot hold every name that a folder can have
            reason = phrase("The path of the profile has characters that cannot be used here.")
            raise MailglassError(reason) from error


def login_entry(program: Program, system: str = sys.platform) -> Launcher:
    program = program._replace(command=[*program.command, "--background"])
    if system == "win32":
        return _shortcut(program, _start_menu() / "Startup")
    if system == "darwin":
        agent = {
            "Label": f"org.mailglass.{program.name}",
            "ProgramArguments": program.command,
            "RunAtLoad": True,
            "ProcessType": "Interactive",
            "LimitLoadToSessionType": "Aqua",
        }
        path = Path.home() / "Library" / "LaunchAgents" / f"{agent['Label']}.plist"
        return Launcher(path, lambda path: _save(path, plistlib.dumps(agent)))
    return _desktop_entry(program, _xdg("XDG_CONFIG_HOME", ".config") / "autostart", "")


def menu_entry(program: Program, system: str = sys.platform) -> Launcher:
    if system == "win32":
        return _shortcut(program, _start_menu())
    if system == "darwin":
        path = Path.home() / "Applications" / f"{program.title}.app"
        return Launcher(path, lambda path: _write_bundle(program, path))
    return _desktop_entry(program, _xdg("XDG_DATA_HOME", ".local/share") / "applications", " %F")


def _xdg(variable: str, usual: str) -> Path:
    chosen = Path(os.environ.get(variable, ""))
    return chosen if chosen.is_absolute() else Path.home() / usual


def _desktop_entry(program: Program, folder: Path, files: str) -> Launcher:
    values = {
        "Name": program.title,
        "Exec": _exec_line(program.command) + files,
        "Icon": str(RESOURCES / "icons" / "mailglass.svg"),
    }

    def write(path: Path) -> None:
        lines = []
        for line in (RESOURCES / "mailglass.desktop").read_text("utf-8").splitlines():
            key = line.partition("=")[0]
            if key != "MimeType" or files:
                lines.append(f"{key}={_escaped(values[key])}" if key in values else line)
        _save(path, "\n".join([*lines, ""]).encode())

    return Launcher(folder / f"{program.name}.desktop", write)


def _exec_line(command: Sequence[str]) -> str:
    if {"%", "="} & set(command[0]):  # which the format does not allow in a program's path
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", each) + '"' for each in command)
    return " ".join(quoted).replace("%", "%%")


def _escaped(value: str) -> str:
    return value.translate(str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"}))


def _start_menu() -> Path:
    roaming = os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming"
    return Path(roaming, "Microsoft", "Windows", "Start Menu", "Programs")


def _shortcut(program: Program, folder: Path) -> Launcher:
    def write(path: Path) -> None:
        target, *arguments = program.command
        picture = str(RESOURCES / "icons" / "mailglass.ico")
        write_shortcut(str(path), target, subprocess.list2cmdline(arguments), picture)

    return Launcher(folder / f"{program.title}.lnk", write)


def _write_bundle(program: Program, path: Path) -> None:
    about = {
        "CFBundleName": program.title,
        "CFBundleIdentifier": f"org.mailglass.{program.name}",
        "CFBundleExecutable": "mailglass",
        "CFBundleIconFile": "mailglass.icns",
        "CFBundlePackageType": "APPL",
    }
    contents = path / "Contents"
    for part in ("MacOS", "Resources"):
        (contents / part).mkdir(parents=True, exist_ok=True)
    script = contents / "MacOS" / "mailglass"
    _save(script, os.fsencode(f"#!/bin/sh\nexec {shlex.join(program.command)}\n"))
    script.chmod(0o755)
    _save(contents / "Info.plist", plistlib.dumps(about))
    app_icon().pixmap(_ICON_SIDE).save(str(contents / "Resources" / "mailglass.icns"))


def _save(path: Path, content: bytes) -> None:
    with saving(str(path)) as file:
        file.write(content)
