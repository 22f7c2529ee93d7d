import numpy as np
import pytest

from mailglass.model import UNSURE, Verdicts, fit
from mailglass.model.review import caution_preview, doubtful_labels, review_queue
from tests.core.model.toy_mail import FOUR, TWO, fitted, rows_of, topical

CAMPAIGN = " ".join(f"offer{n}" for n in range(80))


def queue(model, blocks, unlabelled=None):
    verdicts = Verdicts.join([model.predict(block) for block in blocks])
    if unlabelled is None:
        unlabelled = np.ones(len(verdicts.best), bool)
    return [group.tolist() for group in review_queue(model, blocks, verdicts, unlabelled)]


@pytest.mark.parametrize("labelled", [0, 1, 40])
def test_a_campaign_is_one_group_across_blocks(labelled):
    model = fitted(labelled, TWO[:labelled]) if labelled else fit(rows_of([]), [], ())
    others = topical(10, seed=1)[0]
    blocks = [
        rows_of([f"{CAMPAIGN} dear ann", *others[:5]]),
        rows_of([]),
        rows_of([*others[5:], f"{CAMPAIGN} dear bob", f"{CAMPAIGN} dear cy", "", ""]),
    ]
    groups = queue(model, blocks, np.arange(15) != 12)
    assert sorted(map(sorted, groups)) == [[0, 11], *([n] for n in (*range(1, 11), 13, 14))]


def test_a_shared_footer_does_not_make_a_campaign():
    mail = [" ".join(f"{name}{n}" for n in range(60)) + f" {CAMPAIGN}" for name in "abcdef"]
    assert len(queue(fitted(), [rows_of(mail)])) == 6


def test_nothing_unlabelled_is_an_empty_queue():
    assert queue(fitted(), [rows_of(["aw1"])], np.zeros(1, bool)) == []
    assert queue(fitted(), []) == []


def test_with_one_label_unfamiliar_mail_comes_first():
    good = [f"team meeting agenda notes item{n} room{n % 4}" for n in range(30)]
    strange = ["win cash prize lottery", "cash prize claim today"]
    model = fit(rows_of(good[:3]), [0] * 3, ("ham",))
    assert queue(model, [rows_of(strange + good[3:])])[0] in ([0], [1])


def test_mail_near_the_boundary_comes_before_clear_mail():
    model, rows = fitted(), rows_of(topical(600, seed=1)[0])
    verdicts = model.predict(rows)
    leaders = [group[0] for group in queue(model, [rows])]
    assert (verdicts.verdict[leaders[:10]] == UNSURE).all()
    assert (verdicts.verdict[leaders] != UNSURE).any()


@pytest.mark.parametrize("labels", [TWO, FOUR])
def test_wrong_labels_top_the_doubtful_list(labels):
    mail, codes = topical(500, labels, on_topic=0.6)
    wrong = np.arange(3, 500, 51)
    codes[wrong] = (codes[wrong] + 1) % len(labels)
    doubtful = doubtful_labels(fit(rows_of(mail), codes, labels))
    assert np.isin(wrong, doubtful[:20]).mean() >= 0.8


def test_caution_trades_mistakes_for_unsure_verdicts():
    model = fitted(400)
    bold, usual, careful = (caution_preview(model, caution) for caution in (-1, 0, 1))
    assert usual.sum(axis=1).tolist() == [200, 200]
    assert bold[:, UNSURE].sum() < usual[:, UNSURE].sum() < careful[:, UNSURE].sum()
    assert bold[0, 1] > careful[0, 1]
