"""Read, answered and flagged, as the index lists them."""

import os

from mailglass.sources import Flags, change_log
from mailglass.sources.server_flags import FILE_NAME, read_flags, write_flags
from tests import dovecot as server
from tests import mail


def flags(view):
    return {row.subject: row.flags for row in view.rows()}


def write_emlx(path, subject, bits):
    raw = mail.message(subject, "Hello")
    plist = (
        b"<?xml version='1.0'?><plist><dict><key>flags</key><integer>%d</integer></dict></plist>"
        % bits
    )
    mail.write(path, b"%d\n%s%s" % (len(raw), raw, plist))


def test_a_maildir_has_flags_and_a_loose_file_has_none(session_view, tmp_path):
    (tmp_path / "box/tmp").mkdir(parents=True)
    mail.write(tmp_path / "box/new/1.a", mail.message("new", "Hello"))
    old = mail.write(tmp_path / "box/cur/2.a;2,S", mail.message("old", "Hello"))
    mail.write(tmp_path / "loose/a.eml", mail.message("loose", "Hello"))
    session_view.open(tmp_path)
    assert flags(session_view) == {"new": 0, "old": Flags.READ, "loose": None}
    old.rename(old.with_name("2.a;2,FRS"))
    session_view.scan()
    assert flags(session_view)["old"] == Flags.READ | Flags.ANSWERED | Flags.FLAGGED


def test_flags_that_change_in_place_are_renewed_and_outlast_a_restart(session_view, tmp_path):
    write_emlx(tmp_path / "1.emlx", "one", 0)
    write_emlx(tmp_path / "2.emlx", "two", 1)
    session_view.open(tmp_path)
    ids = {row.id for row in session_view.rows()}
    write_emlx(tmp_path / "1.emlx", "one", 17)
    session_view.scan()
    expected = {"one": Flags.READ | Flags.FLAGGED, "two": Flags.READ}
    assert flags(session_view) == expected
    assert {row.id for row in session_view.rows()} == ids
    assert flags(session_view.restarted()) == expected


def test_a_mirror_follows_the_servers_flags(session_view, remote):
    remote.deliver("INBOX", server.messages("m", 2), flags=["\\Seen", "$NotJunk"])
    session_view.add(remote.account)
    assert flags(session_view) == {"m-000": Flags.READ, "m-001": Flags.READ}
    with remote.client("INBOX") as other:
        other.set_flags([2], ["\\Flagged"])
    session_view.sync(remote.account)
    assert flags(session_view) == {"m-000": Flags.READ, "m-001": Flags.FLAGGED}

    mirror = session_view.accounts.mirror(remote.account)
    inbox = mirror.directory_of("INBOX")
    write_flags(inbox, read_flags(inbox).validity + 1, {1: ("\\Seen",)})  # other messages' UIDs
    change_log.append(mirror.root, [os.path.join(inbox, FILE_NAME)])
    session_view.scan()
    assert set(flags(session_view).values()) == {None}


def test_a_servers_flags_are_stored_in_one_spelling_and_damage_reads_as_none(tmp_path):
    stored = {1: ("\\Seen", "$Junk", "\\Recent"), 2: ("\\FLAGGED",)}
    assert write_flags(tmp_path, 7, stored) and not write_flags(tmp_path, 7, stored)
    assert read_flags(tmp_path) == (7, {("$junk", "\\seen"): [1], ("\\flagged",): [2]})
    (tmp_path / FILE_NAME).write_bytes(b'[1, [["cut sh')
    assert read_flags(tmp_path) is None
