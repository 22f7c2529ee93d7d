"""Verdicts as the rows of a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence

from mailglass.learning.classification import Classification
from mailglass.util.spreadsheet import Cell, date_cell

VERDICT_COLUMNS = ("verdict", "best", "probability", "from", "subject", "date (UTC)", "path")
CLASSIFIED_COLUMNS = (*VERDICT_COLUMNS, "score", "rule")


def classified_rows(results: Iterable[Classification]) -> Iterator[Sequence[Cell]]:
    for result in results:
        verdict = result.verdict, result.best, result.probability
        summary = result.sender, result.subject, date_cell(result.date), result.path
        yield *verdict, *summary, result.score, result.rule and result.rule.pattern
