import pytest

from mailglass.cli.filter import stamped
from mailglass.profile import Profile
from mailglass.reading.verdict_header import is_filtered_spam
from mailglass.session.session import Session
from mailglass.util.progress import Progress
from tests.dovecot import message

RELAYED = b"Received: from a.example.net\r\n\tby mx.example.org with ESMTPS id 1\r\n"
LOCAL = b"Return-Path: <a@b>\r\nReceived: from mx by store\r\n\twith LMTP id 2\r\n"
VERDICT = b"X-Mailglass-Verdict: spam; by=rule\r\n"


@pytest.mark.parametrize(
    ("head", "ours"),
    [
        (VERDICT + RELAYED, True),
        (LOCAL + VERDICT + RELAYED, True),
        (RELAYED + VERDICT, False),
        (LOCAL + RELAYED + VERDICT, False),
        (RELAYED.replace(b"a.example.net", b"a with LMTP") + VERDICT, False),
        (b"Subject: a\r\n\r\n" + VERDICT, False),
        (b"X-Mailglass-Verdict: unsure; best=spam\r\n", False),
        (b"X-Mailglass-Verdict: spammy; by=rule\r\n", False),
    ],
)
def test_only_the_filters_own_header_counts(head, ours):
    assert is_filtered_spam(head + message("a")) == ours


@pytest.fixture
def junk(tmp_path):
    (folder := tmp_path / "Junk").mkdir()
    (folder / "filed.eml").write_bytes(stamped(RELAYED + message("filed"), b"spam; by=rule"))
    (folder / "missed.eml").write_bytes(stamped(RELAYED + message("missed"), b"ham; by=rule"))
    (folder / "forged.eml").write_bytes(RELAYED + VERDICT + message("forged"))
    return folder


def test_learning_junk_leaves_out_what_the_filter_filed(junk):
    session = Session(Profile())
    session.scan(session.open(str(junk)), Progress())
    assert session.learn_folders(session.snapshot.sorted_folders).messages == 2
    session.shutdown()


def test_train_leaves_it_out_unless_its_file_is_named(junk):
    step = Profile().train("spam", junk)
    assert (step.messages, [path for path, _ in step.skipped]) == (2, [str(junk / "filed.eml")])
    assert Profile().train("spam", junk / "filed.eml").messages == 1
