"""Turning Naive Bayes scores into probabilities that mean what they say."""

import numpy as np
from numpy.typing import NDArray

# A few labels cannot settle these, so they start from what weighted models usually need.
USUAL_SLOPE, SLOPE_PENALTY = 1.25, 10.0
SHIFT_PENALTY = 1.5
# People label what the filter finds hard, and on that alone it looks no better than chance.
MIN_SLOPE = 1.1
# Labels from the review queue are all of that kind. They say nothing of the slope on other mail,
# which came out at 2.2 to 4 on every corpus from about 50 such labels on.
QUEUE_SLOPES, SLOPE_LABELS = (2.5, 3.1), (50, 100)
HARD_MARGIN = 1.5
HARD_SHARES = 0.25, 0.6  # of labels on typical mail, and at least of those from the queue
QUEUE_LABELS = 15, 50  # with fewer, whole kinds of mail are still misjudged
_FIXED = 1e15
_MIN_PLAIN_SLOPE = 1e-3  # a word never pulls against its own probabilities
_STEPS, _SETTLED = 50, 1e-7


def calibrate(
    held_out: NDArray[np.float64], codes: NDArray[np.int16], is_weighted: bool
) -> tuple[float, NDArray[np.float64]]:
    """The slope and the shift of each label that make the held-out scores likeliest."""
    count = len(held_out)
    scores = held_out - held_out.mean(axis=0)
    targets = np.arange(count)[:, None] == codes
    if is_weighted:
        usual, l2_penalty, least = USUAL_SLOPE, SLOPE_PENALTY, MIN_SLOPE
    else:  # such scores have no usual size, so their slope is held only lightly
        usual, l2_penalty, least = 0, 0.1 * (scores**2).mean() + _SETTLED, _MIN_PLAIN_SLOPE
    values = _fit_logistic(scores, targets, usual, l2_penalty)
    if values[-1] < least:
        values = _fit_logistic(scores, targets, least, _FIXED)
    return float(values[-1]), values[:-1]


def queue_likeness(margins: NDArray[np.float64], weights: NDArray[np.float64]) -> float:
    """From 0 to 1: how far the labels went to the hardest mail, judged by their held-out margins.

    Spam and good mail are never that hard to tell apart. A message with labelled copies is no
    witness, as they give its label away.
    """
    singles = margins[weights == 1]
    hard = np.count_nonzero(singles < HARD_MARGIN) / max(len(singles), 1)
    ends = 0, 1
    return float(np.interp(hard, HARD_SHARES, ends) * np.interp(weights.sum(), QUEUE_LABELS, ends))


def typical_slope(slope: float, likeness: float, label_count: float) -> float:
    """Correct a slope for the `queue_likeness` of the labels that it was fitted to."""
    typical = float(np.interp(label_count, SLOPE_LABELS, QUEUE_SLOPES))
    return max(slope, MIN_SLOPE + (typical - MIN_SLOPE) * likeness)


def _fit_logistic(
    scores: NDArray[np.float64], targets: NDArray[np.bool_], slope: float, slope_penalty: float
) -> NDArray[np.float64]:
    """The shifts and then the slope, by logistic regression that is drawn towards 0 and `slope`."""
    usual = np.append(np.zeros(len(scores)), slope)
    l2_penalty = np.append(np.full(len(scores), SHIFT_PENALTY), slope_penalty)

    def assess(values: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        log_odds = values[-1] * scores + values[:-1, None]
        log_odds -= log_odds.max(axis=0)
        odds = np.exp(log_odds)
        total = odds.sum(axis=0)
        loss = np.log(total).sum() - (targets * log_odds).sum()
        return loss + (l2_penalty * (values - usual) ** 2).sum() / 2, odds / total

    values = usual
    loss, chances = assess(values)
    for _ in range(_STEPS):  # Newton's method, halving any step that overshoots
        errors = chances - targets
        gradient = np.append(errors.sum(axis=1), (errors * scores).sum())
        gradient += l2_penalty * (values - usual)
        spread = scores - (chances * scores).sum(axis=0)
        hessian = np.diag(l2_penalty + np.append(chances.sum(axis=1), (chances * spread**2).sum()))
        hessian[:-1, :-1] -= np.einsum("am,bm->ab", chances, chances)
        hessian[-1, :-1] = hessian[:-1, -1] = (chances * spread).sum(axis=1)
        step = np.linalg.solve(hessian, gradient)
        if gradient @ step < _SETTLED:
            break
        while (trial := assess(values - step))[0] > loss:
            step /= 2
        values, (loss, chances) = values - step, trial
    return values
