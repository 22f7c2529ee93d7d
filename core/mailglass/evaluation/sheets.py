"""Results as a header and rows, for CSV."""

from collections.abc import Sequence

from mailglass.evaluation.measures import Summary
from mailglass.evaluation.report import Report
from mailglass.evaluation.studies import PresetResult, Sweep
from mailglass.util.spreadsheet import Cell

Sheet = tuple[Sequence[str], list[Sequence[Cell]]]

_FIGURES = [name.replace("_", " ") for name in ("accuracy", *Summary._fields)]


def of_report(report: Report) -> Sheet:
    """A row for each label, and one for them all."""
    tally, labels = report.verdicts, report.labels
    called = [f"called {name}" for name in (*labels, "unsure")]
    header = ["label", "tests", "error rate", "precision", "recall", "f1", "roc area", *called]
    errors = (1 - report.guesses.recall).tolist()
    figures = (errors, tally.precision.tolist(), tally.recall.tolist(), tally.f1.tolist())
    rows: list[Sequence[Cell]] = [
        (label, sum(counts), *rates, roc.area, *counts)
        for label, counts, roc, *rates in zip(
            labels, tally.confusion.tolist(), report.rocs, *figures, strict=True
        )
    ]
    whole, totals = report.summary, tally.confusion.sum(axis=0).tolist()
    rows.append(("(all)", whole.tests, whole.error_rate, None, None, None, whole.roc_area, *totals))
    return header, rows


def of_mistakes(report: Report) -> Sheet:
    header = ("subject", "from", "label", "best", "probability", "verdict", "times wrong", "tests")
    return header, [mistake[2:] for mistake in report.mistakes]


def of_comparison(preset_results: Sequence[PresetResult]) -> Sheet:
    return ["settings", *_FIGURES], [
        (e.name, e.summary.accuracy, *e.summary) for e in preset_results
    ]


def of_sweep(sweep: Sweep) -> Sheet:
    tried = zip(sweep.values, sweep.summaries, sweep.intervals, strict=True)
    header = [sweep.setting, *_FIGURES, "accuracy low", "accuracy high"]
    return header, [(value, s.accuracy, *s, *interval) for value, s, interval in tried]
