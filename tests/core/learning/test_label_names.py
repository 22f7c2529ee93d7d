import pytest

from mailglass.portability import import_from
from mailglass.profile import Profile
from mailglass.store.training_state import read_training_state
from mailglass.util.progress import Progress
from tests.cli import mailglass
from tests.old_profile import EXPORT, NOTES, install_old_profile


def labels(profile):
    with profile.store.reading() as db:
        return read_training_state(db).labels


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        *((name, "ham") for name in ("good", " Good ", "ＧＯＯＤ", "HAM", "正常邮件")),
        *((name, "spam") for name in ("Spam", "垃圾邮件")),
        ("goods", "goods"),
    ],
)
def test_shown_names_mean_the_built_in_labels(typed, label):
    (profile := Profile()).train(typed, NOTES / "lunch.txt")
    assert labels(profile) == (label,)


def test_an_old_namesake_stays_whole_and_is_pointed_out():
    install_old_profile()
    (profile := Profile()).train("good", NOTES / "prize.txt")
    assert labels(profile) == ("good", "ham")
    assert profile.teacher.label_named("good", picked=True) == "good"
    assert "own label “good”" in mailglass("words").stderr


def test_an_import_keeps_two_labels_apart_only_if_the_file_has_both(tmp_path):
    import_from(str(EXPORT), (both := Profile(tmp_path / "a")).store, Progress())
    lines = [line for line in EXPORT.read_text("utf-8").splitlines(True) if '"ham"' not in line]
    (tmp_path / "one.jsonl").write_text("".join(lines), "utf-8")
    import_from(str(tmp_path / "one.jsonl"), (one := Profile(tmp_path / "b")).store, Progress())
    assert (labels(both), labels(one)) == (("good", "ham", "spam"), ("ham", "spam"))
