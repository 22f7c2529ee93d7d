import os
import subprocess
import sys

import pytest

from mailglass.cli import windows
from mailglass.util.errors import MailglassError
from tests import mail
from tests.cli import mailglass

on_windows = pytest.mark.skipif(not windows.IS_WINDOWS, reason="only Windows needs it")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "b.eml", "a.eml", "邮件.eml", "a.txt", "[Gmail]/c.eml", "G/d.eml":
        mail.write(tmp_path / name, mail.message("中奖 prize", name))
    return tmp_path


@pytest.mark.parametrize(
    ("argument", "paths"),
    [
        ("*.eml", ["a.eml", "b.eml", "邮件.eml"]),
        ("?.eml", ["a.eml", "b.eml"]),
        ("[Gmail]/*.eml", ["[Gmail]/c.eml"]),
        ("*/d.eml", ["G/d.eml"]),
        ("[Gmail]", ["[Gmail]"]),
        ('my mail"', ["my mail"]),
        ("~old.eml", ["~old.eml"]),
    ],
)
def test_arguments_are_expanded_as_a_shell_would(folder, argument, paths):
    assert [path.replace(os.sep, "/") for path in windows.expanded(argument)] == paths


def test_a_pattern_that_matches_nothing_is_an_error(folder):
    with pytest.raises(MailglassError, match=r"\*\.msg does not exist"):
        windows.expanded("*.msg")


def test_a_tilde_is_the_home_folder(folder, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(folder))
    assert windows.expanded(os.path.join("~", "*.txt")) == [str(folder / "a.txt")]


@on_windows
def test_a_pattern_is_classified_and_piped_chinese_is_text(folder):
    assert mailglass("classify", "*.eml").stdout.count("中奖 prize") == 3
    missing = mailglass("classify", "没有*.eml")
    assert missing.returncode == 1
    assert "没有*.eml does not exist" in missing.stderr


def test_a_chosen_encoding_is_kept(folder):
    done = mailglass("classify", "a.eml", environment={"PYTHONIOENCODING": "ascii"})
    assert r"\u4e2d\u5956 prize" in done.stdout


def test_a_reader_that_has_gone_is_no_cause_for_a_message():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        command = [sys.executable, "-m", "mailglass.cli", "settings"]
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")
