from pathlib import Path

from mailglass.reading.senders import Origin
from mailglass.util.hashing import digest
from tests.dovecot import message


def sent(number, to):
    headers = f"From: me@example.com\r\nTo: {to}\r\nMessage-ID: <{number}@example.com>\r\n"
    return f"{headers}Subject: secret\r\n\r\nsecret\r\n".encode()


def known(session_view):
    return session_view.profile.correspondents().addresses


def test_only_the_addresses_of_sent_mail_are_fetched(remote, session_view):
    remote.deliver("Sent", [sent(1, "=?utf-8?q?Zo=C3=AB?= <zoe@example.org>"), b"\r\nno headers"])
    remote.deliver("Drafts", [sent(2, "never@example.org")])
    remote.deliver("INBOX", [message("hello")])
    before = remote.contents()
    assert session_view.add(remote.account) == []
    people = session_view.profile.correspondents()
    assert people.addresses == {"zoe@example.org"}
    assert people.entry("zoe@example.org").name == "Zoë"
    assert people.holds_of([Origin("", "x@example.net", parent=digest("1@example.com"))]).all()
    assert len(session_view.rows()) == 1
    assert remote.contents() == before
    files = [path for path in Path(session_view.profile.directory).rglob("*") if path.is_file()]
    assert not any(b"secret" in path.read_bytes() for path in files)


def test_later_mail_is_learned_once_and_goes_with_the_account(remote, session_view):
    remote.deliver("Sent", [sent(1, "ann@example.org")])
    session_view.add(remote.account)
    remote.deliver("Sent", [sent(2, "bo@example.org")])
    session_view.sync(remote.account)
    assert known(session_view) == {"ann@example.org", "bo@example.org"}
    remote.renumber("Sent")
    remote.deliver("Sent", [sent(3, "bo@example.org")])
    session_view.sync(remote.account)
    assert session_view.profile.correspondents().entry("bo@example.org").written == 2
    session_view.accounts.remove(remote.account)
    assert known(session_view) == set()
