"""A score written as a short sum: some words, the other words together, the base, the total."""

from typing import NamedTuple

from mailglass.explanation import Explanation
from mailglass_gui.i18n import tr, tr_count
from mailglass_gui.reader import pulls

SUMMARY_TERMS = 3
OTHER_WORDS = -2


class Term(NamedTuple):
    name: str
    value: float  # rounded as it is shown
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
        # Taken from the rounded figures, so that the column adds up as it is printed.
        rest = round(total - base - sum(term.value for term in terms), 2)
        name = tr_count("{count} more word", "{count} more words", len(words) - count)
        advice = tr("The weaker words together. Click to list every word.")
        terms.append(Term(name, rest, advice, OTHER_WORDS))
    return [
        *terms,
        Term(tr("Base"), base, tr("Where every message starts, before any of its words count.")),
        Term(tr("Total"), total, tr("The score: the base plus the pull of every word.")),
    ]


def _word_term(explanation: Explanation, index: int) -> Term:
    word = explanation.words[index]
    return Term(word.word, round(word.contribution, 2), pulls.describe(explanation, word), index)
