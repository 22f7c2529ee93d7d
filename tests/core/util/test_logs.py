import pytest

from mailglass.cli import main
from mailglass.concurrency.workers import Worker
from mailglass.pipeline import intake
from mailglass.sources import Place, RawMessage
from mailglass.util.logs import LOG_NAME, ErrorLog, log_fault
from tests import mail

# A parser with a bug, whose exception quotes the mail.
BREAK_PARSER = """
from mailglass.pipeline import intake
def buggy_parser(raws, **options):
    try:
        raise KeyError(raws)
    except KeyError as error:
        return [error] * len(raws)
intake.read_messages = buggy_parser
"""
SECRET = b"Subject: swordfish\n\nswordfish\n"


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


def test_a_parsers_bug_in_a_worker_is_logged_once_without_mail(worker, tmp_path, caplog):
    worker.call(exec, BREAK_PARSER)
    with ErrorLog(lambda: str(tmp_path), "Mailglass").attached():
        parsed = worker.call(intake.parse, [RawMessage(Place("-"), (), SECRET)] * 3)
    log = (tmp_path / LOG_NAME).read_text()
    assert len(parsed.problems) == 3
    assert log.count("KeyError") == log.count("in buggy_parser") == 1
    assert "swordfish" not in log + caplog.text


def test_an_exception_from_a_worker_is_logged_with_its_frames_only(worker, caplog):
    with pytest.raises(ValueError, match="swordfish") as raised:
        worker.call(exec, "def deep_inside(): int('swordfish')\ndeep_inside()")
    log_fault("Failed", raised.value)
    assert "in deep_inside" in caplog.text
    assert "swordfish" not in caplog.text


def test_the_command_line_logs_to_the_profile(tmp_path, monkeypatch):
    monkeypatch.setattr(intake, "read_messages", intake.read_messages)  # to have it put back
    exec(BREAK_PARSER, {})
    path = mail.write(tmp_path / "one.eml", SECRET)
    main(["--profile", str(tmp_path / "profile"), "train", "--label", "spam", str(path)])
    log = (tmp_path / "profile" / LOG_NAME).read_text()
    assert "in buggy_parser" in log
    assert "swordfish" not in log


def test_a_log_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / LOG_NAME).mkdir()
    log = ErrorLog(lambda: str(tmp_path), "Mailglass")
    with log.attached():
        log_fault("Failed", ValueError())
    assert log.failed
