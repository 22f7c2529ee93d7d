"""The accuracy benchmark's experiments. Each returns named figures for one corpus."""

import shutil
from functools import partial
from itertools import pairwise

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import RepeatedStratifiedKFold, ShuffleSplit

from mailglass.model import PRESETS, UNSURE, fit
from mailglass.model.model import MIN_MESSAGES
from mailglass.model.review import doubtful_labels, review_queue
from mailglass.tokens import Rows
from tests.benchmarks import accuracy_filters as filters
from tests.benchmarks.accuracy_filters import HAM, SPAM, concatenate, rows_of

TEXTBOOK = PRESETS["textbook"]
MODELS = {
    "Recommended": filters.mailglass,
    "Textbook": partial(filters.mailglass, settings=TEXTBOOK),
    "scikit-learn": filters.scikit_learn,
}


def _run(tool, corpus, splits):
    truth = np.concatenate([corpus.codes[tested] for _, tested in splits])
    return concatenate(tool(corpus, splits)), truth


def _can_judge(codes):
    return np.bincount(codes, minlength=2).min() >= MIN_MESSAGES


def _calibration_error(calls, truth):
    """The gap between confidence and accuracy, over ten bins of equal width, in percent."""
    bins = np.minimum(calls.probability * 10, 9).astype(int)
    gaps = np.bincount(bins, calls.probability - (calls.best == truth))
    return 100 * np.abs(gaps).sum() / len(truth)


def _honesty(calls, truth):
    near_90 = np.abs(calls.probability - 0.9) <= 0.05
    return {
        "calibration error %": _calibration_error(calls, truth),
        "right when 85-95% sure %": 100 * np.mean((calls.best == truth)[near_90]),
    }


def arrival_order(corpus):
    """Each batch is classified and then learned. Batches double up to a twentieth of the mail."""
    cuts = [50]
    while cuts[-1] < len(corpus):
        cuts.append(min(len(corpus), cuts[-1] + min(cuts[-1], len(corpus) // 20)))
    cuts = [cut for cut in cuts if _can_judge(corpus.codes[:cut])]
    splits = [(np.arange(start), np.arange(start, end)) for start, end in pairwise(cuts)]
    return _compare(corpus, splits)


def halves(corpus):
    """Every other message is learned, and the rest are classified."""
    return _compare(corpus, [(np.arange(0, len(corpus), 2), np.arange(1, len(corpus), 2))])


def _compare(corpus, splits):
    tools = MODELS | ({"bogofilter": filters.bogofilter} if shutil.which("bogofilter") else {})
    for name, tool in tools.items():
        calls, truth = _run(tool, corpus, splits)
        missed = (truth == SPAM) & (calls.verdict == HAM)
        figures = {
            "ranking error %": 100 * (1 - roc_auc_score(truth, calls.score)),
            "good called spam": int(np.sum((truth == HAM) & (calls.verdict == SPAM))),
            "missed or unsure": int(np.sum(missed | (calls.verdict == UNSURE))),
        }
        yield name, figures | _honesty(calls, truth)


def calibration(corpus):
    """Random labels. Small samples are drawn many times and their verdicts pooled."""
    for size, draws in ((30, 60), (300, 10), (min(10_000, len(corpus) * 3 // 4), 2)):
        shuffles = ShuffleSplit(
            draws, test_size=min(1000, len(corpus) // 4), train_size=size, random_state=0
        )
        splits = [s for s in shuffles.split(corpus.codes) if _can_judge(corpus.codes[s[0]])]
        if splits:
            yield f"{size} labels", _honesty(*_run(filters.mailglass, corpus, splits))


def _errors_left(corpus, unlabelled):
    best = corpus.model(np.flatnonzero(~unlabelled)).predict(corpus.rows).best
    return np.sum((best != corpus.codes)[unlabelled])


def _follow_queue(corpus, unlabelled, count):
    """Label the first message of the queue, and not its near-duplicates, `count` times."""
    for _ in range(count):
        model = corpus.model(np.flatnonzero(~unlabelled))
        verdicts = model.predict(corpus.rows)
        unsure = unlabelled & (verdicts.verdict == UNSURE)
        queue = review_queue(model, [corpus.rows], verdicts, unsure if unsure.any() else unlabelled)
        unlabelled[queue[0][0]] = False
    return unlabelled


def review(corpus):
    """Errors in the rest of the mail after 100 labels. Each run starts with one random label."""
    ranks = [np.random.default_rng(seed).permutation(len(corpus)) for seed in range(20)]
    random = np.mean([_errors_left(corpus, rank >= 100) for rank in ranks])
    queue = np.mean([_errors_left(corpus, _follow_queue(corpus, r >= 1, 99)) for r in ranks[:5]])
    yield "100 labels", {"random": random, "queue": queue, "ratio": queue / random}


def flipped_labels(corpus):
    flipped = np.random.default_rng(0).permutation(len(corpus))[: len(corpus) // 50]
    codes = corpus.codes.copy()
    codes[flipped] = 1 - codes[flipped]
    suspects = doubtful_labels(fit(corpus.rows, codes, corpus.labels))[: len(corpus) // 25]
    yield "2% flipped", {"found in the top 4% %": 100 * np.isin(flipped, suspects).mean()}


def padding(corpus):
    """Half the mail is learned. Its other spam gets a passage of the user's other good mail."""
    chance = np.random.default_rng(0)
    learned, unseen = np.array_split(chance.permutation(len(corpus)), 2)
    model = corpus.model(learned)
    spam, good = (
        [corpus.messages[at] for at in unseen if corpus.codes[at] == c] for c in (SPAM, HAM)
    )
    words = [word for message in good for word in message.text.split()]

    def padded(message, size):
        start = chance.integers(len(words) - size)
        return message._replace(text=" ".join([message.text, *words[start : start + size]]))

    def shares(verdicts):
        return {
            "called spam %": 100 * np.mean(verdicts.verdict == SPAM),
            "called good %": 100 * np.mean(verdicts.verdict == HAM),
        }

    for size in (0, 50, 200):
        rows = rows_of(padded(message, size) for message in spam)
        yield f"{size} words", shares(model.predict(rows))
    known = Rows.join([corpus.rows.take(learned), rows.take(range(20))])
    training = fit(known, np.append(corpus.codes[learned], [SPAM] * 20), corpus.labels)
    yield "200 words, 20 labelled", shares(training.predict(rows.take(range(20, len(rows)))))


def categories(corpus, learned_count):
    """The corpus's own split if it has one, else stratified 5-fold, 20 times."""
    if learned_count:
        splits = [np.split(np.arange(len(corpus)), [learned_count])]
    else:
        folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=20, random_state=0)
        splits = list(folds.split(corpus.codes, corpus.codes))
    for name, tool in MODELS.items():
        calls, truth = _run(tool, corpus, splits)
        figures = {"right %": 100 * np.mean(calls.best == truth)}
        yield name, figures | {"calibration error %": _calibration_error(calls, truth)}


def textbook_splits(corpus):
    """2,000 random splits that test a fifth of the mail."""
    splits = list(ShuffleSplit(2000, test_size=0.2, random_state=0).split(corpus.codes))
    for name, settings in {
        "Textbook, sets": TEXTBOOK,
        "Textbook, bags": TEXTBOOK.changed(counting="bag"),
        "Recommended": None,
    }.items():
        calls, truth = _run(partial(filters.mailglass, settings=settings), corpus, splits)
        yield name, {"errors %": 100 * np.mean(calls.best != truth)}
