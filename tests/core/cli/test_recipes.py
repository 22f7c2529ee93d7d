"""The recipes of docs/pipelines.md, run as they are written by the real delivery agents."""

import mailbox
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from mailglass.profile import Profile
from tests.dovecot import message, messages
from tests.programs import require

MANUAL = Path(__file__).parents[3] / "docs" / "pipelines.md"
PITCH, TALK = "Claim your cheap prize, winner!", "Minutes of the budget meeting."
FORGED = "X-Mailglass-Verdict: spam; best=spam"
agents = pytest.mark.parametrize("agent", ["procmail", "maildrop"])


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    home = tmp_path_factory.mktemp("trained")
    profile = Profile(home / "profile")
    for label, body in (("spam", PITCH), ("ham", TALK)):
        (home / label).mkdir()
        for number, raw in enumerate(messages(label, 12, body)):
            (home / label / f"{number}.eml").write_bytes(raw)
        profile.train(label, home / label)
    return home / "profile"


def deliver(agent, home, profile, raw):
    program = require(agent)
    recipe = re.search(rf"```{agent}\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    command = shlex.join([sys.executable, "-m", "mailglass.cli", "--profile", str(profile)])
    # Both take the home from the password file, and procmail has a second mailbox to fall back on.
    rules = home / "rules"
    rules.write_text(
        f'HOME="{home}"\nORGMAIL="{home}/spool"\nDEFAULT="{home}/spool"\n'
        + recipe.replace("/path/to/mailglass", command)
    )
    rules.chmod(0o600)
    mailbox.Maildir(home / "Maildir")
    return subprocess.run([program, rules], input=raw, cwd=home, env=os.environ).returncode


def delivered(home):
    return {
        re.search(rb"Subject: (\w+)", path.read_bytes())[1].decode(): str(
            path.parent.relative_to(home)
        )
        for path in home.rglob("*")
        if path.is_file() and path.name != "rules"
    }


@agents
@pytest.mark.parametrize(
    ("envelope", "newline"),
    [(b"", b"\n"), (b"", b"\r\n"), (b"From a@example.net Thu Jan  1 00:00:00 2020\n", b"\r\n")],
)
def test_only_spam_goes_to_junk(agent, envelope, newline, tmp_path, trained):
    good = message("good", f"{TALK * 9}\r\n{FORGED}\r\nFrom me\r\n{FORGED}")
    for raw in (message("pitch", PITCH), FORGED.encode() + b"\r\n" + good):
        assert deliver(agent, tmp_path, trained, envelope + raw.replace(b"\r\n", newline)) == 0
    assert delivered(tmp_path) == {"pitch": "Maildir/.Junk/new", "good": "Maildir/new"}


@agents
def test_a_failure_defers_the_message(agent, tmp_path):
    assert deliver(agent, tmp_path, tmp_path / "rules", message("good", TALK)) == 75
    assert delivered(tmp_path) == {}
