"""A score written as a short sum: some words, the other words together, the base, the total."""

import math
from typing import NamedTuple

from mailglass.session import Explanation
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.features.reader import pulls

SUMMARY_TERMS = 3
OTHER_WORDS = -2


class Term(NamedTuple):
    name: str
    value: float
    description: str
    word: int = -1  # an index into the explanation's words, OTHER_WORDS, or -1


def terms_of(explanation: Explanation, room: int, chosen: int) -> list[Term]:
    """At most `room` terms, the last being the total. The chosen word is always among them."""
    words = explanation.words
    count = len(words) if len(words) < room - 1 else max(1, room - SUMMARY_TERMS)
    shown = [*range(count - 1), chosen] if chosen >= count else range(count)
    terms = [_word_term(explanation, index) for index in shown]
    base, total = round(explanation.base, 2), round(explanation.score, 2)
    if count < len(words):
        # Taking up the rounding here leaves each word with the figure that the table has.
        terms = [term._replace(value=round(term.value, 2)) for term in terms]
        rest = total - base - sum(term.value for term in terms)
        name = tr_count("{count} more word", "{count} more words", len(words) - count)
        advice = tr("The weaker words together. Click to list every word.")
        terms.append(Term(name, rest, advice, OTHER_WORDS))
    start = tr("Where every message starts, before any of its words count.")
    terms.append(Term(tr("Base"), base, start))
    return [
        *_rounded_to_add_up(terms, total),
        Term(tr("Total"), total, tr("The score: the base plus the pull of every word.")),
    ]


def _word_term(explanation: Explanation, index: int) -> Term:
    word = explanation.words[index]
    return Term(word.word, word.contribution, pulls.describe(explanation, word), index)


def _rounded_to_add_up(terms: list[Term], total: float) -> list[Term]:
    """Round all down to hundredths, then raise those that lost most until the total is met."""
    hundredths = [math.floor(term.value * 100) for term in terms]
    by_loss = sorted(range(len(terms)), key=lambda n: hundredths[n] - terms[n].value * 100)
    for n in by_loss[: round(total * 100) - sum(hundredths)]:
        hundredths[n] += 1
    return [term._replace(value=n / 100) for term, n in zip(terms, hundredths, strict=True)]
