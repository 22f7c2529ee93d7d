import csv
import io
import json
import os

import pytest

from mailglass import Profile
from mailglass.model import PRESETS, Settings
from mailglass.model.setting_terms import SETTING_TERMS
from tests import mail
from tests.core.cli.test_command_line import run


def table(done):
    assert done.stdout.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(done.stdout[1:])))


def record(done):
    return json.loads(done.stdout, parse_constant=pytest.fail)


@pytest.fixture
def folder(noisy, tmp_path):
    noisy(["ham", "spam"])
    return tmp_path / "noisy"


@pytest.fixture
def profile(folder):
    for subfolder in folder.iterdir():
        Profile().train(subfolder.name, subfolder)
    return Profile()


def test_a_folder_is_tested_without_a_profile(folder, tmp_path):
    options = ("--profile", tmp_path / "never", "--method", "hold-out", "--share", 0.4)
    result = record(run("evaluate", folder, *options, "--json"))
    assert (result["messages"], result["tests"], result["spread"]) == (50, 20, None)
    assert len(result["mistakes"]) == round(20 * result["error_rate"])
    assert all(os.path.exists(mistake["path"]) for mistake in result["mistakes"])
    assert f"{result['accuracy']:.1%}" in run("evaluate", folder, *options).stdout
    assert float(table(run("evaluate", folder, *options, "--csv"))[-1]["tests"]) == 20
    assert not (tmp_path / "never").exists()


def test_the_best_of_a_sweep_can_be_applied_and_undone(profile):
    run("settings", "--set", "keep-at-most=2")
    result = record(run("evaluate", "--sweep", "keep_at_most=1:201:3", "--apply", "--json"))
    assert result["best_value"] > 2 == result["start"]["value"]
    assert profile.model.settings == Settings(keep_at_most=result["best_value"])
    rows = table(run("evaluate", "--compare", "--csv"))
    assert [row["settings"] for row in rows] == ["current", "recommended", "textbook"]
    assert float(rows[0]["accuracy"]) == max(step["accuracy"] for step in result["sweep"])
    profile.teacher.undo()
    assert profile.model.settings.keep_at_most == 2


def test_settings_are_shown_changed_and_reset(tmp_path):
    stop_words = mail.write(tmp_path / "停用词.txt", "的\r\nThe\r\n".encode("utf-16"))
    changes = ("--set", "counting=TF-IDF", "--set", "stop_words=on", "--stop-words", stop_words)
    run("settings", "--preset", "Textbook", *changes)
    expected = PRESETS["textbook"].changed(
        counting="tfidf", stop_words=True, own_stop_words=["the", "的"]
    )
    assert Profile().model.settings == expected
    shown = [line.split()[0] for line in run("settings").stdout.splitlines()]
    assert sorted(shown) == sorted(SETTING_TERMS) == sorted(Settings._fields)
    assert record(run("settings", "--preset", "recommended", "--json"))["preset"] == "recommended"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("settings --set stop_words=on --set smoothing=0", "smoothing must be a number from"),
        ("settings --set shortest_word=2.5", "whole number"),
        ("settings --set colour=red", "no model setting called colour"),
        ("settings --preset best", "recommended, textbook"),
        ("evaluate", "Label at least 2"),
        ("evaluate --share 0.5", "does not go with"),
        ("evaluate --folds 1", "folds must be a number from 2"),
        ("evaluate --sweep smoothing=a:b", "smoothing must be a number"),
        ("evaluate --sweep caution", "can be swept"),
    ],
)
def test_a_wrong_request_names_its_cause_and_changes_nothing(arguments, reason):
    assert reason in run(*arguments.split(), status=1).stderr
    assert Profile().model.settings == Settings()


def test_verdicts_as_csv(profile, tmp_path):
    path = mail.write(
        tmp_path / "new.eml", mail.message('=SUM(1,2) "发票"', "spam1x spam2x", day=5)
    )
    (row,) = table(run("classify", "--csv", path, PYTHONIOENCODING="ascii"))
    assert (row["subject"], row["date (UTC)"]) == ('\'=SUM(1,2) "发票"', "2024-03-05 09:30:00")
    assert float(row["score"]) == next(profile.classify(path)).score
