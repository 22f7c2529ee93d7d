"""What `mailglass evaluate` prints: each result as a record for JSON, and as lines to read."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

import numpy as np

from mailglass.cli.settings import value_text
from mailglass.cli.terminal import aligned
from mailglass.evaluation import ConfusionMatrix, Evaluator, PresetResult, Report, Summary, Sweep
from mailglass.evaluation.splits import OPTIONS
from mailglass.util.formatting import share
from mailglass.util.text import printable

Finding = tuple[dict[str, Any], list[str]]

_MISTAKES_SHOWN = 10
_SUMMARY_TITLES = ("accuracy", "error rate", "unsure", "wrong", "ROC area", "calibration error")


def plain(value: Any) -> Any:
    """JSON has no arrays of numpy's, and no NaN."""
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple | np.ndarray):
        return list(map(plain, value.tolist() if isinstance(value, np.ndarray) else value))
    return None if isinstance(value, float) and not isfinite(value) else value


def of_evaluator(evaluator: Evaluator) -> Finding:
    corpus, method = evaluator.corpus, evaluator.method
    record = {
        "messages": len(corpus.keys),
        "copies": corpus.copies,
        "kept_duplicates": corpus.kept_duplicates,
        "labels": corpus.labels,
        "repeated_messages": corpus.repeats,
        "method": {name: getattr(method, name) for name in ("kind", *OPTIONS[method.kind])},
        "rounds": len(evaluator.splits),
        "settings": corpus.settings.to_dict(),
    }
    lines = [f"{len(corpus.keys):,} messages, {len(corpus.labels)} labels, {method.describe()}."]
    if corpus.copies:
        lines.append(f"Exact copies, left out: {corpus.copies:,}. --keep-duplicates keeps them.")
    if corpus.kept_duplicates:
        lines.append(f"Duplicates, kept, which flatters the result: {corpus.kept_duplicates:,}.")
    if corpus.repeats:
        lines.append(f"Near repeats, kept on the side of their originals: {corpus.repeats:,}.")
    return record, lines


def of_report(report: Report) -> Finding:
    labels = report.labels
    record = {
        **_figures(report.summary),
        "untested": report.untested,
        "verdicts": _confusion(report.verdicts),
        "best": _confusion(report.guesses),
        "roc": dict(zip(labels, (roc._asdict() for roc in report.rocs), strict=True)),
        "histogram": dict(zip(labels, (bars._asdict() for bars in report.histograms), strict=True)),
        "calibration": report.calibration._asdict(),
        "learning": [{"learned": count, **_figures(result)} for count, result in report.learning],
        "mistakes": [_without_key(mistake._asdict()) for mistake in report.mistakes],
    }
    tally = report.verdicts
    matrix = [
        (label, *(f"{count:,}" for count in counts), share(precision), share(recall))
        for label, counts, precision, recall in zip(
            labels, tally.confusion, tally.precision, tally.recall, strict=True
        )
    ]
    lines = [
        *aligned(list(zip(_SUMMARY_TITLES, _cells(report.summary), strict=True))),
        "",
        *aligned([("label, called", *labels, "unsure", "precision", "recall"), *matrix]),
    ]
    if mistakes := report.mistakes[:_MISTAKES_SHOWN]:
        lines += ["", f"Most confident mistakes ({len(mistakes)} of {len(report.mistakes):,}):"]
        lines += [
            printable(
                f"  {m.label} as {m.best} ({share(m.probability)})  {m.path}  {m.subject}".rstrip()
            )
            for m in mistakes
        ]
    return record, lines


def of_comparison(preset_results: Sequence[PresetResult]) -> Finding:
    record = {
        preset_result.name: {
            **_figures(preset_result.summary),
            "verdicts": _confusion(preset_result.verdicts),
        }
        for preset_result in preset_results
    }
    rows = [
        (preset_result.name, *_cells(preset_result.summary)) for preset_result in preset_results
    ]
    return {"compared": record}, aligned([("settings", *_SUMMARY_TITLES), *rows])


def of_sweep(sweep: Sweep) -> Finding:
    tried = list(zip(sweep.values, sweep.summaries, sweep.intervals, strict=True))
    best, at_best, _ = tried[sweep.best]
    record = {
        "setting": sweep.setting,
        "sweep": [
            {"value": value, **_figures(summary), "interval": interval}
            for value, summary, interval in tried
        ],
        "best_value": best,
        "clear_gain": sweep.is_clear,
        "start": {"value": sweep.start, **_figures(sweep.at_start)},
    }
    rows = [
        (value_text(value), *_cells(summary), " to ".join(map(share, interval)))
        for value, summary, interval in tried
    ]
    verdict = (
        f"Best: {sweep.setting}={value_text(best)}, with {share(at_best.accuracy)} against"
        f" {share(sweep.at_start.accuracy)} at {value_text(sweep.start)}."
    )
    if not sweep.improves:
        verdict = f"No value beats {sweep.setting}={value_text(sweep.start)}."
    elif not sweep.is_clear:
        verdict += " On this little mail, that may be chance."
    titles = (sweep.setting, *_SUMMARY_TITLES, "95% interval")
    return record, [*aligned([titles, *rows]), "", verdict]


def _without_key(mistake: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in mistake.items() if name != "key"}


def _figures(summary: Summary) -> dict[str, Any]:
    return {"accuracy": summary.accuracy, **summary._asdict()}


def _confusion(tally: ConfusionMatrix) -> dict[str, Any]:
    return {name: getattr(tally, name) for name in ("confusion", "precision", "recall", "f1")}


def _cells(summary: Summary) -> list[str]:
    names = ("accuracy", "error_rate", "unsure", "wrong", "roc_area", "calibration_error")
    return [share(getattr(summary, name)) for name in names]
