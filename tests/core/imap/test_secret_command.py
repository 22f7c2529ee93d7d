import sys

import psutil
import pytest

from mailglass.imap import Accounts, secret_command
from mailglass.imap.account import Offline, PasswordNeeded
from mailglass.imap.secret_command import run_for_secret, split_command
from mailglass.profile import Profile
from mailglass.util.errors import Cancelled, MailglassError
from mailglass.util.progress import Progress
from tests.dovecot import PASSWORD, User


@pytest.fixture
def command(tmp_path_factory):
    def that_runs(code):
        script = tmp_path_factory.mktemp("my scripts") / "secret.py"
        script.write_text(f"import os, subprocess, sys, time\n{code}", "utf-8")
        return f'"{sys.executable}" -I -S "{script}"'

    return that_runs


def test_commands_are_split_as_on_each_system():
    windows = r'"C:\Program Files\a.exe" \\host\b#c o' + "'neil@example.org"
    assert split_command(windows, windows=True) == [
        r"C:\Program Files\a.exe",
        r"\\host\b#c",
        "o'neil@example.org",
    ]
    assert split_command(r"a\ b 'c d' $HOME *", windows=False) == ["a b", "c d", "$HOME", "*"]


def test_the_first_line_is_the_secret(command):
    output = "\ufeff 密码 \r\n".encode()
    assert run_for_secret(command(f"os.write(1, {output}); print('more' * 99999)")) == " 密码 "


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("print('hush'); sys.exit('hush')", "status 1"),
        ("pass", "first line"),
        ("print('hush' * 99999)", "first line"),
        ("os.write(1, b'hush\\xff')", "first line"),
    ],
)
def test_a_failure_quotes_no_output(command, code, cause):
    with pytest.raises(MailglassError, match=cause) as raised:
        run_for_secret(command(code) + " hush")
    assert "hush" not in str(raised.value.reason)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "empty"), ('a "b', "quote"), ("a | b", "shell"), ("./not-there", "cannot be started")],
)
def test_a_mistyped_command_is_explained(text, cause):
    with pytest.raises(MailglassError, match=cause):
        run_for_secret(text)


def test_a_command_that_hangs_is_ended(command, monkeypatch):
    before, hanging, progress = psutil.Process().children(), command("time.sleep(99)"), Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        run_for_secret(hanging, progress)
    monkeypatch.setattr(secret_command, "LIMIT_SECONDS", 0.2)
    with pytest.raises(MailglassError, match="no answer"):
        run_for_secret(hanging)
    assert set(psutil.Process().children()) <= set(before)


def test_an_agent_that_keeps_the_pipe_is_not_awaited(command):
    agent = "[sys.executable, '-c', 'import time; time.sleep(99)'], stdout=sys.stdout"
    left = psutil.Process(int(run_for_secret(command(f"print(subprocess.Popen({agent}).pid)"))))
    assert left.is_running()
    left.kill()


def test_a_token_command_runs_for_each_connection(provider, command, tmp_path):
    accounts, account = Accounts(Profile(tmp_path)), User(provider.dovecot).account
    token = provider.issue(provider.access, account.username)
    account = account._replace(token_command=command(f"print({token!r})"))
    assert accounts.sign_in(account, "", remember=False)
    provider.revoke()
    with pytest.raises(PasswordNeeded, match="did not accept the token"):
        accounts.connect(accounts.all()[0])
    token = provider.issue(provider.access, account.username)
    with accounts.connect(account._replace(token_command=command(f"print({token!r})"))) as again:
        assert again.folders()


def test_a_password_command(remote, command, tmp_path, system_keyring):
    account = remote.account._replace(password_command=command(f"print({PASSWORD!r})"))
    assert Accounts(Profile(tmp_path)).sign_in(account, "", remember=True)
    accounts = Accounts(Profile(tmp_path))
    with accounts.connect(accounts.all()[0]) as connection:
        assert connection.folders() and system_keyring.saved == {}
    with pytest.raises(MailglassError, match="does not offer OAuth"):
        accounts.connect(remote.account._replace(token_command=account.password_command))


def test_no_command_runs_while_the_server_is_away(remote, proxy, tmp_path):
    account = proxy.account_of(remote)._replace(token_command="./not-there")
    proxy.cut_after = "CAPABILITY"
    with pytest.raises(Offline):
        Accounts(Profile(tmp_path)).connect(account)
