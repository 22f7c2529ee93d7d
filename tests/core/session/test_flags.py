"""Read, answered and flagged, as the index lists them."""

import os

from mailglass.sources import Flags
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


def test_a_mirror_has_the_flags_that_are_stored_beside_it(session_view, remote):
    remote.deliver("INBOX", server.messages("m", 2))
    session_view.add(remote.account)
    inbox = session_view.accounts.mirror(remote.account).directory_of("INBOX")
    validity = int(max(os.listdir(inbox)).partition("-")[0])
    stored = {1: ("\\Seen", "$Junk", "\\Recent"), 2: ("\\FLAGGED",)}
    assert write_flags(inbox, validity, stored) and not write_flags(inbox, validity, stored)
    assert read_flags(inbox).uids == {("$junk", "\\seen"): [1], ("\\flagged",): [2]}
    session_view.scan()
    assert flags(session_view) == {"m-000": Flags.READ, "m-001": Flags.FLAGGED}

    write_flags(inbox, validity + 1, stored)  # those UIDs are other messages'
    session_view.scan()
    assert set(flags(session_view).values()) == {None}
    with open(os.path.join(inbox, FILE_NAME), "wb") as file:
        file.write(b'[1, [["cut sh')
    assert read_flags(inbox) is None
