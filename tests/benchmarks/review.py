"""Simulates labelling from Needs review: python -m tests.benchmarks.review FOLDER...

A folder's index.tsv has a line `label<TAB>path` for each message, labelled spam or ham.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np

from tests.benchmarks.accuracy_filters import HAM, SPAM, Corpus
from tests.benchmarks.mailboxes import read_corpora
from tests.benchmarks.review_simulator import Simulator

KEYS = (12, 25, 50, 100, 200)
# Good messages and spam that are open. A quarter as many again arrive later.
MAILBOXES = {"typical": (2500, 1100), "little spam": (2800, 200), "mostly spam": (300, 1100)}
MAILBOXES["small"] = (250, 150)


def _drawn(chance, among, count):
    return chance.permutation(np.flatnonzero(among))[:count]


def _simulator(rows, codes, learned, opened, later, seed):
    """Also returns where each of its messages is among the rows."""
    chosen = np.concatenate([learned, opened, later]).astype(np.intp)
    chosen = np.random.default_rng(seed).permutation(chosen)
    parts = np.isin(chosen, learned), np.isin(chosen, opened)
    return Simulator(rows.take(chosen), codes[chosen], *parts, seed), chosen


def _figures(user):
    is_spam, verdicts, readiness = user.codes == SPAM, user.verdicts, user.readiness()
    new, unseen = ~user.is_open, ~user.labelled
    bins = np.minimum(verdicts.probability[unseen] * 10, 9).astype(int)
    gaps = np.bincount(bins, (verdicts.probability - (verdicts.best == user.codes))[unseen])
    new_caught = user.shown_as_spam(new & is_spam)
    estimate = np.nan if readiness.caught is None else readiness.caught
    return {
        "caught": user.shown_as_spam(user.is_open & is_spam),
        "good lost": user.shown_as_spam(user.is_open & ~is_spam),
        "calibration error": np.abs(gaps).sum() / unseen.sum(),
        "new spam caught": new_caught,
        "estimate": estimate,
        "estimate off by": abs(estimate - new_caught),
        "settled": readiness.is_settled,
    }


def newcomer(rows, codes, among, sizes, seed):
    """An unsorted mailbox. Yields (row, figures) after each number of keys."""
    chance, opened, later = np.random.default_rng(seed), [], []
    for code, size in zip((HAM, SPAM), sizes, strict=True):
        mail = _drawn(chance, among & (codes == code), size * 5 // 4)
        opened += list(mail[: len(mail) * 4 // 5])
        later += list(mail[len(mail) * 4 // 5 :])
    user, _ = _simulator(rows, codes, [], opened, later, seed)
    settled_at = None
    for keys in KEYS:
        user.press_until(keys)
        yield f"{keys} keys", (figures := _figures(user))
        if settled_at is None and figures["settled"]:
            settled_at = figures["new spam caught"]
    if settled_at is not None:
        user.press_until(user.pressed + 100)
        gain = _figures(user)["new spam caught"] - settled_at
        yield "once settled", {"gain from 100 more keys or all": gain}
    hasty, _ = _simulator(rows, codes, [], opened, later, seed)
    hasty.press_until(25)
    yield "moving earned", _earning(hasty, ~hasty.is_open & (hasty.codes == HAM))


def _earning(user, good):
    user.earn_moving()
    return {"keys / 100": user.pressed / 100, "good lost": user.shown_as_spam(good)}


def unfamiliar(rows, codes, usual, other, sizes, seed):
    """Good mail of one corpus and spam of another are learned. Then the other's good mail comes."""
    chance = np.random.default_rng(seed)
    good = _drawn(chance, usual & (codes == HAM), sizes[0] + 600)
    spam = _drawn(chance, other & (codes == SPAM), sizes[1] + 300)
    strangers = _drawn(chance, other & (codes == HAM), 100)
    learned, alike = np.r_[good[600:], spam[300:]], np.r_[good[:600], spam[:300]]
    alone, chosen = _simulator(rows, codes, learned, [], np.r_[alike, strangers], seed)
    user, chosen = _simulator(rows, codes, learned, np.r_[alike, strangers], [], seed)
    is_strange, is_spam = np.isin(chosen, strangers), np.isin(chosen, spam[:300])

    def figures(user):
        return {
            "new kind lost": user.shown_as_spam(is_strange),
            "caught": user.shown_as_spam(is_spam),
        }

    yield "no folder open", figures(alone)
    yield "0 keys", figures(user)
    user.press_until(10)
    yield "10 keys", figures(user)


def measure(rows, codes, sources, seeds):
    """`sources` numbers each message's corpus. Yields (trial, row, figures)."""
    corpora = [sources == source for source in np.unique(sources)]
    for seed in seeds:
        mailboxes = [(among, sizes) for among in corpora for sizes in MAILBOXES.values()]
        for among, sizes in [*mailboxes, (sources >= 0, MAILBOXES["typical"])]:
            yield from (("newcomer", *r) for r in newcomer(rows, codes, among, sizes, seed))
        for usual, other in zip(corpora[1:] + corpora[:1], corpora, strict=True):
            for name, sizes in (("1,900 labels", (1300, 600)), ("Junk and 5 good", (5, 200))):
                results = unfamiliar(rows, codes, usual, other, sizes, seed)
                yield from ((name, *result) for result in results)


def show(results):
    """Print each figure in percent: the mean over the mailboxes, and the highest."""
    table = defaultdict(list)
    for trial, row, figures in results:
        table[trial, row].append(figures)
    for (trial, row), runs in table.items():
        columns = {name: 100 * np.array([run[name] for run in runs], float) for name in runs[0]}
        known = {name: v[~np.isnan(v)] for name, v in columns.items() if not np.isnan(v).all()}
        cells = (f"{name} {v.mean():.2f} ({v.max():.2f})" for name, v in known.items())
        print(f"{trial}, {row}, {len(runs)} runs:", ", ".join(cells))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--seeds", nargs="+", type=int, default=[0])
    options = parser.parse_args()
    mail = [read_corpora([folder]) for folder in options.folders]
    corpus = Corpus([entry for entries in mail for entry in entries])
    sources = np.arange(len(mail)).repeat([len(entries) for entries in mail])
    show(measure(corpus.rows, corpus.codes, sources, options.seeds))


if __name__ == "__main__":
    main()
