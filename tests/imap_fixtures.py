"""The fixtures of the tests of accounts and of moving."""

import os
from pathlib import Path

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.errors import PasswordDeleteError

from mailglass.concurrency.workers import Worker
from mailglass.imap.accounts import Accounts
from mailglass.moving.mover import Mover
from mailglass.moving.planning import Planner
from mailglass.profile import Profile
from mailglass.session.listing import Query
from mailglass.session.session import Session
from mailglass.util.progress import Progress
from mailglass.watching import Watcher
from tests import dovecot as server
from tests.imap_proxy import Proxy
from tests.oauth_server import OAuthProvider


@pytest.fixture(scope="session")
def dovecot():
    if not server.program():
        reason = "Dovecot is not installed (Debian: apt-get install dovecot-imapd)"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    running = server.Dovecot()
    yield running
    running.close()


@pytest.fixture
def remote(dovecot, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(dovecot.authority_file))
    return server.User(dovecot)


@pytest.fixture
def proxy(dovecot):
    running = Proxy(dovecot)
    yield running
    running.close()


@pytest.fixture(scope="session")
def running_provider(dovecot):  # which skips where there is none
    running = OAuthProvider()
    yield running
    running.close()


@pytest.fixture
def provider(running_provider, monkeypatch):
    """An OAuth provider, with its own Dovecot, that oauth.toml names."""
    running_provider.reset()
    Path(os.environ["MAILGLASS_OAUTH"]).write_text(running_provider.settings(), "utf-8")
    monkeypatch.setenv("SSL_CERT_FILE", str(running_provider.dovecot.authority_file))
    monkeypatch.setenv("no_proxy", "*")
    return running_provider


@pytest.fixture
def system_keyring():
    """In memory, in place of the desktop's."""

    class Ring(KeyringBackend):
        priority = 5

        def __init__(self):
            self.saved = {}

        def get_password(self, service, username):
            return self.saved.get((service, username))

        def set_password(self, service, username, password):
            if len(password) > 1280:
                raise OSError("Windows holds no more")
            self.saved[service, username] = password

        def delete_password(self, service, username):
            if not self.saved.pop((service, username), None):
                raise PasswordDeleteError

    before, ring = keyring.get_keyring(), Ring()
    keyring.set_keyring(ring)
    yield ring
    keyring.set_keyring(before)


class SessionView:
    """A profile as the window uses it, without the window."""

    def __init__(self, directory, worker):
        self.profile = Profile(directory)
        self.session = Session(self.profile)
        self.session.worker = worker  # starting one would take most of a test's time
        self.session.load()
        self.accounts = Accounts(self.profile)
        self.mover = Mover(self.profile, self.accounts)

    def add(self, account):
        self.accounts.sign_in(account, server.PASSWORD, remember=False)
        self.session.open(self.accounts.mirror(account).root)
        return self.sync(account)

    def sync(self, account):
        with self.accounts.connect(account) as connection:
            problems = self.accounts.sync(account).run(connection, Progress())
        self.scan()
        return problems

    def open(self, path):
        self.session.open(str(path))
        self.scan()

    def scan(self):
        for root in self.session.snapshot.roots:
            self.session.scan(root, Progress())

    def watch(self):
        """Make one pass, as a new watcher would. Returns its entries in the activity record."""
        self.reports = []
        assert Watcher(self.session, self.accounts, self.reports.append).run_once()
        return [entry for report in self.reports for entry in report.entries]

    def labels(self):
        """{subject: label}"""
        return {row.subject: row.label for row in self.rows() if row.label}

    def rows(self):
        listing = self.session.snapshot.select(Query())
        return [listing.row(at) for at in range(len(listing))]

    def subjects(self):
        """{folder: sorted subjects}"""
        folders = {}
        for row in sorted(self.rows(), key=lambda row: row.subject):
            folders.setdefault(row.folder, []).append(row.subject)
        return folders

    def label(self, prefix, name):
        self.session.label([row.id for row in self.rows() if row.subject.startswith(prefix)], name)

    @property
    def planner(self):
        return Planner(self.session.snapshot, self.accounts)

    def move(self, groups):
        outcome = self.mover.move(groups, Progress())
        self.scan()
        return outcome

    def move_spam(self):
        return self.move(self.planner.spam_to_junk())

    def undo(self):
        outcome = self.mover.undo([entry.batch.id for entry in self.mover.log()], Progress())
        self.scan()
        return outcome

    def restarted(self):
        self.__init__(self.profile.directory, self.session.worker)
        for account in self.accounts.all():
            self.accounts.passwords.keep(account, server.PASSWORD, remember=False)
        return self


@pytest.fixture(scope="session")
def shared_worker():
    worker = Worker()
    yield worker
    worker.stop()


@pytest.fixture
def session_view(tmp_path_factory, shared_worker):
    return SessionView(tmp_path_factory.mktemp("profile"), shared_worker)
