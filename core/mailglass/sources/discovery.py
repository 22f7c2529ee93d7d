"""Find the mail stores that programs keep in their usual places."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from configparser import ConfigParser, Error
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mailglass.util.text import printable


class MailStore(NamedTuple):
    program: str
    name: str
    path: str


_THUNDERBIRD_HOMES = (
    ".thunderbird",
    ".mozilla-thunderbird",
    ".config/thunderbird",
    "snap/thunderbird/common/.thunderbird",
    ".var/app/org.mozilla.Thunderbird/.thunderbird",
    ".var/app/net.thunderbird.Thunderbird/.thunderbird",
    ".var/app/eu.betterbird.Betterbird/.thunderbird",
    "Library/Thunderbird",
)
_EVOLUTION_FLATPAK = ".var/app/org.gnome.Evolution"
_MAIL_DIRECTORIES = ("Maildir", ".maildir", "Mail", "mail", ".mail", ".local/share/mail")


def find_stores(
    home: Path | None = None, environment: Mapping[str, str] = os.environ
) -> list[MailStore]:
    """Every system's places are tried on each, since a home folder may have been copied over."""
    home = home or Path.home()

    def place(variable: str, default: str) -> Path:
        return Path(environment.get(variable) or home / default)

    data, cache = place("XDG_DATA_HOME", ".local/share"), place("XDG_CACHE_HOME", ".cache")
    thunderbird = [home / name for name in _THUNDERBIRD_HOMES]
    thunderbird.append(place("APPDATA", "AppData/Roaming") / "Thunderbird")
    packages = _children(place("LOCALAPPDATA", "AppData/Local") / "Packages")
    thunderbird += [
        p / "LocalCache/Roaming/Thunderbird" for p in packages if "Thunderbird" in p.name
    ]
    maildirs = [place("MAILDIR", "Maildir"), *(home / name for name in _MAIL_DIRECTORIES)]
    candidates = [
        *(found for base in thunderbird for found in _thunderbird(base)),
        *_apple_mail(home / "Library/Mail"),
        *_evolution(data, cache, place("XDG_CONFIG_HOME", ".config")),
        *_evolution(*(home / _EVOLUTION_FLATPAK / part for part in ("data", "cache", "config"))),
        *(("KMail", "Local Folders", path) for path in [data / "local-mail"] if _children(path)),
        *(("Maildir", path.name, path) for path in maildirs if _holds_maildirs(path, 2)),
        *_outlook(home),
    ]
    stores: dict[object, MailStore] = {}
    for program, name, path in candidates:
        try:
            status = path.stat()  # one store may have several names: by links, or by case
        except OSError:
            continue
        identity = (status.st_dev, status.st_ino or path)
        stores.setdefault(identity, MailStore(program, printable(name), str(path)))
    return list(stores.values())


_Candidate = tuple[str, str, Path]


def _children(directory: Path) -> list[Path]:
    try:
        return sorted(directory.iterdir())
    except OSError:
        return []


def _settings(path: Path) -> ConfigParser:
    settings = ConfigParser(interpolation=None, strict=False)
    with suppress(OSError, Error):
        settings.read_string(path.read_text("utf-8-sig", "surrogateescape"))
    return settings


def _thunderbird(base: Path) -> Iterator[_Candidate]:
    sections = _settings(base / "profiles.ini").values()
    # An absolute Path replaces `base`.
    listed = {base / s["Path"]: s.get("Name", "") for s in sections if s.get("Path")}
    for profile in [*listed, *_children(base), *_children(base / "Profiles")]:
        if _children(profile / "Mail") or _children(profile / "ImapMail"):
            yield "Thunderbird", listed.get(profile) or profile.name.split(".", 1)[-1], profile


def _apple_mail(base: Path) -> Iterator[_Candidate]:
    versions = [path for path in _children(base) if re.fullmatch(r"V\d+", path.name)]
    if versions:
        yield "Apple Mail", "Mail", max(versions, key=lambda path: int(path.name[1:]))
    elif os.path.isdir(base) and not _children(base) and sys.platform == "darwin":
        yield "Apple Mail", "Mail", base  # closed until Full Disk Access is given


def _evolution(data: Path, cache: Path, config: Path) -> Iterator[_Candidate]:
    if _children(local := data / "evolution/mail/local"):
        yield "Evolution", "On This Computer", local
    for account in _children(cache / "evolution/mail"):
        if _children(account / "folders"):
            source = _settings(config / "evolution/sources" / f"{account.name}.source")
            name = source.get("Data Source", "DisplayName", fallback=account.name)
            yield "Evolution", name, account / "folders"


def _holds_maildirs(directory: Path, depth: int) -> bool:
    """A Maildir, or a tree of them by account and folder as mbsync and OfflineIMAP keep."""
    if os.path.isdir(directory / "cur"):
        return True
    return depth > 0 and any(_holds_maildirs(path, depth - 1) for path in _children(directory))


def _outlook(home: Path) -> Iterator[_Candidate]:
    for documents in (home / "Documents", home / "OneDrive/Documents"):
        # Only where Outlook runs: on macOS, looking into Documents brings up a permission dialog.
        folders = _children(documents) if os.path.isdir(home / "AppData") else []
        for folder in folders:
            if "Outlook" in folder.name:  # the rest of the name is in the user's language
                files = _children(folder)
                yield from (("Outlook", f.stem, f) for f in files if f.suffix.lower() == ".pst")
