import base64
import logging
import os
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from mailglass.imap import Account, Accounts, BrowserSignIn, load_clients, with_id
from mailglass.imap.account import Offline, PasswordNeeded
from mailglass.imap.connection import Connection
from mailglass.imap.passwords import SplitSecret
from mailglass.profile import Profile
from mailglass.store.accounts import save_account
from mailglass.util.errors import MailglassError
from tests.dovecot import HOST, PASSWORD, User
from tests.oauth_server import visit


@pytest.fixture
def accounts(tmp_path):
    return Accounts(Profile(tmp_path))


@pytest.fixture
def restarted(tmp_path):
    return lambda: Accounts(Profile(tmp_path))


@pytest.fixture
def account(provider):
    return User(provider.dovecot).account._replace(oauth=load_clients()[HOST])


@pytest.fixture
def authorize(provider, account):
    def through_the_browser(client=account.oauth, username=account.username):
        with closing(BrowserSignIn(client, username)) as browser:
            assert "go back to Mailglass" in visit(provider.consent(browser.url))[1]
            return browser.finish()

    return through_the_browser


@pytest.fixture
def signed_in(accounts, account, authorize, system_keyring):
    assert accounts.sign_in(account, authorize(), remember=True)


def connects(accounts):
    with accounts.connect(accounts.all()[0]) as connection:
        return any(folder.is_inbox for folder in connection.folders())


def test_a_sign_in_lasts_and_leaves_no_token_in_files_or_logs(
    provider, accounts, account, authorize, restarted, system_keyring, tmp_path, caplog, capfd
):
    caplog.set_level(logging.DEBUG)
    assert accounts.sign_in(account, authorize(), remember=True)
    assert connects(accounts) and provider.requests == ["authorization_code"]
    assert connects(restarted()) and connects(restarted())
    assert provider.requests.count("refresh_token") == 2
    files = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    written = files.decode("latin-1") + caplog.text + "".join(capfd.readouterr())
    assert not any(token[:30] in written for token in provider.issued)
    assert not any(token[:30] in str(system_keyring.saved) for token in provider.access)
    accounts.remove(account)
    assert system_keyring.saved == {}


@pytest.mark.parametrize("rotates", [True, False])
def test_an_expired_token_is_renewed(provider, accounts, account, authorize, rotates):
    provider.life, provider.rotates = 1, rotates
    assert not accounts.sign_in(account, authorize(), remember=True)  # there is no keyring
    assert connects(accounts) and connects(accounts)
    assert provider.requests.count("refresh_token") == 2


def test_a_token_withdrawn_early_is_renewed(provider, accounts, signed_in):
    provider.access.clear()
    assert connects(accounts)


def test_a_revoked_grant_asks_for_a_new_sign_in(
    provider, accounts, account, authorize, restarted, signed_in
):
    provider.revoke()
    with pytest.raises(PasswordNeeded, match=r"^Sign in again.* … has been revoked\.$"):
        connects(accounts)
    restarted().sign_in(account, authorize(), remember=True)
    assert connects(accounts)  # which has taken up the other program's sign-in


@pytest.mark.parametrize(
    "answer",
    [
        (503, {"error": "invalid_grant"}),
        (429, {"error": "slow_down"}),
        (400, {"error": "temporarily_unavailable"}),
        (200, "<html>Accept the terms of this network</html>"),
        (200, [1]),
        (200, "null"),
        (200, {"access_token": 7}),
        (200, {"access_token": "a\r\nb"}),
        (307, "", "/token"),
    ],
)
def test_a_failing_provider_is_only_an_outage(provider, restarted, signed_in, answer):
    provider.answer, accounts = answer, restarted()
    with pytest.raises(Offline):
        connects(accounts)
    assert provider.requests.count("refresh_token") == 1  # no redirect is followed
    provider.answer = None
    assert connects(accounts)


def test_no_token_goes_to_an_unverified_or_plain_endpoint(provider, account, restarted, signed_in):
    url = account.oauth["token_url"]
    for wrong in (url.replace(HOST, "localhost"), url.replace("https", "http")):
        restarted().save(account._replace(oauth=account.oauth | {"token_url": wrong}))
        with pytest.raises(Offline, match="cannot be reached"):
            connects(restarted())
    assert "refresh_token" not in provider.requests


def test_nothing_is_renewed_for_an_unverified_mail_server(provider, account, restarted, signed_in):
    with pytest.raises(MailglassError, match="cannot be verified"):
        restarted().connect(account._replace(host="localhost"))
    assert "refresh_token" not in provider.requests


def test_two_programs_never_use_a_refresh_token_twice(provider, restarted, signed_in):
    provider.life = 1
    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(connects, [restarted(), restarted()] * 6))
    assert len(provider.used) == 12


def test_a_token_that_the_keyring_missed_is_saved_later(
    provider, restarted, signed_in, system_keyring, monkeypatch
):
    provider.life, accounts = 1, restarted()
    with monkeypatch.context() as patch:
        patch.setattr(system_keyring, "set_password", None)
        assert connects(accounts) and connects(accounts)
    assert connects(accounts) and connects(restarted())


