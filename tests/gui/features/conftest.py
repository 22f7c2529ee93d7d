import pytest
from PySide6.QtTest import QTest

from tests.dovecot import PASSWORD
from tests.imap_fixtures import dovecot, provider, proxy, remote, running_provider, system_keyring  # noqa: F401


@pytest.fixture
def sign_in(user):
    def fill_and_send(account, password=PASSWORD):
        user.choose("add_account")
        dialog = user.dialog()
        QTest.keyClicks(dialog.address, account.username)
        QTest.keyClicks(dialog.fields.password, password)
        QTest.keyClicks(dialog.host, account.host)
        dialog.port.setValue(account.port)
        user.click(dialog.sign_in)
        return dialog

    return fill_and_send


@pytest.fixture
def shows(user):
    """Wait until the sidebar has these folders, with these counts."""

    def wait(**counts):
        user.wait(lambda: {f.name: f.count for f in user.snapshot.folders if f.parent} == counts)

    return wait


@pytest.fixture
def take_offer(user):
    def click(banner, text):
        (offer,) = [each for each in banner.offers.buttons if each.text() == text]
        user.wait(lambda: offer.isVisible() and not offer.size().isEmpty())
        user.click(offer)

    return click
