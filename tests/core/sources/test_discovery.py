from pathlib import Path

from mailglass.sources.discovery import find_stores
from tests.core.sources.building import write


def stores(home, files, **environment):
    found = find_stores(write(home, files), environment)
    return {(s.program, s.name, Path(s.path).relative_to(home).as_posix()) for s in found}


def test_an_empty_home_has_none(tmp_path):
    assert stores(tmp_path, {"Mail/notes.txt": b"", ".thunderbird/profiles.ini": b"\xff["}) == set()


def test_linux(tmp_path):
    profiles = (
        "\ufeff[Profile0]\nName=工作 100%\nIsRelative=1\nPath=a1.default\n"
        f"[Profile1]\nName=Moved\nIsRelative=0\nPath={tmp_path / 'disk' / 'tb'}\n"
        "[Profile2]\nName=Unused\nPath=b2.empty\n"
    )
    files = {
        ".thunderbird/profiles.ini": profiles.encode(),
        ".thunderbird/a1.default/ImapMail/host/INBOX": b"",
        ".thunderbird/b2.empty/times.json": b"",
        "disk/tb/Mail/Local Folders/Inbox": b"",
        "snap/thunderbird/common/.thunderbird/c3.snap/Mail/Local Folders/Inbox": b"",
        "data/evolution/mail/local/cur/1": b"",
        ".cache/evolution/mail/77ab/folders/INBOX/cur/1": b"",
        ".config/evolution/sources/77ab.source": b"[Data Source]\nDisplayName=Home\n",
        "Maildir/cur/1": b"",
        ".mail/work/INBOX/cur/1": b"",
    }
    assert stores(tmp_path, files, XDG_DATA_HOME=str(tmp_path / "data")) == {
        ("Thunderbird", "工作 100%", ".thunderbird/a1.default"),
        ("Thunderbird", "Moved", "disk/tb"),
        ("Thunderbird", "snap", "snap/thunderbird/common/.thunderbird/c3.snap"),
        ("Evolution", "On This Computer", "data/evolution/mail/local"),
        ("Evolution", "Home", ".cache/evolution/mail/77ab/folders"),
        ("Maildir", "Maildir", "Maildir"),
        ("Maildir", ".mail", ".mail"),
    }


def test_macos(tmp_path):
    thunderbird = "Library/Thunderbird/Profiles/a1.default"
    names = ["Library/Mail/V9/MailData/x", "Library/Mail/V10/MailData/x", f"{thunderbird}/Mail/x"]
    assert stores(tmp_path, dict.fromkeys(names, b"")) == {
        ("Apple Mail", "Mail", "Library/Mail/V10"),
        ("Thunderbird", "default", thunderbird),
    }


def test_windows(tmp_path):
    thunderbird, outlook = (
        "AppData/Roaming/Thunderbird/Profiles/a.b",
        "Documents/Outlook 文件/Old.pst",
    )
    assert stores(tmp_path, {f"{thunderbird}/Mail/x": b"", outlook: b""}) == {
        ("Thunderbird", "b", thunderbird),
        ("Outlook", "Old", outlook),
    }
