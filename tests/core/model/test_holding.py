"""Mail that scores as spam but is unlike the labelled spam, and labels that come from the queue."""

import numpy as np
import pytest

from mailglass.model import PRESETS, UNSURE, Hold, Model, Override, Settings, fit
from mailglass.model.calibration import QUEUE_SLOPES
from mailglass.model.familiarity import MailSample
from tests.benchmarks.review_simulator import Simulator
from tests.core.model.toy_mail import TWO, kind, rows_of, topical

GOOD, SPAM = 0, 1


def user_with(learned, opened):
    """Each part is texts and their true label."""
    texts = [text for part, _ in learned + opened for text in part]
    codes = np.array([code for part, code in learned + opened for _ in part])
    is_learned = np.arange(len(texts)) < sum(len(part) for part, _ in learned)
    return Simulator(rows_of(texts), codes, is_learned, ~is_learned)


@pytest.fixture
def user():
    """With 30 newsletters last, which share words with spam and none with the labelled good."""
    return user_with(
        [(kind("work", 200), GOOD), (kind("offer", 200), SPAM)],
        [(kind("work", 150, 1), GOOD), (kind("offer", 150, 1), SPAM), (newsletters(30), GOOD)],
    )


def newsletters(count, seed=0):
    return kind("news", count, seed, borrows="offer")


def test_a_kind_without_a_label_is_held_and_asked_about_first(user):
    assert (user.verdicts.probability[-30:] > 0.99).all() and user.verdicts.best[-30:].all()
    assert (user.verdicts.verdict[-30:] == UNSURE).all()
    assert (user.verdicts.held[-30:] == Hold.UNLIKE_LABELLED_SPAM).all()
    assert user.shown_as_spam(user.is_open & (user.codes == SPAM)) > 0.95
    assert user.queue()[0][0] >= len(user.codes) - 30
    assert user.model.predict(rows_of(newsletters(5, seed=1))).held.all()


@pytest.mark.parametrize("truth", [GOOD, SPAM])
def test_a_few_labels_settle_the_kind_either_way(user, truth):
    user.codes[-30:] = truth
    user.press_until(15)
    assert abs(user.shown_as_spam(slice(-30, None)) - truth) <= 0.1


def test_the_sample_moves_no_score_and_survives_saving(user):
    alone = user.model.compared_with(MailSample.of(user.keys[:0], rows_of([])), np.zeros(0, bool))
    assert alone.predict(user.rows).score.tolist() == user.verdicts.score.tolist()
    restored = Model.from_arrays(user.model.to_arrays()).predict(user.rows)
    assert restored.held.tolist() == user.verdicts.held.tolist()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"settings": Settings(counting="bag")},
        {"overrides": {"novel": Override("spam", 3), "offer1x": Override(None)}},
    ],
)
def test_after_junk_and_five_good_a_lone_stranger_is_held(options):
    rows = rows_of(kind("work", 5) + kind("offer", 200))
    model = fit(rows, np.arange(205) >= 5, TWO, **options)
    assert SPAM not in model.predict(rows_of(newsletters(20) + kind("family", 20))).verdict
    assert model.predict(rows_of(newsletters(20))).held.any()
    assert (model.predict(rows_of(kind("offer", 100, 1))).verdict == SPAM).mean() > 0.5


def test_words_that_the_settings_leave_out_make_nothing_unfamiliar():
    rows = rows_of(kind("work", 200) + kind("offer", 200))
    unseen = rows_of(kind("offer", 100, 1))
    model = fit(rows, np.arange(400) >= 200, TWO, Settings(keep_at_most=30))
    model = model.compared_with(MailSample.of(np.arange(100), unseen), np.ones(100, bool))
    assert (model.predict(unseen).verdict == SPAM).mean() > 0.9


def test_without_an_unsure_band_nothing_is_held():
    rows = rows_of(kind("work", 5) + kind("offer", 200))
    model = fit(rows, np.arange(205) >= 5, TWO, PRESETS["textbook"])
    assert UNSURE not in model.predict(rows_of(newsletters(20))).verdict


def test_a_dozen_labels_in_a_large_mailbox_give_few_spam_verdicts():
    texts, codes = topical(1000, on_topic=0.5)
    user = Simulator(rows_of(texts), codes, np.arange(1000) < 12, np.ones(1000, bool))
    assert (user.verdicts.held == Hold.FEW_LABELS).any()
    assert user.shown_as_spam(codes == GOOD) == 0


