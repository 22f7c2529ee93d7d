import numpy as np
import pytest

from mailglass.model import Settings, fit
from mailglass.tokens import tokenize
from tests.core.model.toy_mail import TWO, kind, topical
from tests.core.tokens.words import evidence

USUAL = " ".join(f"fact{number}=usual" for number in range(12))
TEXTS, CODES = topical(600)
UNSEEN, _ = topical(100, seed=1)


def rows(texts, deliveries):
    return tokenize([evidence(t, delivery=d) for t, d in zip(texts, deliveries, strict=True)])


def shift(model, delivery):
    """What these delivery words add to the score of unseen mail."""
    with_, without = (rows(UNSEEN, [words] * len(UNSEEN)) for words in (delivery, ""))
    return np.mean(model.predict(with_).score - model.predict(without).score)


def covered(shares):
    return np.random.default_rng(0).random(len(CODES)) < np.take(shares, CODES)


@pytest.mark.parametrize("shares", [(1, 0.01), (0.01, 1), (1, 0.3), (0.3, 1), (0.1, 0.6)])
def test_headers_that_all_mail_has_favour_no_label_however_much_was_stored_without(shares):
    model = fit(rows(TEXTS, np.where(covered(shares), USUAL, "")), CODES, TWO)
    assert abs(shift(model, USUAL)) < 0.3


@pytest.mark.parametrize(
    "settings",
    [Settings(), Settings(weighting=False), Settings(distribution="bernoulli")],
)
@pytest.mark.parametrize("shares", [(1, 0), (0, 1)])
def test_they_count_for_nothing_while_a_label_has_none(settings, shares):
    model = fit(rows(TEXTS, np.where(covered(shares), USUAL, "")), CODES, TWO, settings)
    assert shift(model, USUAL) == pytest.approx(0, abs=1e-9)


def test_a_telling_header_is_learned_from_the_mail_that_has_it():
    telling = np.take(["proof=verified", "proof=forged"], CODES)
    model = fit(rows(TEXTS, np.where(covered((1, 0.3)), telling, "")), CODES, TWO)
    assert shift(model, "proof=forged") > 0.5 and shift(model, "proof=verified") < -0.5


def test_familiar_headers_do_not_make_a_new_kind_of_mail_familiar():
    learned = kind("work", 400) + kind("pills", 400)
    codes, strangers = np.arange(800) // 400, kind("club", 50)
    many = " ".join(f"fact{number}=odd" for number in range(100))
    model = fit(rows(learned, np.where(codes, many, USUAL)), codes, TWO)
    verdicts = model.predict(rows(strangers, [many] * 50))
    assert (verdicts.best == 1).all() and verdicts.held.all()


def test_good_words_sway_less_at_the_end_of_a_long_text():
    model = fit(rows(kind("work", 50) + kind("pills", 50), [""] * 100), np.arange(100) // 50, TWO)
    pitch, padding = " ".join(kind("pills", 4, seed=1)), " ".join(kind("work", 4, seed=1))
    padded = rows([f"{pitch} {padding}"], [""])
    breakdown = model.contributions(padded)
    assert breakdown.score > 1
    assert breakdown.weights.min() < 0.75 * breakdown.weights.max()
    assert breakdown.base + breakdown.contributions.sum() == pytest.approx(breakdown.score)
