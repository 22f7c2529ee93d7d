import gzip

import pytest

from mailglass.sources import Flags
from tests.core.sources.building import (
    ENVELOPE,
    TAKEOUT,
    THUNDERBIRD,
    folders_by_subject,
    found_in,
    found_in_file,
    mail,
    mbox,
    subject_of,
    tarred,
    write,
)

DELETED, KEPT = "X-Mozilla-Status: 0009\n", "X-Mozilla-Status: 0001\n"
DELETED_ON_SERVER = "X-Mozilla-Status2: 00200000\n"
RECEIVED = "Received: from a by b\n"
INTERNAL = "DON'T DELETE THIS MESSAGE -- FOLDER INTERNAL DATA"
DAEMON = b"From MAILER_DAEMON Tue Mar  5 09:30:00 2024\n"


def shown(directory, data):
    return [subject_of(found) for found in found_in_file(directory, "Inbox", data)]


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_thunderbird_hides_only_what_it_has_deleted(tmp_path, ending):
    data = mbox(
        mail("gone", headers="X-Account-Key: a\n" + DELETED + RECEIVED),
        mail("gone too", headers=KEPT + DELETED_ON_SERVER),
        mail("quoted", DELETED),
        mail("second", headers=KEPT + DELETED),
        mail("apart", headers=KEPT + "X-Other: a\n" + DELETED_ON_SERVER),
        mail("below the trace", headers=RECEIVED + DELETED),
        mail("not at the top", headers="To: b@example.org\n" + DELETED),
        envelope=THUNDERBIRD,
    )
    expected = ["quoted", "second", "apart", "below the trace", "not at the top"]
    assert shown(tmp_path, data.replace(b"\n", ending)) == expected


@pytest.mark.parametrize("envelope", [ENVELOPE, TAKEOUT, DAEMON])
def test_other_mailboxes_hide_nothing_for_thunderbird(tmp_path, envelope):
    data = mbox(mail("a", headers=DELETED), mail("b", headers=DELETED), envelope=envelope)
    later = mbox(mail("c", headers=DELETED), envelope=THUNDERBIRD)
    assert shown(tmp_path, data + later) == ["a", "b", "c"]


def test_an_index_tells_thunderbird_too(tmp_path):
    write(tmp_path, {"Inbox.msf": b""})
    data = mbox(mail("a", headers=DELETED), mail("b", headers=RECEIVED + DELETED))
    assert shown(tmp_path, data) == ["b"]


def test_only_a_first_message_of_the_server_is_bookkeeping(tmp_path):
    own = mail(INTERNAL, headers="X-IMAP: 1 2\n")
    sent = mail(INTERNAL, headers=RECEIVED + "X-IMAP: 1 2\n")
    assert shown(tmp_path, mbox(own, mail("a"), own, envelope=DAEMON)) == ["a", INTERNAL]
    assert shown(tmp_path, mbox(sent, envelope=DAEMON)) == [INTERNAL]
    assert shown(tmp_path, mbox(own)) == [INTERNAL]


@pytest.mark.parametrize(
    ("envelope", "above"), [(ENVELOPE, ""), (THUNDERBIRD, KEPT), (TAKEOUT, RECEIVED)]
)
def test_a_sender_cannot_choose_a_folder(tmp_path, envelope, above):
    forged = mail("a", headers=above + "X-Gmail-Labels: Good\n")
    assert folders_by_subject(write(tmp_path, {"Junk": mbox(forged, envelope=envelope)})) == {
        "a": "Junk"
    }


def with_last(headers):
    return mail("a").replace(b"\n\n", b"\n" + headers + b"\n")


def emlx(bits):
    plist = b'<?xml version="1.0"?><plist><key>flags</key>\n<integer>%d</integer></plist>' % bits
    return b"%d\n" % len(mail("a")) + mail("a") + plist


@pytest.mark.parametrize(
    ("name", "data", "flags"),
    [
        ("cur/1709602200.M1.h!2,RS", mail("a"), Flags.READ | Flags.ANSWERED),
        ("cur/1709602200.M1.h!2,F", gzip.compress(mail("a")), Flags.FLAGGED),
        ("new/1709602200.M1.h", with_last(b"Status: RO\n"), Flags(0)),
        ("a.tar", tarred({"cur/1709602200.M1.h:2,S": mail("a")}), Flags.READ),
        ("a.eml", with_last(b"Status: RO\n"), None),
        ("1.emlx", emlx(8590195729), Flags.READ | Flags.FLAGGED),
        ("Inbox", mbox(with_last(b"Status: RO\nX-Status: A\nLines: 1\n")), Flags(3)),
        ("Inbox", mbox(with_last(b"Status: O\n")), Flags(0)),
        ("Inbox", mbox(mail("a", headers="Status: RO\n")), None),
        ("Inbox", THUNDERBIRD + mail("a", headers="X-Mozilla-Status: 0006\n"), Flags(6)),
        ("Inbox", TAKEOUT + mail("a", headers="X-Gmail-Labels: Unread,Starred\n"), Flags.FLAGGED),
        ("Inbox", TAKEOUT + mail("a", headers="X-Gmail-Labels: Inbox\n"), Flags.READ),
    ],
    ids=range(12),
)
def test_flags(tmp_path, name, data, flags):
    assert [found.flags for found in found_in(write(tmp_path, {name: data}))] == [flags]
