import json

import pytest

from tests import mail
from tests.cli import mailglass


def run(*arguments, status=0, **environment):
    done = mailglass(*arguments, environment=environment)
    assert done.returncode == status, done.stderr
    return done


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture
def box(tmp_path):
    box = mail.mailbox(tmp_path / "mail")
    for label in ("spam", "ham"):
        run("train", "--label", label, box / label)
    return box


def test_json_lines_are_utf8_whatever_the_terminal(box):
    path = mail.write(box / "one.eml", mail.message("中奖 prize", "cash 发票", day=5))
    (record,) = records(run("explain", "--json", path, PYTHONIOENCODING="ascii"))
    assert (record["subject"], record["date"]) == ("中奖 prize", "2024-03-05T09:30:00Z")
    assert (record["best"], record["compared"]) == ("spam", ["spam", "ham"])
    pulls = [w["weight"] * (w["log_p"]["spam"] - w["log_p"]["ham"]) for w in record["words"]]
    assert record["base"] + sum(pulls) == pytest.approx(record["score"])
    (brief,) = records(run("classify", "--json", path))
    assert brief.items() <= record.items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_of_paths_as_windows_saves_it(box, encoding):
    paths = [mail.write(box / name, mail.typical("ham", 1)) for name in ("邮 件.eml", "a.eml")]
    (box / "list").write_text(f'"{paths[0]}"\n\n{paths[1]} \n', encoding, newline="\r\n")
    found = records(run("classify", "--json", f"@{box / 'list'}"))
    assert [record["path"] for record in found] == list(map(str, paths))


def test_an_unreadable_file_is_reported_and_a_missing_one_is_an_error(box):
    mail.write(box / "inbox" / "broken.zip", b"PK\x03\x04 and no more")
    done = run("classify", box / "inbox")
    assert len(done.stdout.splitlines()) == 6
    assert "broken.zip" in done.stderr
    assert "does not exist" in run("classify", box / "nowhere", status=1).stderr


@pytest.mark.parametrize("command", [["classify"], ["explain"], ["explain", "--json"]])
def test_control_characters_never_reach_the_terminal(box, command):
    hostile = "prize\x1b[2J\x07\x9b31m\u202e http://a.example/\x1b"
    path = mail.write(box / "one.eml", mail.message(hostile, hostile, f"{hostile} <a@b.example>"))
    run("train", "--label", "spam", path)
    output = run(*command, path, PYTHONIOENCODING="utf-8").stdout
    assert "prize" in output
    assert not set(output) & set("\x1b\x07\x9b\u202e")


def test_the_profile_option_wins_on_either_side_of_the_command(box, tmp_path):
    empty = ["--profile", tmp_path / "empty"]
    for done in run(*empty, "classify", box), run("classify", *empty, box):
        assert "Too few labels" in done.stderr
        assert {line.split("\t")[0] for line in done.stdout.splitlines()} == {"unsure"}


def test_columns_line_up_under_chinese_labels(tmp_path):
    for label, kind in (("广告邮件广告", "spam"), ("work", "ham")):
        run("train", "--label", label, *mail.fill(tmp_path / kind, kind, range(6)))

    def last_column(lines):
        before = (line.rpartition("  ")[0] for line in lines)
        return {len(cells.encode("gbk")) for cells in before}  # two bytes where a character is wide

    words = run("words").stdout
    assert "广告邮件广告" in words and "work" in words
    assert len(last_column(words.splitlines())) == 1
    why = run("explain", tmp_path / "spam" / "spam0000.eml").stdout
    assert len(last_column(why.split("\n\n")[1].splitlines()[:4])) == 1
