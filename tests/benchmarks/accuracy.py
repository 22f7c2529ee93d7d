"""Measures the model on labelled corpora: python -m tests.benchmarks.accuracy FOLDER...

A folder's index.tsv has a line `label<TAB>path` for each message, in arrival order. If it also has
index-train.tsv, those are learned and the rest tested. bogofilter is measured if it is installed.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean

from tests.benchmarks import accuracy_trials as trials
from tests.benchmarks.accuracy_filters import Corpus
from tests.benchmarks.mailboxes import read_corpora

SPAM_TRIALS = {
    "arrival": trials.arrival_order,
    "calibration": trials.calibration,
    "review": trials.review,
    "flipped": trials.flipped_labels,
    "padding": trials.padding,
}
MIN_TO_REPLAY = 500


def measure(folder, chosen):
    """(trial, row, figures) for the trials that suit the corpus."""
    mail = read_corpora([folder])
    split = folder / "index-train.tsv"
    lines = set(split.read_text("utf-8").splitlines()) if split.exists() else ()
    learned = {folder / line.partition("\t")[2] for line in lines}
    corpus = Corpus(sorted(mail, key=lambda entry: entry[1] not in learned))
    if learned or corpus.labels != ("ham", "spam"):
        runs = {"categories": trials.categories(corpus, len(learned))}
    elif len(corpus) < MIN_TO_REPLAY:
        runs = {"textbook": trials.textbook_splits(corpus)}
    else:
        runs = {name: SPAM_TRIALS[name](corpus) for name in chosen}
    return ((trial, *result) for trial, results in runs.items() for result in results)


def with_spam_share(mail, share):
    """As much of the mail as can have that share of spam."""
    spam, good = ([entry for entry in mail if entry[0] == label] for label in ("spam", "ham"))
    size = min(len(spam) / share, len(good) / (1 - share))
    return spam[: round(size * share)] + good[: round(size * (1 - share))]


def measure_mixed(folders):
    """All folders as one mailbox, and then with the last nearly all spam and the rest good."""
    *others, last = (read_corpora([folder]) for folder in folders)
    lopsided = [entry for mail in others for entry in with_spam_share(mail, 0.1)]
    mixtures = {"mixed": read_corpora(folders), "lopsided": lopsided + with_spam_share(last, 0.95)}
    for trial, mail in mixtures.items():
        corpus = Corpus(mail)
        results = [*trials.halves(corpus), *trials.calibration(corpus)]
        yield from ((trial, *result) for result in results)


def show(trial, row, figures):
    shown = "; ".join(f"{name} {value:.4g}" for name, value in figures.items())
    print(f"  {trial:12}{row:24}{shown}", flush=True)


def summarise(results):
    ours, theirs = results["arrival", "Recommended"], results["arrival", "bogofilter"]
    if theirs:
        errors = [[max(f["ranking error %"], 1e-4) for f in side] for side in (ours, theirs)]
        ratios = [our / their for our, their in zip(*errors, strict=True)]
        mean, worst = geometric_mean(ratios), max(ratios)
        print(f"ranking error: {mean:.3f} of bogofilter's, and at worst {worst:.2f}")
        for name in ("good called spam", "missed or unsure"):
            our, their = (sum(figures[name] for figures in side) for side in (ours, theirs))
            print(f"{name}: {our}, bogofilter {their}")
    if reviews := results["review", "100 labels"]:
        ratio = geometric_mean(max(figures["ratio"], 1e-4) for figures in reviews)
        print(f"the queue leaves {ratio:.3f} of the errors of random labels")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--only", action="append", choices=SPAM_TRIALS, help="of the spam trials")
    parser.add_argument("--mix", action="store_true", help="treat the folders as one mailbox")
    arguments = parser.parse_args()
    if arguments.mix:
        for result in measure_mixed(arguments.folders):
            show(*result)
        return
    results = defaultdict(list)
    for folder in arguments.folders:
        print(folder.name)
        for trial, row, figures in measure(folder, arguments.only or SPAM_TRIALS):
            results[trial, row].append(figures)
            show(trial, row, figures)
    summarise(results)


if __name__ == "__main__":
    main()
