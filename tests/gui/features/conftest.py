from functools import partial

import pytest
from PySide6.QtTest import QTest

from mailglass.moving import Automatic, Planner
from tests.core.watching.clients import PITCH, TALK, ImapClient
from tests.dovecot import PASSWORD, messages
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


@pytest.fixture
def watched(user, remote, system_keyring, sign_in, shows):  # noqa: F811
    """An account with a trained filter and automatic moving. Returns the user's other program."""
    remote.deliver("Junk", messages("junk", 12, PITCH))
    remote.deliver("INBOX", messages("good", 12, TALK))
    client = ImapClient(remote)
    user.start()
    sign_in(remote.account)
    user.wait(lambda: len(user.rows()) == 24)
    for prefix, label in (("good", "ham"), ("junk", "spam")):
        ids = [row.id for row in user.rows() if row.subject.startswith(prefix)]
        user.controller.change("", partial(user.controller.session.label, ids, label))
    user.wait(lambda: user.session_view.accounts.indicator.text() == "Up to date")
    accounts = user.session_view.accounts.hub.service
    Automatic(user.window.profile, accounts).choose(Planner(user.snapshot, accounts).mailboxes())
    user.start()
    user.wait(lambda: user.session_view.accounts.indicator.text() == "Up to date")
    return client
