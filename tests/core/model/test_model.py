import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.model import PRESETS, UNSURE, Model, Override, Settings, fit
from mailglass.tokens import Rows, word_ids
from mailglass.util.errors import MailglassError
from tests.core.model.toy_mail import FOUR, TWO, fitted, position, rows_of, topical

WORDS = ["aw1", "bw1", "cw2", "the", "12", "会议", "never"]
texts = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)
any_settings = st.builds(
    Settings,
    counting=st.sampled_from(["set", "bag", "tfidf"]),
    distribution=st.sampled_from(["multinomial", "bernoulli"]),
    smoothing=st.sampled_from([0.0001, 1.0, 1000.0]),
    **dict.fromkeys(
        ["textbook_denominator", "weighting", "calibrated", "header_words", "stop_words"],
        st.booleans(),
    ),
    shortest_word=st.sampled_from([1, 3, 15]),
    keep_at_most=st.integers(0, 3),
    drop_commonest=st.integers(0, 2),
    caution=st.floats(-1, 1),
    own_stop_words=st.lists(st.sampled_from(WORDS), max_size=2).map(tuple),
)
any_overrides = st.dictionaries(
    st.sampled_from(WORDS),
    st.builds(Override, st.sampled_from([None, "a", "b", "gone"]), st.floats(-5, 5)),
    max_size=3,
)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@given(st.lists(texts, max_size=9), st.integers(1, 4), any_settings, any_overrides, texts)
def test_every_model_explains_its_score_exactly(mail, label_count, settings, overrides, text):
    labels = FOUR[: min(label_count, len(mail))]
    codes = np.arange(len(mail)) % label_count
    model = fit(rows_of(mail), codes, labels, settings, overrides)
    row = rows_of([text])
    assert np.isfinite(model.held_out_odds).all()
    assert model.contributions(row).score == model.predict(row).score[0]
    for against in labels[: 4 * (len(labels) > 1)]:
        why = model.contributions(row, against)
        first, second = map(labels.index, why.compared)
        assert against in why.compared
        assert why.base + why.contributions.sum() == pytest.approx(why.score, abs=1e-9)
        pulls = why.log_p[:, first] - why.log_p[:, second]
        assert np.array_equal(why.contributions, why.weights * pulls)


@pytest.mark.parametrize("labels", [TWO, FOUR])
def test_word_probabilities_add_up_to_one(labels):
    assert np.exp(fitted(labels=labels).log_p).sum(axis=0) == pytest.approx(1)


def test_the_order_of_mail_and_of_labels_does_not_matter():
    mail, codes = topical(60)
    rows, order = rows_of(mail), np.random.default_rng(1).permutation(60)
    reordered = fit(rows.take(order), 1 - codes[order], TWO[::-1])
    assert reordered.predict(rows).score == pytest.approx(fitted(60).predict(rows).score, abs=1e-5)


def test_a_message_scores_the_same_in_any_batch():
    model, rows = fitted(), rows_of(["", *topical(1500, seed=1)[0], ""])
    whole = model.predict(rows).score
    for at in (0, 1, 700, 1500, 1501):
        assert model.predict(rows.take([at])).score[0] == whole[at]
    assert len(model.predict(Rows.join([])).score) == 0


def test_a_model_survives_being_stored():
    model = fitted(labels=("a'\n", "垃圾"), settings=Settings(own_stop_words=("aw1",), caution=0.5))
    arrays = {name: array.copy() for name, array in model.to_arrays().items()}
    for array in arrays.values():
        array.flags.writeable = False
    again, rows = Model.from_arrays(arrays), rows_of(topical(20, seed=1)[0])
    assert (again.labels, again.settings) == (model.labels, model.settings)
    assert np.array_equal(again.predict(rows), model.predict(rows))


@pytest.mark.parametrize("count", [0, 1, 2, 9])
def test_too_few_labels_leave_everything_unsure_and_say_why(count):
    mail, codes = topical(count, on_topic=1)
    model = fit(rows_of(mail), codes, TWO[:count])
    assert f"{count // 2} spam and {count - count // 2} good" in str(model.shortage)
    assert (model.predict(rows_of([*mail, "aw1"])).verdict == UNSURE).all()


def test_five_of_each_label_give_verdicts_even_beside_a_new_label():
    mail = ["cheap pills for you"] * 5 + ["the meeting is today"] * 5 + ["your receipt"]
    model = fit(rows_of(mail), [1] * 5 + [0] * 5 + [2], (*TWO, "receipts"))
    assert model.shortage is None
    assert model.predict(rows_of(mail[4:6])).verdict.tolist() == [1, 0]


def test_an_unknown_label_cannot_be_compared():
    with pytest.raises(MailglassError, match="news"):
        fitted().contributions(rows_of(["aw1"]), against="news")


@pytest.mark.parametrize("word", ["aw1", "unseen"])
@pytest.mark.parametrize("pull", [3.0, -2.0])
def test_a_pinned_word_pulls_as_told_and_moves_no_other(word, pull):
    plain, pinned = fitted(), fitted(overrides={word: Override("spam", pull)})
    why = pinned.contributions(rows_of([f"bw1 {word}"]))
    at = why.words.tolist().index(word_ids([word])[0])
    assert why.contributions[at] == pytest.approx(why.weights[at] * pull)
    assert why.weights[at] > 0
    assert (why.log_p < 0).all()
    assert pinned.predict(rows_of(["bw1"])).score == plain.predict(rows_of(["bw1"])).score


def test_an_ignored_word_leaves_the_model():
    assert position(fitted(), "aw1") is not None
    assert position(fitted(overrides={"aw1": Override(None)}), "aw1") is None


@pytest.mark.parametrize("count", [30, 2000])
@pytest.mark.parametrize("settings", [Settings(), PRESETS["textbook"].changed(calibrated=True)])
def test_confidence_matches_how_often_verdicts_are_right(count, settings):
    mail, truth = topical(2000, seed=99)
    unseen, gaps = rows_of(mail), []
    for seed in range(20 if count == 30 else 1):
        mail, codes = topical(count, seed=seed)
        verdicts = fit(rows_of(mail), codes, TWO, settings).predict(unseen)
        gaps.append(verdicts.probability.mean() - np.mean(verdicts.best == truth))
    assert abs(np.mean(gaps)) < 0.05


def test_labelling_only_hard_mail_does_not_flatten_every_score():
    mail, codes = topical(200, on_topic=0)
    clear = ["prize cash winner claim now"] * 5, ["agenda minutes budget draft today"] * 5
    model = fit(rows_of([*mail, *clear[0], *clear[1]]), [*codes, *[1] * 5, *[0] * 5], TWO)
    assert model.predict(rows_of([clear[0][0], clear[1][0]])).verdict.tolist() == [1, 0]


def bilingual(count, seed):
    """Most spam is in one language and most good mail in the other."""
    chance = np.random.default_rng(seed)
    mail, codes = topical(count, seed=seed, on_topic=0.6)
    for at, code in enumerate(codes):
        language = ["en", "zh"][code if chance.random() < 0.85 else 1 - code]
        mail[at] += "".join(f" {language}{n}" for n in chance.choice(160, 150, replace=False))
    return rows_of(mail), codes


def test_words_that_only_mark_a_language_do_not_decide():
    unseen, truth = bilingual(600, seed=1)
    verdicts = fit(*bilingual(1000, seed=0), TWO).predict(unseen)
    assert np.mean(verdicts.best == truth) > 0.97