@pytest.mark.parametrize("writes", range(4))
def test_a_write_that_is_cut_short_leaves_the_old_secret(system_keyring, monkeypatch, writes):
    secret, write, allowed = SplitSecret("profile", "x"), system_keyring.set_password, [0] * writes
    assert secret.set("old" * 1500)
    with monkeypatch.context() as patch:
        patch.setattr(system_keyring, "set_password", lambda *entry: (allowed.pop(), write(*entry)))
        assert not secret.set("new" * 1000)
    assert secret.get() == "old" * 1500
    assert secret.set("short") and secret.get() == "short"
    secret.delete()
    assert system_keyring.saved == {}


def test_only_the_answer_to_this_sign_in_counts(provider, account):
    with closing(BrowserSignIn(account.oauth, account.username)) as browser:
        address = provider.consent(browser.url)
        port = urlsplit(address).port
        with socket.create_connection((HOST, port)):  # a browser's spare connection
            for other in (address + "x", address.partition("&state")[0], f"http://{HOST}:{port}/a"):
                assert visit(other)[0] == 400
            assert not browser.answered.is_set()
            assert visit(address)[0] == 200 and browser.answered.is_set()
    with pytest.raises(ConnectionError):
        visit(address)
    assert browser.finish().access in provider.access


def test_refusals_add_no_account(provider, accounts, account, authorize):
    with pytest.raises(PasswordNeeded, match="did not accept the token"):
        accounts.sign_in(account, authorize(username="other@example.org"), remember=True)
    with pytest.raises(PasswordNeeded, match="Unknown client"):
        authorize(with_id(account.oauth, "mistyped", ""))
    provider.consents = False
    with pytest.raises(PasswordNeeded, match="not granted: The user said no"):
        authorize()
    assert accounts.all() == []


def test_a_password_replaces_the_tokens(accounts, account, signed_in, system_keyring):
    assert accounts.sign_in(account._replace(oauth=None), PASSWORD, remember=True)
    assert list(system_keyring.saved.values()) == [PASSWORD] and connects(accounts)


def test_an_account_from_before_oauth_loads(accounts):
    stored = {"username": "ann", "host": "example.org", "port": 993, "starttls": False}
    save_account(accounts.store, "id", stored | {"trusted_certificate": "", "folder_choices": {}})
    assert accounts.all() == [Account("ann", "example.org")]
    assert not accounts.all()[0].uses_token


def settings(text, encoding="utf-8"):
    Path(os.environ["MAILGLASS_OAUTH"]).write_bytes(text.encode(encoding))
    return load_clients()


def test_no_client_id_is_built_in_and_a_file_supplies_one():
    assert {client["client_id"] for client in load_clients().values()} == {""}
    text = '["Outlook.Office365.com"]\r\nclient_id = "mine"\r\n'
    client = settings(text, "utf-8-sig")["outlook.office365.com"]
    with closing(BrowserSignIn(client, "ann@outlook.com")) as browser:  # nothing is sent
        query = dict(parse_qsl(urlsplit(browser.url).query))
    assert query["scope"] == "https://outlook.office.com/IMAP.AccessAsUser.All offline_access"
    assert query["client_id"] == "mine" and query["redirect_uri"].startswith("http://localhost:")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[imap.gmail.com]\nclient_id = "a"', "below a server's name"),
        ('client_id = "a"', "below a server's name"),
        ('["imap.gmail.com"]\nclientid = "a"', "clientid"),
        ('["imap.gmail.com"]\nclient_id = 5', "in quotes"),
        ('["imap.gmail.com"]\nclient_id = a', "line 2"),
        ('["imap.gmail.com"]\ntoken_url = "http://example.org"', "https://"),
        ('["imap.gmail.com"]\nredirect_host = "example.org"', "redirect_host"),
        ('["imap.example.org"]\nclient_id = "a"', "authorization_url"),
    ],
)
def test_a_faulty_file_is_explained(text, cause):
    with pytest.raises(MailglassError, match=f"oauth.toml cannot be used.*{cause}"):
        settings(text)


@pytest.mark.parametrize(
    ("words", "error"),
    [(b"Invalid credentials: TOKEN", PasswordNeeded), (b"[UNAVAILABLE] Not now", Offline)],
)
def test_an_error_challenge_is_answered_with_an_empty_line(provider, account, words, error):
    def serve():
        with context.wrap_socket(listener.accept()[0], server_side=True) as client:
            client.sendall(b"* OK\r\n")
            heard = []
            with client.makefile("rb") as lines:
                for reply in (
                    b"* CAPABILITY AUTH=XOAUTH2\r\nMG1 OK",
                    b"+ ",
                    b"+ " + base64.b64encode(b'{"status":"400"}'),
                    b"MG2 NO " + words,
                ):
                    heard.append(lines.readline())
                    client.sendall(reply + b"\r\n")
            return heard

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    provider.dovecot.certificate.configure_cert(context)
    with socket.create_server((HOST, 0)) as listener, ThreadPoolExecutor() as threads:
        heard = threads.submit(serve)
        with pytest.raises(error) as raised:
            Connection(account._replace(port=listener.getsockname()[1]), "TOKEN")
    *_, response, last = heard.result()
    assert base64.b64decode(response) == f"user={account.username}\1auth=Bearer TOKEN\1\1".encode()
    assert last == b"\r\n" and "TOKEN" not in str(raised.value)
