"""Dividing labelled mail into what is learned and what is tested."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.evaluation.corpus import Corpus
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase, phrase

OPTIONS = {
    "k-fold": ("folds", "repeats", "seed"),
    "hold-out": ("share", "repeats", "seed"),
    "arrival": ("folds",),
}
LIMITS: dict[str, tuple[float, float]] = {
    "folds": (2, 100),
    "share": (0.01, 0.9),
    "repeats": (1, 10_000),
    "seed": (0, 1_000_000_000),
}
MIN_PER_LABEL = 2  # one to learn and one to test
_MAX_CELLS = 100_000_000  # messages × labels × rounds: the scores that may have to be kept


class Method(NamedTuple):
    kind: str = "k-fold"
    folds: int = 5  # in arrival order: how many parts are tested
    share: float = 0.2  # held out
    repeats: int = 1  # not in arrival order, which has no chance in it
    seed: int = 0

    def rounds(self) -> int:
        each = 1 if self.kind == "hold-out" else self.folds
        return each * (1 if self.kind == "arrival" else self.repeats)

    def describe(self) -> Phrase:
        if self.kind == "arrival":
            return phrase("arrival order, {folds} parts tested", folds=self.folds)
        if self.kind == "hold-out":
            percent = round(100 * self.share)
            if self.repeats == 1:
                return phrase("{percent}% held out", percent=percent)
            return phrase("{percent}% held out, {n} times", percent=percent, n=self.repeats)
        if self.repeats == 1:
            return phrase("{folds} folds", folds=self.folds)
        return phrase("{folds} folds, {n} times", folds=self.folds, n=self.repeats)


class Split(NamedTuple):
    """No group of repeats is on both sides."""

    learned: NDArray[np.bool_]
    tested: NDArray[np.bool_]


def splits_of(corpus: Corpus, method: Method) -> list[Split]:
    _check(corpus, method)
    made = _in_order(corpus, method) if method.kind == "arrival" else _at_random(corpus, method)
    splits = [split for split in made if split.learned.any() and split.tested.any()]
    if not splits:
        raise MailglassError(
            phrase("This method leaves no mail to test. Label more, or test a larger share.")
        )
    return splits


def thinned(corpus: Corpus, split: Split, share: float, seed: int) -> Split:
    """With part of the learned mail. For one seed, a larger share contains a smaller one."""
    learned = np.flatnonzero(split.learned)
    places = _places(corpus.codes[learned], np.arange(len(learned)), np.random.default_rng(seed))
    fewer = split.learned.copy()
    fewer[learned[places > max(share, places.min())]] = False
    return Split(fewer, split.tested)


def _check(corpus: Corpus, method: Method) -> None:
    for name, (low, high) in LIMITS.items():
        if not low <= getattr(method, name) <= high:
            raise MailglassError(
                phrase(
                    "{name} must be a number from {low} to {high}.", name=name, low=low, high=high
                )
            )
    least = MIN_PER_LABEL
    if np.count_nonzero(np.bincount(corpus.codes) >= least) < 2:
        raise MailglassError(
            phrase(
                "Label at least {least} messages each with two labels, such as spam and good.",
                least=least,
            )
        )
    distinct = np.unique(np.stack([corpus.codes, corpus.groups]), axis=1)[0]
    if np.count_nonzero(np.bincount(distinct) >= least) < 2:
        raise MailglassError(
            phrase("The labelled messages are nearly all alike. Label some that differ.")
        )
    most = _MAX_CELLS // (len(corpus.keys) * len(corpus.labels))
    if method.rounds() > max(most, Method().rounds()):
        raise MailglassError(
            phrase(
                "With this much mail a test can have {most} rounds. Use fewer folds or repeats.",
                most=max(most, Method().rounds()),
            )
        )


def _at_random(corpus: Corpus, method: Method) -> Iterator[Split]:
    chance = np.random.default_rng(method.seed)
    for _ in range(method.repeats):
        places = _places(corpus.codes, corpus.groups, chance)
        if method.kind == "hold-out":
            yield Split(places >= method.share, places < method.share)
        else:
            folds = (places * method.folds).astype(np.intp)
            yield from (Split(folds != fold, folds == fold) for fold in range(method.folds))


def _places(
    codes: NDArray[np.intp], groups: NDArray[np.intp], chance: np.random.Generator
) -> NDArray[np.float64]:
    """From 0 up to 1: the same for a group's messages, and evenly spread for each label's."""
    sizes = np.bincount(groups, minlength=len(groups))  # a group is known by its first message
    order = chance.permutation(np.flatnonzero(sizes))
    order = order[codes[order].argsort(kind="stable")]
    totals, label = np.bincount(codes[order], sizes[order]), codes[order]
    middles = sizes[order].cumsum() - sizes[order] / 2 - (totals.cumsum() - totals)[label]
    places = np.zeros(len(groups))
    # Each label starts anywhere, or small labels would all land in the same folds.
    places[order] = (middles / totals[label] + chance.random(len(totals))[label]) % 1
    return places[groups]


def _in_order(corpus: Corpus, method: Method) -> Iterator[Split]:
    """Each batch is tested after all earlier ones are learned, less its repeats of those."""
    dates = np.array(corpus.dates(), float)
    dated = np.flatnonzero(~np.isnan(dates))
    if 2 * len(dated) < len(dates):
        raise MailglassError(
            phrase("Most of this mail has no date, so it has no arrival order. Use folds instead.")
        )
    learned = np.zeros(len(dates), bool)
    for batch in np.array_split(dated[dates[dated].argsort(kind="stable")], method.folds + 1):
        arrived = np.zeros(len(dates), bool)
        arrived[batch] = True
        yield Split(learned, arrived & ~np.isin(corpus.groups, corpus.groups[learned]))
        learned = learned | arrived
