import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.dovecot import HOST, User, messages
from tests.oauth_server import CLIENT_ID, CLIENT_SECRET, visit

ROOT = Path(__file__).parents[3]
CONNECT = """
from mailglass.imap import Accounts
from mailglass.profile import Profile
accounts = Accounts(Profile())
print(flush=True), input()
for _ in range(8):
    with accounts.connect(accounts.all()[0]):
        pass
"""


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, *arguments], cwd=ROOT, text=True, **pipes)


@pytest.fixture
def shared_keyring(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "tests.file_keyring.Ring")
    monkeypatch.setenv("TEST_KEYRING", str(tmp_path))


def start_adding(user, *options):
    server = ["--host", HOST, "--port", str(user.account.port)]
    return start("-m", "mailglass.cli", "accounts", "add", user.name, *server, *options)


def printed_url(adding):
    return next(line.strip() for line in adding.stderr if line.startswith("https://"))


def test_pasting_the_address_from_another_computer(provider, shared_keyring):
    settings = Path(os.environ["MAILGLASS_OAUTH"])
    settings.write_text(settings.read_text().replace(CLIENT_ID, ""))
    user = User(provider.dovecot)
    user.deliver("INBOX", messages("mail", 2))
    adding = start_adding(user, "--client-id", CLIENT_ID, "--client-secret", CLIENT_SECRET)
    _, said = adding.communicate(f"oops\n{provider.consent(printed_url(adding))}\r\n", 60)
    assert adding.returncode == 0 and "not the address" in said
    watching = start("-m", "mailglass.cli", "watch", "--once")
    said = "".join(watching.communicate(timeout=120))
    assert watching.returncode == 0, said
    assert len(list(Path(os.environ["MAILGLASS_PROFILE"]).rglob("*.eml"))) == 2


def test_a_local_browser_then_two_processes_renewing_at_once(provider, shared_keyring):
    provider.life = 1
    with start_adding(User(provider.dovecot), "--oauth") as adding:
        visit(provider.consent(printed_url(adding)))
        assert adding.wait(60) == 0  # though its input is still open
    with start("-c", CONNECT) as one, start("-c", CONNECT) as other:
        for each in (one, other):
            each.stdout.readline()
        for each in (one, other):
            print(file=each.stdin, flush=True)
        assert (one.wait(60), other.wait(60), len(provider.used)) == (0, 0, 16)


def test_without_a_keyring_a_command_is_suggested(provider):
    adding = start_adding(User(provider.dovecot), "--oauth")
    assert "--token-command" in adding.communicate(timeout=60)[1] and adding.returncode
