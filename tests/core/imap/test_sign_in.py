import logging
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from mailglass.imap.account import Busy, Offline, PasswordNeeded, UntrustedCertificate
from mailglass.imap.accounts import Accounts
from mailglass.imap.connection import Connection
from mailglass.imap.providers import PROVIDERS, provider_of
from mailglass.util.errors import MailglassError
from tests.dovecot import PASSWORD, UNICODE_PASSWORD, UNICODE_USER, messages
from tests.imap_proxy import Proxy


def folders(account, password=PASSWORD):
    with Connection(account, password) as connection:
        return [folder.name for folder in connection.folders()]


def test_tls_and_starttls(remote, dovecot):
    assert folders(remote.account) == ["INBOX"]
    assert folders(remote.account._replace(port=dovecot.plain_port, starttls=True)) == ["INBOX"]


def test_a_password_beyond_ascii(remote):
    assert folders(remote.account._replace(username=UNICODE_USER), UNICODE_PASSWORD) == ["INBOX"]


def test_an_unverified_server_gets_no_password_until_its_certificate_is_accepted(
    remote, proxy, monkeypatch
):
    monkeypatch.delenv("SSL_CERT_FILE")
    account = proxy.account_of(remote)
    with pytest.raises(UntrustedCertificate) as refusal:
        folders(account)
    with pytest.raises(UntrustedCertificate):
        folders(account._replace(trusted_certificate="AB:CD"))
    assert set(proxy.commands) == {"CAPABILITY"}
    assert folders(account._replace(trusted_certificate=refusal.value.fingerprint)) == ["INBOX"]


def test_a_certificate_for_another_name_is_refused(remote):
    with pytest.raises(UntrustedCertificate, match="mismatch"):
        folders(remote.account._replace(host="localhost"))


def test_no_password_is_sent_in_the_clear(remote, dovecot):
    with closing(Proxy(dovecot, encrypted=False)) as proxy:
        proxy.hidden = {"STARTTLS"}
        with pytest.raises(MailglassError, match="offers no encryption"):
            folders(proxy.account_of(remote)._replace(starttls=True))
        proxy.hidden, proxy.answers = set(), {"STARTTLS": "NO not today"}
        with pytest.raises(Offline):
            folders(proxy.account_of(remote)._replace(starttls=True))
        assert set(proxy.commands) == {"CAPABILITY", "STARTTLS"}


def test_tls_on_the_plain_port_suggests_starttls(remote, dovecot):
    with pytest.raises(MailglassError, match="Try STARTTLS"):
        folders(remote.account._replace(port=dovecot.plain_port))


def test_a_server_that_takes_only_oauth_is_named_as_such(remote, proxy):
    proxy.hidden, proxy.added = {"AUTH=PLAIN"}, "LOGINDISABLED AUTH=XOAUTH2"
    with pytest.raises(MailglassError, match="only OAuth"):
        folders(proxy.account_of(remote))
    assert set(proxy.commands) == {"CAPABILITY"}


@pytest.mark.parametrize("password", ["wrong", "two\r\nlines"])
def test_a_wrong_password_adds_no_account(remote, session_view, password):
    with pytest.raises(PasswordNeeded):
        session_view.accounts.sign_in(remote.account, password, remember=True)
    assert session_view.accounts.all() == []


@pytest.mark.parametrize(
    "answer",
    [
        "NO [UNAVAILABLE] Try later",
        "NO [ALERT] Too many simultaneous connections. (Failure)",
        "NO [LIMIT] LOGIN Rate limit hit",
        "NO [InUse] Mailbox is locked by another session",
        "NO [SERVERBUG] LOGIN Oops",
        "NO Maximum number of connections from user+IP exceeded",
        "NO [ALERT] Account exceeded bandwidth limits.",
        "BAD Server busy",
    ],
)
def test_a_busy_server_is_not_a_wrong_password(remote, proxy, answer):
    proxy.answers["LOGIN"] = answer
    with pytest.raises(Busy, match=answer.split()[-1].strip("()")):
        folders(proxy.account_of(remote))


