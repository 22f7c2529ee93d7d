"""Nothing from the tested side of a split reaches training."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.evaluation import Evaluator, Method
from mailglass.evaluation.corpus import repeat_groups
from mailglass.evaluation.splits import Split, splits_of, thinned
from mailglass.evaluation.trials import Trial, attempt
from mailglass.model import PRESETS, Settings
from mailglass.reading import read_message
from mailglass.tokens import evidence_of, tokenize
from mailglass.util.errors import MailglassError
from tests import mail

METHODS = [Method(), Method("hold-out", share=0.3, repeats=3), Method("arrival", folds=3)]


def rows_of(*subjects_and_bodies):
    return tokenize([evidence_of(read_message(mail.message(*m))) for m in subjects_and_bodies])


def words(chance, count):
    return [f"w{chance.randrange(10**9)}x" for _ in range(count)]


@pytest.fixture
def campaigns(tmp_path, corpus_in):
    """Random words under random labels, each text sent thrice with a change: nothing to learn."""
    chance = random.Random(2)
    for number in range(120):
        text, label = words(chance, 60), chance.choice(["spam", "ham"])
        for copy in range(3):
            body = " ".join([*words(chance, 1), *text])
            raw = mail.message(words(chance, 1)[0], body, day=chance.randint(1, 28))
            mail.write(tmp_path / "box" / label / f"{number}-{copy}.eml", raw)
    return corpus_in(tmp_path / "box")


@pytest.mark.parametrize("method", METHODS)
def test_near_repeats_cannot_flatter_the_filter(campaigns, method):
    assert campaigns.repeats == 240
    for learned, tested in splits_of(campaigns, method):
        assert not set(campaigns.groups[learned]) & set(campaigns.groups[tested])
    ungrouped = campaigns._replace(groups=np.arange(360))
    honest, flattered = (
        Evaluator(corpus, method).sweep("smoothing", [1]).at_start
        for corpus in (campaigns, ungrouped)
    )
    assert honest.roc_area < 0.7 < flattered.roc_area


@pytest.mark.parametrize(
    "settings",
    [
        PRESETS["recommended"],
        PRESETS["textbook"],
        PRESETS["chinese-news"].changed(drop_commonest=3),
        Settings(counting="tfidf", drop_commonest=3, keep_at_most=20),
    ],
)
def test_a_verdict_does_not_depend_on_the_other_tested_mail(settings):
    chance = random.Random(3)
    learned = [("a", " ".join(chance.sample(mail.WORDS[k], 6))) for k in ("ham", "spam") * 8]
    split = Split(np.arange(18) < 16, np.arange(18) >= 16)
    margins = []
    for other, code in (("prize " * 200 + "cash novelty", 0), (" ".join(words(chance, 300)), 1)):
        rows = rows_of(*learned, ("a", "prize meeting cash novelty"), ("a", other))
        codes = np.array([0, 1] * 8 + [code, code])
        margins.append(attempt(Trial(rows, codes, ("ham", "spam"), {}, split, settings)).margins[0])
    assert margins[0].tolist() == margins[1].tolist() != [0, 0]


def test_repeats_are_told_by_their_text_whatever_their_headers():
    chance = random.Random(4)
    text, chinese = words(chance, 100), "本公司有多余的发票可以对外代开，税率优惠，欢迎来电洽谈合作"
    rows = rows_of(
        ("one", " ".join(text)),
        ("two", " ".join(text[2:] + words(chance, 2))),
        ("one", " ".join(text[:50] + words(chance, 50))),
        ("甲", chinese),
        ("乙", chinese + "。"),
        ("only a subject", ""),
        ("only a subject", "", "Bob <bob@example.net>"),
        ("another heading", ""),
    )
    assert repeat_groups(rows).tolist() == [0, 0, 2, 3, 3, 5, 5, 7]
    assert repeat_groups(tokenize([])).tolist() == []


def test_a_campaign_that_drifts_is_one_group():
    text = words(random.Random(5), 700)
    drifting = [("s", " ".join(text[at : at + 200])) for at in range(0, 500, 2)]
    random.Random(5).shuffle(drifting)
    assert not repeat_groups(rows_of(*drifting)).any()


def test_folds_test_each_message_once_and_share_out_each_label(noisy):
    corpus = noisy(["a", "b", "c"], each=20)

    @given(st.integers(2, 20), st.integers(0, 1000))
    def check(folds, seed):
        splits = splits_of(corpus, Method(folds=folds, seed=seed))
        assert sum(split.tested.astype(int) for split in splits).tolist() == [1] * 60
        assert all((split.learned != split.tested).all() for split in splits)
        sizes = [np.bincount(corpus.codes[split.tested], minlength=3) for split in splits]
        assert np.ptp(sizes) <= 1

    check()


def test_hold_out_follows_its_share_and_seed(noisy):
    corpus = noisy(["a", "b"])

    def tested(seed):
        splits = splits_of(corpus, Method("hold-out", share=0.2, repeats=4, seed=seed))
        return [tuple(np.flatnonzero(split.tested)) for split in splits]

    assert tested(1) == tested(1) != tested(2)
    assert list(map(len, set(tested(1)))) == [10] * 4


def test_arrival_order_never_learns_from_the_future(noisy):
    corpus = noisy(["a", "b"])
    dates, splits = np.array(corpus.dates()), splits_of(corpus, Method("arrival", folds=4))
    assert [split.learned.sum() for split in splits] == [10, 20, 30, 40]
    assert all(dates[learned].max() <= dates[tested].min() for learned, tested in splits)
    with pytest.raises(MailglassError, match="no date"):
        splits_of(corpus._replace(dates=lambda: [None] * 50), Method("arrival"))


def test_the_learning_curve_learns_nested_parts_of_the_learned_side(noisy):
    corpus = noisy(["a", "b"])
    split = splits_of(corpus, Method())[0]
    quarter, half = (thinned(corpus, split, share, 0).learned for share in (0.25, 0.5))
    assert (quarter.sum(), half.sum()) == (10, 20)
    assert (quarter <= half).all() and (half <= split.learned).all()
