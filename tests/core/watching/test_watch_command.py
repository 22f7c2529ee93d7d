import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from mailglass.imap import State
from mailglass.util.bundle import RESOURCES
from mailglass.watching import Activity, Kind, Watcher
from tests.cli import mailglass
from tests.core.watching.clients import PITCH, ImapClient, MaildirClient, MboxClient
from tests.core.watching.running import (
    add_account,
    password_command,
    running,
    started,
    until,
    watching,
)
from tests.dovecot import PASSWORD, message
from tests.programs import require


@pytest.fixture
def trained(tmp_path):
    """A profile's folder."""
    examples = MaildirClient(tmp_path / "examples")
    for number in range(12):
        examples.deliver("Junk", f"junk-{number}", PITCH)
        examples.deliver("Lists", f"good-{number}")
    for label, folder in (("spam", "Junk"), ("ham", "Lists")):
        mailglass(
            "--profile", tmp_path / "profile", "train", "--label", label, examples.path(folder)
        )
    return tmp_path / "profile"


def count(client, folder):
    return len([*client.path(folder).glob("new/*"), *client.path(folder).glob("cur/*")])


def test_single_passes_move_new_spam_and_learn_from_a_rescue(trained, tmp_path):
    client = MaildirClient(tmp_path / "Mail")
    assert mailglass("--profile", trained, "watch", "--once", "--move", client.root).returncode == 0
    client.deliver("INBOX", "secret", PITCH)
    client.deliver("INBOX", "letter")
    moved = mailglass("--profile", trained, "watch", "--once", "--move", client.root)
    assert moved.stdout == "Mail: moved new spam from Inbox to Junk\n"
    assert (count(client, "INBOX"), count(client, "Junk")) == (1, 1)
    client.move("secret", "Junk", "INBOX")
    learned = mailglass("--profile", trained, "watch", "--once")
    assert "learned a message as ham" in learned.stdout and "secret" not in learned.stdout
    assert (count(client, "INBOX"), count(client, "Junk")) == (2, 0)


def test_what_cannot_be_watched_or_moved_is_refused(tmp_path):
    once = ["--profile", tmp_path / "profile", "watch", "--once"]
    assert "No mail is open" in mailglass(*once).stderr
    assert "does not exist" in mailglass(*once, tmp_path / "missing").stderr
    (client := MboxClient(tmp_path / "Mail")).deliver("INBOX", "a")
    refused = mailglass(*once, "--move", client.path("INBOX"))
    assert refused.returncode == 1 and "cannot be moved" in refused.stderr


def test_an_account_without_a_display_or_a_keyring(remote, tmp_path):
    profile = ["--profile", tmp_path / "profile"]
    remote.deliver("INBOX", [message("hello")])
    assert add_account(profile[1], remote.account, input="wrong\n").returncode == 1
    added = add_account(profile[1], remote.account, input=PASSWORD + "\r\n")
    assert added.returncode == 0 and "not kept" in added.stderr
    assert remote.name in mailglass(*profile, "accounts").stdout
    lacking = mailglass(*profile, "watch", "--once", input="")
    assert lacking.returncode == 1 and "Enter the password" in lacking.stderr
    assert not mailglass(*profile, "watch", "--once", "--password-stdin", input=PASSWORD).returncode
    assert [path.read_bytes() for path in profile[1].rglob("*.eml")] == [message("hello")]
    kept = b"".join(path.read_bytes() for path in profile[1].rglob("*") if path.is_file())
    assert b"staple" not in kept
    assert mailglass(*profile, "accounts", "remove", remote.name).returncode == 0
    assert not list(profile[1].rglob("*.eml")) and remote.messages("INBOX")
    assert "no account called" in mailglass(*profile, "accounts", "remove", remote.name).stderr


def test_an_unverifiable_certificate_must_be_named(remote, tmp_path, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    refused = add_account(tmp_path, remote.account, input=PASSWORD)
    *_, option, fingerprint = refused.stderr.split()
    assert refused.returncode == 1 and option == "--trust"
    assert not add_account(tmp_path, remote.account, option, fingerprint, input=PASSWORD).returncode


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
@pytest.mark.parametrize("is_printed", [False, True])
def test_the_systemd_unit_is_valid_and_its_command_watches(tmp_path, is_printed):
    profile, client = tmp_path / "my 100% profile", MaildirClient(tmp_path / "Mail")
    client.deliver("INBOX", "a")
    mailglass("--profile", profile, "watch", "--once", client.root)
    (programs := tmp_path / ".local" / "bin").mkdir(parents=True)
    (programs / "mailglass").symlink_to(Path(sys.executable).with_name("mailglass"))
    text = (RESOURCES / "mailglass-watch.service").read_text()
    if is_printed:
        text = mailglass("--profile", profile, "watch", "--print-unit").stdout
    (unit := tmp_path / "mailglass-watch.service").write_text(text)
    environment = os.environ | {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    verify = [require("systemd-analyze"), "--user", "verify", unit]
    verified = subprocess.run(verify, env=environment, capture_output=True, text=True)
    assert verified.returncode == 0 and unit.name not in verified.stderr

    line = next(line for line in text.splitlines() if line.startswith("ExecStart="))
    words = shlex.split(line.removeprefix("ExecStart="))
    command = [word.replace("%h", str(tmp_path)).replace("%%", "%") for word in words]
    environment |= {} if is_printed else {"MAILGLASS_PROFILE": str(profile)}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with running(command, env=environment, **pipes) as process:
        for source, target, label in (("INBOX", "Junk", "spam"), ("Junk", "INBOX", "ham")):
            client.move("a", source, target)
            assert f"learned a message as {label}" in process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 0


def test_one_of_two_acts_and_the_other_takes_over_after_a_kill(
    remote, trained, tmp_path, session_view
):
    client = ImapClient(remote)
    client.deliver("INBOX", "old")
    add_account(trained, remote.account, "--password-command", password_command(tmp_path))
    assert mailglass("--profile", trained, "watch", "--once", "--move").returncode == 0
    session_view.__init__(trained, session_view.session.worker)
    window = Watcher(session_view.session, session_view.accounts)
    with watching(trained, stdout=subprocess.PIPE) as service:
        client.deliver("INBOX", "first", PITCH)
        assert "moved new spam" in service.stdout.readline()
        with started(window):
            until(lambda: window.status(remote.account).state is State.ELSEWHERE)
            assert "Another Mailglass" in mailglass("--profile", trained, "watch", "--once").stderr
            client.deliver("INBOX", "letter")
            until(lambda: session_view.scan() or "letter" in session_view.subjects()["Inbox"])
            session_view.label("old", "spam")
            assert session_view.move_spam().done == 1
            session_view.session.undo()  # so that learning from this move would show
            client.move("letter", "INBOX", "Junk")
            assert "learned a message as spam" in service.stdout.readline()
            service.kill()
            until(lambda: window.is_acting)
            client.move("first", "Junk", "INBOX")
            until(lambda: "first" in session_view.labels())
    assert session_view.labels() == {"letter": "spam", "first": "ham"}
    kinds = [entry.kind for entry in Activity(session_view.profile).entries()]
    assert kinds == [Kind.LEARNED, Kind.LEARNED, Kind.MOVED]
