"""A score written as a short sum that adds up as printed: the parts, their clues and the base."""

import math
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from mailglass.session import Explanation, MessagePart, Part
from mailglass_gui.base.i18n import tr, tr_count, tr_phrase
from mailglass_gui.features.reader import pulls

CLUES_SHOWN = 5


class Kind(Enum):
    PART = auto()
    CLUE = auto()
    REST = auto()  # a part's weaker clues together
    BASE = auto()
    TOTAL = auto()


class Term(NamedTuple):
    kind: Kind
    name: str
    value: float
    description: str
    part: MessagePart | None = None
    clue: int = -1
    children: Sequence["Term"] = ()


def terms_of(explanation: Explanation, shown: Mapping[MessagePart, int], chosen: int) -> list[Term]:
    """The parts, the base and the total. The chosen clue is always among its part's children."""
    total = round(explanation.score, 2)
    values = [*(part.contribution for part in explanation.parts), explanation.base]
    *sums, base = _rounded_to_add_up(values, total)
    terms = []
    for part, value in zip(explanation.parts, sums, strict=True):
        name = tr_phrase(part.name.phrase)
        children = _clue_terms(explanation, part, value, shown.get(part.name, CLUES_SHOWN), chosen)
        description = pulls.describe_pull(explanation, name, value)
        terms.append(Term(Kind.PART, name, value, description, part.name, children=children))
    start = tr("Where every message starts, before any of its words count.")
    return [
        *terms,
        Term(Kind.BASE, tr("Starting point"), base, start),
        Term(Kind.TOTAL, tr("Total"), total, tr("The score: all of the above together.")),
    ]


def _clue_terms(
    explanation: Explanation, part: Part, total: float, count: int, chosen: int
) -> list[Term]:
    places = part.clues[: count + 1] if len(part.clues) <= count + 1 else part.clues[:count]
    if chosen in part.clues and chosen not in places:
        places.append(chosen)
    clues = [explanation.clues[at] for at in places]
    values = [clue.contribution for clue in clues]
    if others := len(part.clues) - len(places):
        # Taking up the rounding here leaves each clue with the figure of its tooltip.
        values = [round(value, 2) for value in values]
    else:
        values = _rounded_to_add_up(values, total)
    terms = [
        Term(Kind.CLUE, pulls.name_of(c), value, pulls.describe_clue(explanation, c), part.name, at)
        for c, value, at in zip(clues, values, places, strict=True)
    ]
    if others:
        name = tr_count("{count} weaker one…", "{count} weaker ones…", others)
        advice = tr("The weaker ones together. Click to see more of them.")
        terms.append(Term(Kind.REST, name, round(total - sum(values), 2), advice, part.name))
    return terms


def _rounded_to_add_up(values: Sequence[float], total: float) -> list[float]:
    """Round all down to hundredths, then raise those that lost most until the total is met."""
    hundredths = [math.floor(value * 100) for value in values]
    by_loss = sorted(range(len(values)), key=lambda n: hundredths[n] - values[n] * 100)
    for n in by_loss[: max(0, round(total * 100) - sum(hundredths))]:
        hundredths[n] += 1
    return [n / 100 for n in hundredths]
