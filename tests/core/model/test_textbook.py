import math

import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.naive_bayes import BernoulliNB, MultinomialNB

from mailglass.model import PRESETS, fit
from tests.core.model.toy_mail import FOUR, TWO, position, rows_of, topical

TEXTBOOK = PRESETS["textbook"]
STANDARD = TEXTBOOK.changed(textbook_denominator=False)
POSTS = {
    "our cat sleeps on warm stones all day": 0,
    "you useless cat owner go away": 1,
    "we baked bread and soup for our guests": 0,
    "useless fool go eat your cold soup": 1,
    "I walk to town on warm days again": 0,
    "you useless fool nobody likes bread": 1,
}
KINDS = ("normal", "abusive")


@pytest.fixture
def book():
    return fit(rows_of(POSTS), [*POSTS.values()], KINDS, TEXTBOOK.changed(shortest_word=1))


def test_six_posts_give_the_numbers_of_the_book(book):
    assert len(book.words) == 32
    assert book.counts.sum(axis=0).tolist() == [24, 19]
    assert book.log_p[position(book, "useless")] == pytest.approx(
        [-3.25809654, -1.65822808], abs=5e-9
    )


def test_the_textbook_always_decides_and_ignores_unseen_words(book):
    verdicts = book.predict(rows_of(["Useless zebra, useless!", "warm day"]))
    assert book.shortage is None
    assert verdicts.verdict.tolist() == [1, 0]
    assert verdicts.score[0] == pytest.approx(math.log((4 / 21) / (1 / 26)))


def test_the_textbook_uses_the_plain_prior_and_words_longer_than_two():
    model = fit(rows_of(["go far", "go far", "go far", "we win"]), [0, 0, 0, 1], TWO, TEXTBOOK)
    assert len(model.words) == 2
    assert model.predict(rows_of(["go we"])).score[0] == pytest.approx(math.log(1 / 3))


def matrix(rows, words):
    counts = csr_array((rows.counts.astype(float), rows.columns, rows.starts))
    return counts[:, np.flatnonzero(np.isin(rows.words, words))]


@pytest.mark.parametrize("labels", [TWO, FOUR])
@pytest.mark.parametrize("smoothing", [1.0, 0.1])
@pytest.mark.parametrize("kind", ["set", "bag", "tfidf", "bernoulli"])
def test_standard_smoothing_agrees_with_scikit_learn(kind, smoothing, labels):
    texts, codes = topical(90, labels)
    rows = rows_of([*texts, ""])
    choice = {"distribution" if kind == "bernoulli" else "counting": kind}
    settings = STANDARD.changed(smoothing=smoothing, **choice)
    model = fit(rows.take(range(61)), codes[:61], labels, settings)
    values = matrix(rows, model.words)
    if kind == "set":
        values = values.sign()
    elif kind == "tfidf":
        values = TfidfTransformer().fit(values[:61]).transform(values)
    oracle = (BernoulliNB if kind == "bernoulli" else MultinomialNB)(alpha=smoothing)
    oracle.fit(values[:61], codes[:61])
    joint = oracle.predict_joint_log_proba(values).T
    assert np.abs(model.log_p - oracle.feature_log_prob_.T).max() < 1e-9
    assert np.abs(model.log_odds(rows) - (joint - joint[0])).max() < 1e-9
    expected = oracle.predict_proba(values).max(axis=1)
    assert np.abs(model.predict(rows).probability - expected).max() < 1e-9


@pytest.mark.parametrize("labels", [TWO, FOUR])
@pytest.mark.parametrize("counting", ["set", "bag"])
def test_held_out_scores_are_those_of_a_model_without_the_message(counting, labels):
    texts, codes = topical(40, labels)
    rows, settings = rows_of(texts), TEXTBOOK.changed(counting=counting)
    model = fit(rows, codes, labels, settings)
    for left_out in (0, 7, 39):
        others = np.delete(np.arange(40), left_out)
        without = fit(rows.take(others), codes[others], labels, settings)
        expected = without.log_odds(rows.take([left_out]))[:, 0] - without.bias + model.bias
        found = model.held_out_odds[:, left_out]
        assert found - found[0] == pytest.approx(expected - expected[0], abs=1e-4)
