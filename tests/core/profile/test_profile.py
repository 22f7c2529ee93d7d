import math
import random
import shutil

import pytest

from mailglass import MailglassError, Profile
from mailglass.model import SETTINGS_CHANGED, Override, Settings
from mailglass.util.phrases import phrase
from tests import mail


@pytest.fixture
def box(tmp_path):
    return mail.mailbox(tmp_path / "mail")


@pytest.fixture
def profile(box):
    profile = Profile()
    for label in ("spam", "ham"):
        profile.train(label, box / label)
    return profile


def scores(profile, box):
    return [result.score for result in profile.classify(box / "inbox")]


def test_it_learns_from_sorted_folders(profile, box):
    results = list(profile.classify(box / "inbox"))
    assert [result.best for result in results] == ["ham"] * 3 + ["spam"] * 3
    assert [result.path for result in results] == sorted(map(str, (box / "inbox").iterdir()))


def test_with_too_few_labels_it_says_so(box):
    profile = Profile()
    assert {(r.verdict, r.best, r.compared) for r in profile.classify(box)} == {
        ("unsure", None, ())
    }
    profile.train("spam", box / "spam")
    assert {result.verdict for result in profile.explain(box)} == {"unsure"}
    assert "10 spam and 0 good" in str(profile.model.shortage)


def test_the_explanation_is_the_score_and_points_at_the_text(profile, box):
    for result, score in zip(profile.explain(box / "inbox"), scores(profile, box), strict=True):
        total = result.base + math.fsum(word.contribution for word in result.words)
        assert total == pytest.approx(score)
        marked = [
            (result.message.text[a:b], result.clues[at].name) for a, b, at in result.body_marks
        ]
        assert marked and all(text == word for text, word in marked if isinstance(word, str))


def test_the_verdict_needs_its_decisive_words(profile, tmp_path):
    # Without pairs, which taking a word out of the text would change too.
    profile.teacher.teach(SETTINGS_CHANGED, settings=Settings(header_words=False))
    words = ["meeting", "agenda", "minutes", "report", "lunch", "prize", "cash"]

    def explained(without):
        raw = mail.message("", " ".join(word for word in words if word not in without))
        return next(profile.explain(mail.write(tmp_path / "one.eml", raw)))

    whole = explained([])
    assert whole.verdict == "ham"
    assert explained(whole.decisive_words).verdict != "ham"
    assert explained(whole.decisive_words[:-1]).verdict == "ham"


def test_labels_outlive_the_mail_and_the_cache(profile, box):
    expected = scores(profile, box)
    shutil.rmtree(box / "spam")
    shutil.rmtree(f"{profile.directory}/cache")
    assert scores(Profile(), box) == expected


@pytest.mark.parametrize("seed", range(3))
def test_order_and_corrections_leave_no_trace(profile, box, tmp_path, seed):
    other = Profile(tmp_path / "other")
    lessons = [(label, path) for label in ("spam", "ham") for path in (box / label).iterdir()]
    chance = random.Random(seed)
    other.train("news", [path for _, path in chance.sample(lessons, 7)])
    for label, path in chance.sample(lessons, len(lessons)):
        other.train(label, path)
    assert scores(other, box) == scores(profile, box)


def test_undo_and_redo_are_exact_after_a_restart(profile, box):
    before = scores(profile, box)
    profile.train("spam", box / "inbox")
    after = scores(profile, box)
    assert after != before
    Profile().teacher.undo()
    assert scores(profile, box) == before
    Profile().teacher.redo()
    assert scores(profile, box) == after


def test_a_step_that_changes_nothing_is_not_kept(profile, box):
    profile.train("SPAM", box / "spam")
    assert str(profile.teacher.undo().description) == "Labelled 10 messages ham"


def test_the_most_particular_rule_decides(profile, box):
    rules = {"@Spam.example": "ham", "Desk <spam1@mail.spam.example>": "spam", "am.example": "spam"}
    profile.teacher.teach(phrase("Rules"), rules=rules)
    results = list(profile.classify(box / "inbox"))
    assert [result.rule for result in results[:3]] == [None] * 3
    assert [result.verdict for result in results[3:]] == ["spam", "ham", "ham"]
    assert all(result.best == "spam" for result in results[3:])


def test_renaming_a_label_takes_its_rules_and_overrides_along(profile, box):
    teacher = profile.teacher
    teacher.teach(phrase("x"), rules={"a.example": "spam"}, overrides={"cash": Override("spam", 2)})
    teacher.replace_category("spam", "junk")
    training, _ = profile.learner.labelled_mail()
    assert training.labels == ("ham", "junk")
    assert (training.rules, training.overrides) == ({"a.example": "junk"}, {"cash": ("junk", 2)})
    teacher.replace_category("junk", None)
    training, _ = profile.learner.labelled_mail()
    assert (training.labels, training.rules, training.overrides) == (("ham",), {}, {})


@pytest.mark.parametrize("name", ["", "  ", "Unsure", "a\x1b[2J", "x" * 101])
def test_an_unusable_label_is_refused(box, name):
    with pytest.raises(MailglassError):
        Profile().train(name, box)


def test_a_missing_path_labels_nothing(box):
    with pytest.raises(MailglassError, match="does not exist"):
        Profile().train("spam", [box / "spam", box / "nowhere"])
    assert Profile().model.labels == ()


def test_many_batches_come_back_in_order(profile, tmp_path):
    paths = mail.fill(tmp_path / "many", "spam", range(1200))[::-1]
    assert [result.path for result in profile.classify(paths)] == list(map(str, paths))
