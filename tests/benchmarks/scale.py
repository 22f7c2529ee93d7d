"""Measures speed and memory: python -m tests.benchmarks.scale CORPUS... --scratch FOLDER

A corpus is a folder whose index.tsv has a line `spam<TAB>path` or `ham<TAB>path` for each message.
The mailboxes derived from them stay in the scratch folder for the next run. The window needs a
display, and the baselines need bogofilter.
"""

import argparse
import tempfile
from itertools import pairwise
from pathlib import Path

from tests.benchmarks import mailboxes, scale_raw_mail
from tests.benchmarks.scale_figures import HEADING, Figure
from tests.benchmarks.scale_trials import TRIALS, Trials

ROWS = ("raw", *TRIALS, "growth")
MAX_GROWTH = 1.2  # times the growth of the mail


def growth(small, large):
    times = large.size // small.size
    for what, unit, measure in (
        ("reading time", "s", lambda trials: trials.tour["import"]),
        ("disk", "MB", lambda trials: trials.disk),
    ):
        title = f"{times} times the mail: {what}"
        yield Figure(title, large.name, measure(large), unit, measure(small), MAX_GROWTH * times)


def figures(options, profiles):
    if "raw" in options.rows:
        yield from scale_raw_mail.figures(options.corpora, profiles)
    for form in options.forms:
        measured = []
        for size in sorted(options.sizes):
            root = mailboxes.build(options.corpora, size, form, options.scratch / f"{form}-{size}")
            measured.append(Trials(root, size, form, profiles))
            for row in TRIALS:
                if row in options.rows:
                    yield from getattr(measured[-1], row)()
        if "growth" in options.rows:
            for small, large in pairwise(measured):
                yield from growth(small, large)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS")
    parser.add_argument("--scratch", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    parser.add_argument("--sizes", nargs="+", type=int, default=[1000, 100_000, 1_000_000])
    parser.add_argument("--forms", nargs="+", choices=["mbox", "files"], default=["mbox", "files"])
    options = parser.parse_args()
    options.scratch = options.scratch.resolve()
    options.scratch.mkdir(parents=True, exist_ok=True)
    print(HEADING)
    with tempfile.TemporaryDirectory(dir=options.scratch) as profiles:
        for figure in figures(options, Path(profiles)):
            print(figure, flush=True)


if __name__ == "__main__":
    main()
