"""How far the filter has come on the open mail, and whether it may move spam unasked.

Every array has an entry for each open message. `undecided` marks those without a label or a rule.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.model.model import Model
from mailglass.model.verdicts import SPAM, UNSURE, Hold, Verdicts

SPAM_CHECKS, OTHER_CHECKS = 10, 5
MIN_WORTH_CHECKING = 100  # fewer verdicts are looked over at a glance
MAX_UNCONFIRMED = 2  # or every few new spam messages would take back what was earned
MIN_GOOD, MIN_SPAM = 30, 20  # labels for automatic moving, near-duplicates counted once
MIN_SPAM_TO_ESTIMATE = 20
# More labels add little below these shares.
MAX_UNSURE = 0.05  # of the open mail
MAX_SPAM_UNSURE, MAX_UNFAMILIAR = 0.1, 0.02  # of the spam


class Readiness(NamedTuple):
    caught: float | None  # the estimated share of spam that is called spam; None if unknown
    is_settled: bool  # more labels would add little
    good_needed: int  # labels that automatic moving still lacks
    spam_needed: int
    to_label: tuple[int, ...]  # content keys of the open mail whose labels would earn it

    @property
    def has_earned_moving(self) -> bool:
        return not (self.good_needed or self.spam_needed or self.to_label)


def spot_checks(
    model: Model, verdicts: Verdicts, keys: NDArray[np.int64], undecided: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """A few confident verdicts for the user to confirm."""
    decided = undecided & (verdicts.verdict != UNSURE)
    is_spam = decided & _are_spam(model, verdicts.verdict)
    checks = np.zeros(len(keys), bool)
    for among, count in ((is_spam, SPAM_CHECKS), (decided & ~is_spam, OTHER_CHECKS)):
        if (size := np.count_nonzero(among)) >= MIN_WORTH_CHECKING:
            checks |= among & _drawn(keys, count / size)
    return checks


def readiness_of(
    model: Model,
    labelled_keys: NDArray[np.int64],
    verdicts: Verdicts,
    keys: NDArray[np.int64],
    undecided: NDArray[np.bool_],
) -> Readiness:
    """`labelled_keys` are those of the mail that the model was fitted to."""
    is_spam_label = _are_spam(model, np.arange(len(model.labels)))
    distinct = model.familiarity.distinct
    good_needed = max(0, MIN_GOOD - round(distinct[~is_spam_label].sum()))
    spam_needed = max(0, MIN_SPAM - round(distinct[is_spam_label].sum()))
    leans_spam = _are_spam(model, verdicts.best)
    to_label = [
        _least_certain(verdicts, undecided & ~leans_spam, good_needed),
        _least_certain(verdicts, undecided & leans_spam, spam_needed),
        _unconfirmed(model, labelled_keys, verdicts, keys, undecided),
    ]
    wanted = tuple(dict.fromkeys(keys[np.concatenate(to_label)].tolist()))
    if model.shortage:
        return Readiness(None, False, good_needed, spam_needed, wanted)

    # Unlabelled mail counts by its chance of being spam, and labelled spam as if it were unseen.
    chances = _spam_chances(model, verdicts) * undecided
    labelled = _are_spam(model, model.held_out().verdict[_are_spam(model, model.codes)])
    spam = float(chances.sum()) + len(labelled)
    caught = float(chances[_are_spam(model, verdicts.verdict)].sum() + labelled.sum())
    unsure = undecided & (verdicts.verdict == UNSURE)
    is_settled = bool(
        unsure.sum() <= MAX_UNSURE * len(keys)
        and chances[unsure].sum() <= MAX_SPAM_UNSURE * spam
        and (verdicts.held[unsure] == Hold.UNLIKE_LABELLED_SPAM).sum() <= MAX_UNFAMILIAR * spam
    )
    share = caught / spam if spam >= MIN_SPAM_TO_ESTIMATE else None
    return Readiness(share, is_settled, good_needed, spam_needed, wanted)


def _spam_chances(model: Model, verdicts: Verdicts) -> NDArray[np.float64]:
    is_compared = _are_spam(model, verdicts.first) | _are_spam(model, verdicts.second)
    chances = (1 - verdicts.probability) * is_compared
    np.copyto(chances, verdicts.probability, where=_are_spam(model, verdicts.best))
    chances[(verdicts.held != 0) & (verdicts.held != Hold.FEW_LABELS)] = 0.5  # the score misleads
    return chances


def _unconfirmed(
    model: Model,
    labelled_keys: NDArray[np.int64],
    verdicts: Verdicts,
    keys: NDArray[np.int64],
    undecided: NDArray[np.bool_],
) -> NDArray[np.intp]:
    """The open spot checks of spam verdicts. Each one that failed adds as many again."""
    called = undecided & _are_spam(model, verdicts.verdict)
    # The share must not keep growing as the user's labels leave fewer verdicts.
    share = SPAM_CHECKS / max(int(called.sum()), 4 * SPAM_CHECKS)
    # Held-out odds are flatter than those of open mail, so a wrong verdict may now only lean.
    mistaken = _are_spam(model, model.held_out().best) & ~_are_spam(model, model.codes)
    failures = np.count_nonzero(mistaken & _drawn(labelled_keys, share))
    waiting = np.flatnonzero(called & _drawn(keys, share * (1 + failures)))
    return waiting if len(waiting) > MAX_UNCONFIRMED else waiting[:0]


def _least_certain(verdicts: Verdicts, among: NDArray[np.bool_], count: int) -> NDArray[np.intp]:
    positions = np.flatnonzero(among) if count else np.zeros(0, np.intp)
    return positions[verdicts.probability[positions].argsort(kind="stable")[:count]]


def _drawn(keys: NDArray[np.int64], share: float) -> NDArray[np.bool_]:
    """A fair draw, as keys are hashes. It is the same each time, so labelling uses it up."""
    return keys.view(np.uint64) < share * 2.0**64


def _are_spam(model: Model, codes: NDArray[np.int16] | NDArray[np.intp]) -> NDArray[np.bool_]:
    return np.asarray(codes == (model.labels.index(SPAM) if SPAM in model.labels else -2))