@pytest.mark.parametrize(
    "answer",
    [
        "NO [AUTHENTICATIONFAILED] Try again later",
        "NO Too many login failures, try again later",
        "NO Login fail. The password is incorrect, or the system is busy",
        "NO Login failed",
    ],
)
def test_a_refusal_that_may_be_about_the_password_is_taken_so(remote, proxy, answer):
    proxy.answers["LOGIN"] = answer
    with pytest.raises(PasswordNeeded):
        folders(proxy.account_of(remote))


@pytest.mark.parametrize("answer", ["BAD Unknown command", "NO Not now"])
def test_a_refused_id_does_not_block_signing_in(remote, proxy, answer):
    proxy.answers["ID"] = answer
    assert folders(proxy.account_of(remote)) == ["INBOX"]


def test_a_keyring_that_is_missing_or_broken_leaves_the_password_in_memory(
    remote, session_view, system_keyring, monkeypatch
):
    def broken(*_):
        raise RuntimeError("the session bus has gone")

    for name in ("get_password", "set_password", "delete_password"):
        monkeypatch.setattr(system_keyring, name, broken)
    assert not session_view.accounts.sign_in(remote.account, PASSWORD, remember=True)
    assert session_view.accounts.passwords.get(remote.account) == PASSWORD
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "uninstalled.Keyring")
    asked = "from mailglass.imap.passwords import has_keyring; print(has_keyring())"
    assert subprocess.check_output([sys.executable, "-c", asked], text=True).strip() == "False"


def test_the_password_reaches_no_file_and_no_log(remote, session_view, caplog):
    caplog.set_level(logging.DEBUG)
    remote.deliver("INBOX", messages("mail", 2))
    assert (
        session_view.accounts.sign_in(remote.account, PASSWORD, remember=True) is False
    )  # no keyring
    session_view.add(remote.account)
    files = [path for path in Path(session_view.profile.directory).rglob("*") if path.is_file()]
    assert files
    assert not any(b"staple" in path.read_bytes() for path in files)
    assert "staple" not in caplog.text
    with pytest.raises(PasswordNeeded):
        Accounts(session_view.profile).connect(remote.account)


def test_the_keyring_keeps_the_password_only_when_asked(remote, session_view, system_keyring):
    assert session_view.accounts.sign_in(remote.account, PASSWORD, remember=True)
    assert Accounts(session_view.profile).passwords.get(remote.account) == PASSWORD
    assert not session_view.accounts.sign_in(remote.account, PASSWORD, remember=False)
    assert system_keyring.saved == {}
    assert session_view.accounts.all() == [remote.account]


def test_a_keyring_that_is_a_plain_file_is_not_used(remote, session_view, system_keyring):
    system_keyring.priority = 0.5
    assert not session_view.accounts.sign_in(remote.account, PASSWORD, remember=True)
    assert system_keyring.saved == {}


def test_removing_an_account_removes_its_mail_and_password(remote, session_view, system_keyring):
    remote.deliver("INBOX", messages("mail", 2))
    session_view.add(remote.account)
    session_view.accounts.sign_in(remote.account, PASSWORD, remember=True)
    session_view.accounts.remove(remote.account)
    assert (session_view.accounts.all(), system_keyring.saved) == ([], {})
    assert session_view.accounts.passwords.get(remote.account) is None
    assert os.listdir(Path(session_view.profile.directory, "imap")) == []
    assert remote.messages("INBOX") == messages("mail", 2)


def test_providers_are_known_by_address():
    assert {"Gmail", "iCloud", "Fastmail", "QQ", "163"} <= {each.name for each in PROVIDERS}
    assert provider_of(" Li@163.COM ").host == "imap.163.com"
    assert provider_of("ann@hotmail.com").oauth_only
    assert provider_of("ann@notgmail.com") is provider_of("gmail.com") is None
