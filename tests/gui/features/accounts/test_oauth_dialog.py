import sys

import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtTest import QTest

from tests.dovecot import User, messages
from tests.oauth_server import visit


class Browser(QObject):
    def __init__(self):
        super().__init__()
        self.opened = []

    @Slot(QUrl)
    def open(self, url):
        self.opened.append(bytes(url.toEncoded()).decode())


@pytest.fixture(autouse=True)
def browser(qapp):
    """In place of the desktop's, so that no page is loaded."""
    QDesktopServices.setUrlHandler("https", handler := Browser(), "open")
    yield handler
    QDesktopServices.unsetUrlHandler("https")


def form_for(user, account):
    user.start()
    user.choose("add_account")
    dialog = user.dialog()
    QTest.keyClicks(dialog.address, account.username)
    QTest.keyClicks(dialog.host, account.host)
    dialog.port.setValue(account.port)
    return dialog


def methods(dialog):
    return [dialog.fields.methods.itemText(at) for at in range(dialog.fields.methods.count())]


def test_sign_in_restart_and_sign_in_again_once_revoked(
    user, provider, browser, system_keyring, shows, take_offer
):
    remote = User(provider.dovecot)
    remote.deliver("INBOX", messages("first", 2))
    user.click(form_for(user, remote.account).sign_in)
    visit(provider.consent(browser.opened[-1]))
    shows(Inbox=2)
    remote.deliver("INBOX", messages("second", 1))
    user.start()
    shows(Inbox=3)
    provider.revoke()
    remote.deliver("INBOX", messages("third", 1))
    user.start()
    banner = user.session_view.accounts.banner
    user.wait(lambda: "Sign in again" in banner.text.text())
    take_offer(banner, "Sign in…")
    user.click(user.dialog().sign_in)
    visit(provider.consent(browser.opened[-1]))
    shows(Inbox=4)


def test_going_back_refusing_and_cancelling(user, provider, browser, take_offer):
    dialog = form_for(user, User(provider.dovecot).account)
    user.click(dialog.sign_in)
    take_offer(dialog.notice, "Copy link")
    assert [QGuiApplication.clipboard().text()] == browser.opened
    take_offer(dialog.notice, "Go back")
    provider.consents = False
    user.click(dialog.sign_in)
    visit(provider.consent(browser.opened[-1]))
    user.wait(lambda: "not granted" in dialog.notice.text.text())
    user.click(dialog.sign_in)
    user.close_dialog()
    for url in browser.opened:
        with pytest.raises(ConnectionError):
            visit(provider.consent(url))
    assert len(browser.opened) == 3 and provider.requests == []


def test_a_token_command(user, provider, shows, tmp_path):
    remote = User(provider.dovecot)
    remote.deliver("INBOX", messages("mail", 2))
    (script := tmp_path / "a.py").write_text(
        f"print({provider.issue(provider.access, remote.name)!r})"
    )
    dialog = form_for(user, remote.account)
    dialog.fields.methods.setCurrentText("A command that prints a token")
    assert not dialog.sign_in.isEnabled()
    dialog.fields.command.setText(f'"{sys.executable}" "{script}"')
    user.click(dialog.sign_in)
    shows(Inbox=2)


def test_each_provider_asks_for_what_it_needs(user):
    user.start()
    user.choose("add_account")
    dialog = user.dialog()
    fields = dialog.fields
    QTest.keyClicks(dialog.address, "ann@outlook.com")
    assert methods(dialog) == ["Your browser (OAuth)", "A command that prints a token"]
    QTest.keyClicks(fields.client_id, "mine")
    assert dialog.sign_in.isEnabled() and not fields.client_secret.isVisible()
    dialog.provider.setCurrentText("Gmail")
    assert fields.password.isVisible()
    fields.methods.setCurrentText("Your browser (OAuth)")
    assert fields.client_id.text() == ""
    QTest.keyClicks(fields.client_id, "mine")
    assert not dialog.sign_in.isEnabled()
    QTest.keyClicks(fields.client_secret, "secret")
    assert dialog.sign_in.isEnabled()
    QTest.keyClicks(dialog.host, ".example")  # Google's tokens are not for another server
    assert "Your browser (OAuth)" not in methods(dialog) and not dialog.sign_in.isEnabled()
    user.close_dialog()
