import os
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.cli.filter import stamped
from mailglass.profile import Profile
from tests.dovecot import message, messages

HEADER = b"X-Mailglass-Verdict: spam"
PITCH = "Claim your cheap prize, winner!"


def run(raw, *arguments, **options):
    command = [sys.executable, "-m", "mailglass.cli", "filter", *map(str, arguments)]
    return subprocess.run(command, input=raw, **{"stdout": subprocess.PIPE} | options)


@pytest.mark.parametrize(
    ("given_", "expected"),
    [
        (b"A: 1\n\nbody", b"@\nA: 1\n\nbody"),
        (b"A: 1\r\n\r\nbody\n", b"@\r\nA: 1\r\n\r\nbody\n"),
        (b"From a Thu\nA: 1\r\n\r\n", b"From a Thu\n@\r\nA: 1\r\n\r\n"),
        (b"\xef\xbb\xbfA: 1\n\n", b"\xef\xbb\xbf@\nA: 1\n\n"),
        (b" indented\nA: 1\n\n", b" indented\n@\nA: 1\n\n"),
        (b"x-mailglass-verdict : ham;\n\tmore\nA: 1\nX-MAILGLASS-X: 2", b"@\nA: 1\n"),
        (b"broken\nX-Mailglass-Verdict: ham\n\n", b"@\nbroken\n\n"),
        (b"A: 1\n\r\nX-Mailglass-Verdict: ham\n\n", b"@\nA: 1\n\r\n\n"),
        (b"A: 1\n\nX-Mailglass-Verdict: quoted\n", b"@\nA: 1\n\nX-Mailglass-Verdict: quoted\n"),
        (b"\nX-Mailglass-Verdict: body\n", b"@\n\nX-Mailglass-Verdict: body\n"),
    ],
)
def test_the_header_is_added_and_forgeries_dropped(given_, expected):
    assert stamped(given_, b"spam") == expected.replace(b"@", HEADER)


@given(st.lists(st.sampled_from([b"\n", b"\r\n", b"From ", b" ", b"A: "]) | st.binary(max_size=5)))
def test_every_other_byte_passes(pieces):
    raw = b"".join(pieces)
    assert stamped(raw, None) == raw
    before, _, after = stamped(raw, b"spam").partition(HEADER)
    assert before + re.sub(rb"\A\r?\n", b"", after) == raw


def test_a_verdict_from_the_profile_and_nothing_learned(tmp_path):
    profile = Profile()
    for label, body in (("spam", PITCH), ("会议 notes", "Minutes of the budget meeting.")):
        (tmp_path / label).mkdir()
        for number, raw in enumerate(messages(label[-4:], 12, body)):
            (tmp_path / label / f"{number}.eml").write_bytes(raw)
        profile.train(label, tmp_path / label)
    envelope, raw = b"From a@b Thu Jan  1 00:00:00 2020\n", message("new", PITCH) + b"\xff\x00\x1a"
    result = run(envelope + b"X-Mailglass-Verdict: ham\r\n" + raw)
    header = rb"X-Mailglass-Verdict: spam; best=spam; probability=[01]\.\d{4}\r\n"
    assert re.fullmatch(re.escape(envelope) + header + re.escape(raw), result.stdout)
    assert result.returncode == 0
    result = run(message("new", "Minutes of the budget meeting."))
    assert result.stdout.startswith(b"X-Mailglass-Verdict: %E4%BC%9A%E8%AE%AE%20notes;")
    assert len(Profile().model.codes) == 24


def test_with_no_labels_mail_is_unsure():
    result = run(message("new"))
    assert (result.returncode, result.stdout) == (
        0,
        b"X-Mailglass-Verdict: unsure\r\n" + message("new"),
    )


def test_a_broken_profile_is_a_temporary_failure(tmp_path):
    (tmp_path / "file").touch()
    result = run(b"X-Mailglass-Verdict: ham\r\n" + message("new"), "--profile", tmp_path / "file")
    assert (result.returncode, result.stdout) == (75, message("new"))


@pytest.mark.parametrize("argument", ["--bogus", "--profile"])
def test_a_wrong_command_line_is_a_temporary_failure(argument):
    assert run(message("new"), argument).returncode == 75


def test_an_output_that_cannot_be_written_is_a_temporary_failure(tmp_path):
    (tmp_path / "file").touch()
    with open(tmp_path / "file", "rb") as read_only:
        assert run(message("new"), stdout=read_only).returncode == 75


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("closed", [">&-", "<&-", ">&- 2>&-", "2>&1", ""])
def test_a_closed_stream_is_a_temporary_failure(closed):
    reader, unread = os.pipe()
    os.close(reader)
    result = subprocess.run(
        ["sh", "-c", f'exec "$0" -m mailglass.cli filter {closed}', sys.executable],
        input=message("new"),
        stdout=unread,
        stderr=subprocess.PIPE,
    )
    os.close(unread)
    assert result.returncode == 75
    assert re.fullmatch(rb"(mailglass: .*\n)?", result.stderr)