def test_confidence_stays_right_after_labels_from_the_queue():
    texts, codes = topical(1500, on_topic=0.45)
    rows, everything = rows_of(texts), np.ones(1500, bool)
    user = Simulator(rows, codes, ~everything, everything)
    user.press_until(80)
    at_random = Simulator(rows, codes, np.arange(1500) < 300, everything)
    assert at_random.model.slope < 2 < user.model.slope <= max(QUEUE_SLOPES)
    unseen = user.undecided
    right = (user.verdicts.best == codes)[unseen].mean()
    assert abs(user.verdicts.probability[unseen].mean() - right) < 0.03
    assert abs(user.readiness().caught - user.shown_as_spam(codes == SPAM)) < 0.2


def test_spot_checks_are_few_and_run_out(user):
    checks = [g[0] for g in user.queue() if user.verdicts.verdict[g[0]] != UNSURE]
    assert 5 <= len(checks) <= 30 and set(user.verdicts.verdict[checks]) == {GOOD, SPAM}
    assert not user.readiness().is_settled
    user.press_until(200)
    assert user.pressed < 80 and not user.queue()
    assert user.readiness().is_settled and user.readiness().caught > 0.95


def test_automatic_moving_is_earned_by_the_labels_that_it_asks_for():
    user = user_with(
        [(kind("work", 5), GOOD), (kind("offer", 200), SPAM)],
        [(kind("work", 150, 1), GOOD), (kind("offer", 150, 1), SPAM), (newsletters(30), GOOD)],
    )
    before = user.readiness()
    assert (before.has_earned_moving, before.good_needed, before.spam_needed) == (False, 25, 0)
    assert 25 <= len(before.to_label) <= 50
    user.earn_moving()
    assert user.readiness().has_earned_moving and user.pressed < 70
    assert user.shown_as_spam(user.codes == GOOD) == 0


def test_copies_of_one_message_do_not_earn_automatic_moving():
    user = user_with([(kind("work", 1) * 50, GOOD), (kind("offer", 50), SPAM)], [])
    assert user.readiness().good_needed == 29 and not user.readiness().has_earned_moving


@pytest.mark.parametrize("waiting", [30, 60, 300])
def test_about_ten_confirmations_earn_automatic_moving(waiting):
    learned = [(kind("work", 100), GOOD), (kind("offer", 100), SPAM)]
    user = user_with(learned, [(kind("offer", waiting, 1), SPAM), (kind("work", 300, 1), GOOD)])
    user.earn_moving()
    assert 3 <= user.pressed <= 20 and user.readiness().has_earned_moving


def test_a_failed_check_asks_for_more_even_if_held_out_it_only_leans_to_spam():
    learned = [(kind("work", 100), GOOD), (kind("offer", 100), SPAM)]
    user = user_with(learned, [(kind("offer", 300, 1), SPAM), (kind("work", 300, 1), GOOD)])
    user.earn_moving()
    user.keys[0] = 0  # a good message that is in every draw
    odds = user.model.held_out_odds.copy()
    odds[:, user.keys[user._learned] == 0] = [[0], [1]]
    user.model = user.model._replace(held_out_odds=odds)
    assert not user.readiness().has_earned_moving


def foreign(name, count, seed=0, borrows=None):
    """As `kind`, in a language that shares no word with it."""
    return [text.replace("x", "y") for text in kind(name, count, seed, borrows)]


def test_without_open_mail_a_language_that_only_spam_has_labels_in_is_held():
    rows = rows_of(kind("work", 300) + kind("offer", 150) + foreign("offer", 150))
    model = fit(rows, np.arange(600) >= 300, TWO)
    lenient = model._replace(familiarity=model.familiarity._replace(min_known=np.zeros(1)))
    verdicts = lenient.predict(rows_of(foreign("family", 50)))
    assert (verdicts.probability > 0.94).all() and verdicts.best.all()
    assert (verdicts.held == Hold.UNLIKE_LABELLED_SPAM).all()
    assert (model.predict(rows_of(foreign("offer", 100, 1))).verdict == SPAM).mean() > 0.9


def test_the_open_mail_holds_good_mail_that_scores_as_spam_by_chance():
    texts, codes = topical(3000, on_topic=0.3)
    user = Simulator(rows_of(texts), codes, np.zeros(3000, bool), np.ones(3000, bool))
    user.press_until(60)
    unasked = user.model.second_opinion._replace(min_support=np.zeros(1))
    alone = user.model._replace(second_opinion=unasked).predict(user.rows)
    called, held = alone.verdict == SPAM, user.verdicts.held == Hold.FEW_LABELS
    assert held[called & (codes == GOOD)].mean() > 2 * held[called & (codes == SPAM)].mean() > 0
    restored = Model.from_arrays(user.model.to_arrays()).predict(user.rows)
    assert restored.held.tolist() == user.verdicts.held.tolist()
