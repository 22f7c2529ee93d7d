import lzma
import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from imapclient import imap_utf7

from mailglass.reading.limits import MAX_MESSAGE_BYTES
from mailglass.sources import Place, fetch, fetch_many, messages_in, walk
from mailglass.sources.names import shown_name
from mailglass.util.errors import MailglassError, UnreadableMail
from tests.core.sources.building import (
    folders_by_subject,
    found_in,
    found_in_file,
    mail,
    mbox,
    problems,
    write,
    zipped,
)

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links, pipes or permission bits")
UUID = "0A1B2C3D-1111-2222-3333-444455556666"
PLIST = b'<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0"><dict/></plist>\n'


def emlx(message):
    return b"%-10d\n" % len(message) + message + PLIST


def thunderbird(subject):
    return mbox(mail(subject), envelope=b"From - Tue Mar 05 09:30:00 2024\n")


LAYOUTS = {
    "thunderbird": (
        {
            "prefs.js": b"",
            "SiteSecurityServiceState.txt": b"not mail",
            "cache2/entries/AB12": mail("cached"),
            "Mail/Local Folders/Work": b"",
            "Mail/Local Folders/Work.msf": b"// mork",
            "Mail/Local Folders/Work.sbd/R&D v1.0": thunderbird("a"),
            "Mail/Local Folders/Work.mozmsgs/1.wdseml": mail("indexed"),
            "Mail/Local Folders/nstmp": thunderbird("copy"),
            "Mail/Local Folders/subscriptions": thunderbird("d"),
            "Mail/Local Folders/filterlog.html": b"<html>",
            "ImapMail/imap.example.com/&V4NXPpCuTvY-": thunderbird("b"),
            "ImapMail/example.net/INBOX/cur/1709602200123.eml": thunderbird("c"),
        },
        {
            "a": "Local Folders/Work/R&D v1.0",
            "b": "imap.example.com/垃圾邮件",
            "c": "example.net/INBOX",
            "d": "Local Folders/subscriptions",
        },
    ),
    "maildir++": (
        {
            "cur/1709602200.M1.host;2,S": mail("a"),
            "tmp/1709602200.M2.host": mail("unfinished"),
            "subscriptions": b"Junk\n",
            "dovecot-uidlist": b"3 V1 N2\n",
            ".Junk/new/1709602200.M3.host": mail("b"),
            ".Work.Entw&APw-rfe/cur/1709602200.M4.host!2,": mail("c"),
            ".notmuch/dump": mail("index"),
        },
        {"a": "Inbox", "b": "Junk", "c": "Work/Entwürfe"},
    ),
    "maildir tree": (
        {
            "home/Spam/cur/1709602200.M1.host": mail("a"),
            "home/Spam/.anything": b"1\n",
            "home/Spam/2023/new/1709602200.M2.host": mail("b"),
            ".inbox.directory/Bills/cur/1709602200.M3.host": mail("c"),
            "new/letter.eml": mail("d"),
            "tmp/letter.eml": mail("e"),
        },
        {"a": "home/Spam", "b": "home/Spam/2023", "c": "inbox/Bills", "d": "new", "e": "tmp"},
    ),
    "evolution cache": (
        {"INBOX/cur/3f/12": mail("a"), "INBOX/subfolders/Bills/cur/0a/7": mail("b")},
        {"a": "INBOX", "b": "INBOX/Bills"},
    ),
    "mh": (
        {"inbox/1": mail("a"), "inbox/,2": mail("deleted"), "inbox/.mh_sequences": b"cur: 1\n"},
        {"a": "inbox"},
    ),
    "apple mail": (
        {
            "V10/MailData/Signatures/one": mail("signature"),
            f"V10/{UUID}/Work.mbox/Info.plist": PLIST,
            f"V10/{UUID}/Work.mbox/{UUID}/Data/1/2/Messages/21000.emlx": emlx(mail("a")),
            f"V10/{UUID}/Work.mbox/{UUID}/Data/Attachments/1/2/x.eml": mail("attached"),
            f"V10/{UUID}/Work.mbox/2023.mbox/{UUID}/Data/Messages/1.partial.emlx": emlx(mail("b")),
        },
        {"a": "Work", "b": "Work/2023"},
    ),
    "apple export": (
        {
            "Work.mbox/mbox": mbox(mail("a")),
            "Work.mbox/table_of_contents": b"toc",
            "Work/Old.mbox/mbox": mbox(mail("b"), mail("c")),
        },
        {"a": "Work", "b": "Work/Old", "c": "Work/Old"},
    ),
    "clutter": (
        {
            "odd.name": mail("a"),
            "index.tsv": b"spam\t1\n",
            "config.yaml": b"name: x\nkind: y\n",
            "report.docx": zipped({"a.eml": mail("embedded")}),
            "program": b"\x7fELF\0\0",
            "new/photo.jpg": b"\xff\xd8\xff\0",
            "._odd.name": b"\0\5\x16\7",
            ".git/ORIG_HEAD": b"0123abc\n",
            "empty.mbox": b"",
        },
        {"a": ""},
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_folders_are_those_that_the_program_shows_zipped_or_not(tmp_path, name):
    files, expected = LAYOUTS[name]
    assert folders_by_subject(write(tmp_path / "tree", files)) == expected
    assert folders_by_subject(write(tmp_path, {"a.zip": zipped(files)}) / "a.zip") == expected


@given(st.text(st.characters(categories=["L", "N", "P"])))
def test_modified_utf7_round_trips(name):
    assert shown_name(imap_utf7.encode(name).decode()) == name


@pytest.mark.parametrize("name", ["R&D", "Q&A-list", "Tom&Jerry-fans", "AT&T-Mobile"])
def test_ordinary_ampersands_stay(name):
    assert shown_name(name) == name


@given(st.integers(-40, 400), st.booleans())
def test_emlx_with_a_wrong_count_still_ends_at_its_property_list(tmp_path_factory, error, listed):
    message = mail("a")
    data = b"%-10d\n" % (len(message) + error) + message + PLIST * listed
    (found,) = found_in_file(tmp_path_factory.mktemp("e"), "1.emlx", data)
    assert found.raw.rstrip() == message.rstrip()


def test_text_files_are_messages_as_they_stand(tmp_path):
    files = {"1.txt": "你好".encode("utf-16"), "2": b"Plain words.", "3.txt": b"2024\nNote: call"}
    assert [found.raw for found in found_in(write(tmp_path, files))] == list(files.values())


def test_files_come_in_order_of_path(tmp_path):
    names = ["a.eml", "a/z.eml", "a b/c.eml", "b.eml", "a/b/c.eml", "a0.eml"]
    write(tmp_path, dict.fromkeys(names, mail("a")))
    paths = [file.path for file in walk(str(tmp_path), print)]
    assert paths == [str(tmp_path / name) for name in sorted(names)]


def test_a_named_file_keeps_its_path_and_is_never_passed_over(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {".page.html": b"<p>Hi", "a.docx": zipped({"a.xml": b"<"})}))
    (found,) = found_in(".page.html")
    assert (found.place, found.raw) == (Place(".page.html"), b"<p>Hi")
    assert problems(found_in("a.docx")) == ["There is no mail in it."]


def test_mail_in_formats_that_are_not_read_is_reported(tmp_path):
    packed = lzma.compress(mbox(mail("a")))
    files = {"a.mbox.xz": packed, "old.tar.xz": packed, "a.olm": zipped({}), "a.dbx": b"\xcf"}
    write(tmp_path, {**files, "font.ttf.xz": packed})
    assert len(problems(found_in(tmp_path))) == len(files)


def test_a_missing_root_is_an_error_at_once(tmp_path):
    with pytest.raises(MailglassError, match="does not exist"):
        walk(str(tmp_path / "nothing"), print)


def test_files_that_change_after_the_walk(tmp_path):
    write(tmp_path, {"gone.eml": mail("a"), "grown.eml": mail("b")})
    gone, grown = walk(str(tmp_path), print)
    os.remove(gone.path)
    write(tmp_path, {"grown.eml": mail("b", "more " * 100)})
    assert problems(messages_in(gone)) == ["It has been moved or deleted."]
    assert [found.raw for found in messages_in(grown)] == [mail("b", "more " * 100)]
    with pytest.raises(UnreadableMail, match="moved or deleted"):
        fetch(Place(gone.path))


def test_an_oversized_file_is_refused(tmp_path):
    os.truncate(write(tmp_path, {"a.eml": mail("a")}) / "a.eml", MAX_MESSAGE_BYTES + 1)
    assert problems(found_in(tmp_path)) == ["The message is larger than 256 MB."]


def test_fetching_from_many_mailboxes_in_any_order(tmp_path):
    write(tmp_path, {f"{n}.mbox": mbox(mail(n), mail(-n)) for n in range(100)})
    found = found_in(tmp_path)
    shuffled = found[::2] + found[1::2]
    assert [f.raw for f in fetch_many(f.place for f in shuffled)] == [f.raw for f in shuffled]


def walked(root):
    reports = {}
    files = walk(str(root), lambda path, why: reports.update({os.path.basename(path): str(why)}))
    return [os.path.relpath(file.path, root) for file in files], reports


@posix_only
def test_links_and_pipes(tmp_path):
    root = write(tmp_path, {"root/real/a.eml": mail("a"), "outside/b.eml": mail("b")}) / "root"
    links = {"real/loop": "..", "alias": "real", "out": "../outside", "out2": "../outside"}
    for name, target in {**links, "dead": "nothing", "self": "self"}.items():
        (root / name).symlink_to(target)
    os.mkfifo(root / "pipe")
    assert walked(root) == (
        ["out/b.eml", "real/a.eml"],
        {
            "loop": "It is a link back to a folder that contains it.",
            "dead": "It is a link that leads nowhere.",
            "self": "It is a link that leads nowhere.",
            "pipe": "It is a pipe, socket or device, not a file.",
        },
    )
    assert walked(root / "pipe") == ([], {"pipe": "It is a pipe, socket or device, not a file."})


@posix_only
def test_a_pipe_in_a_files_place_does_not_block(tmp_path):
    (file,) = walk(str(write(tmp_path, {"a.eml": mail("a")})), print)
    os.remove(file.path)
    os.mkfifo(file.path)
    assert len(problems(messages_in(file))) == 1


@posix_only
def test_unreadable_files_and_folders_are_reported(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"closed/a.eml": mail("a"), "b.eml": mail("b")}))
    for name, mode in {".": 0o755, "closed": 0, "b.eml": 0}.items():
        os.chmod(name, mode)
    user = os.geteuid()
    os.seteuid(user or 65534)  # permissions do not bind root
    try:
        files, reports = walked(".")
        (problem,) = problems(found_in("b.eml"))
    finally:
        os.seteuid(user)
        os.chmod("closed", 0o700)
    assert files == ["b.eml"]
    assert "no permission" in reports["closed"]
    assert "no permission" in problem


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_names_that_are_not_utf8(tmp_path):
    write(tmp_path, {os.fsdecode(b"caf\xe9/\xff.eml"): mail("a")})
    assert folders_by_subject(tmp_path) == {"a": "caf\ufffd"}
