"""What could come next in a search that is being typed."""

from __future__ import annotations

from collections import Counter
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from mailglass.model.verdicts import HAM, SPAM
from mailglass.session.search.filters import FILTERS, folded, folder_paths
from mailglass.session.search.syntax import OPERATORS, split_terms
from mailglass.util.phrases import Count, LabelName, Phrase, phrase

if TYPE_CHECKING:
    from mailglass.session.snapshot import Snapshot

_MAX_HINTS = 20
_MIN_TYPED = 2  # letters of an operator, so that few ordinary words bring up hints
_WITHOUT_OPERATOR = {
    '"…"': phrase("These whole words, in this order"),
    "-…": phrase("Leave out mail that has this"),
}


class Hint(NamedTuple):
    term: str
    meaning: Phrase
    completed: str  # the typed text, once the hint is taken


def search_hints(snapshot: Snapshot, typed: str) -> list[Hint]:
    """Hints for the term at the end of the text. An empty text gets the whole language."""
    terms = list(split_terms(typed))
    if not terms:
        starts = {f"{name}:": meaning for name, meaning in OPERATORS.items()} | _WITHOUT_OPERATOR
        return [Hint(term, meaning, term.partition("…")[0]) for term, meaning in starts.items()]
    last = terms[-1]
    before, begun = typed[: last.start + last.is_negated], folded(last.value)
    if last.end < len(typed) or last.is_closed:
        return []
    if not last.operator:
        return [
            Hint(f"{name}:", meaning, f"{before}{name}:")
            for name, meaning in OPERATORS.items()
            if name.startswith(begun) and len(begun) >= _MIN_TYPED and not last.is_quoted
        ]
    hints = []
    for value, meaning in _values(snapshot, last.operator).items():
        if f"/{begun}" in f"/{folded(value)}" and '"' not in value:
            term = f'{last.operator}:"{value}"' if " " in value else f"{last.operator}:{value}"
            hints.append(Hint(term, meaning, f"{before}{term} "))
    is_complete = [folded(hint.term) for hint in hints] == [f"{last.operator}:{begun}"]
    return [] if is_complete else hints[:_MAX_HINTS]


def _values(snapshot: Snapshot, operator: str) -> dict[str, Phrase]:
    if operator == "in":
        namesakes = Counter(folded(folder.name) for folder in snapshot.folders)
        return {
            folder.name if namesakes[folded(folder.name)] == 1 else path: phrase(
                "Messages: {count}", count=Count(folder.count)
            )
            for folder, path in folder_paths(snapshot).items()
        }
    if operator in ("date", "before", "after"):
        today = str(date.today())
        return {today[:4]: phrase("A year"), today[:7]: phrase("A month"), today: phrase("A day")}
    if operator == "label":
        return {
            "good" if name == HAM else name: phrase(
                "You labelled it {label}.", label=LabelName(name)
            )
            for name in snapshot.names
        }
    values = {name: known.meaning for name, known in FILTERS.get(operator, {}).items()}
    for name in snapshot.names if operator == "is" else ():
        if name not in (SPAM, HAM) and folded(name) not in values:
            values[name] = phrase("{name} by your label, a rule or the filter", name=name)
    return values
