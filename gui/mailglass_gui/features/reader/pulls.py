"""How a word's pull is coloured and put into words, alike in the text, the bars and the table."""

from itertools import islice

import numpy as np
from PySide6.QtGui import QColor

from mailglass.session import Clue, Explanation, WordEvidence
from mailglass_gui.base import theme
from mailglass_gui.base.figures import log_p_name, log_p_text, signed
from mailglass_gui.base.i18n import tr, tr_label, tr_phrase
from mailglass_gui.shell.preferences import Tinting
from mailglass_gui.widgets import plain

FAINTEST_TINT, MAX_TINT = 0.06, 0.38  # text keeps its contrast on both
_TELLING_TINTS, _MIN_TELLING_SHARE, _FAINTEST_TELLING_TINT = 10, 0.2, 0.16


def favoured(explanation: Explanation, pull: float) -> str:
    return explanation.compared[0 if pull >= 0 else 1]


def ink(explanation: Explanation, pull: float) -> QColor:
    return theme.colors().orange if _is_orange(explanation, pull) else theme.colors().blue


def fill(explanation: Explanation, pull: float) -> QColor:
    colors = theme.colors()
    return colors.orange_fill if _is_orange(explanation, pull) else colors.blue_fill


def tint_depths(explanation: Explanation, tinting: Tinting) -> dict[int, float]:
    """For each clue that gets a tint, how deep it is, from FAINTEST_TINT to MAX_TINT."""
    if tinting == "none" or explanation.shortage:
        return {}
    marked = np.union1d(explanation.body_marks[:, 2], explanation.subject_marks[:, 2]).tolist()
    clues, faintest = explanation.clues, FAINTEST_TINT
    if tinting == "telling":
        marked = list(islice((at for at in marked if clues[at].is_telling), _TELLING_TINTS))
        faintest = _FAINTEST_TELLING_TINT
    strengths = {at: abs(clues[at].contribution) for at in marked if clues[at].contribution}
    strongest = max(strengths.values(), default=0)
    return {
        at: faintest + (MAX_TINT - faintest) * (strength / strongest) ** 1.5
        for at, strength in strengths.items()
        if tinting == "all" or strength >= _MIN_TELLING_SHARE * strongest
    }


def tint(explanation: Explanation, clue: int, depth: float) -> QColor:
    color = fill(explanation, explanation.clues[clue].contribution)
    return theme.blend(color, theme.colors().base, depth)


def name_of(clue: Clue) -> str:
    return plain.in_reading_order(clue.name if isinstance(clue.name, str) else tr_phrase(clue.name))


def main_term(explanation: Explanation, clue: Clue) -> int:
    """The plain word if it counts, or else the clue's strongest term."""
    return next((at for at in clue.terms if explanation.words[at].word == clue.name), clue.terms[0])


def describe_pull(explanation: Explanation, name: str, pull: float, digits: int = 2) -> str:
    if not pull:
        return tr("“{word}” pulls neither way.", word=name)
    label = tr_label(favoured(explanation, pull))
    return tr(
        "“{word}” pulls toward {label}: {pull}", word=name, label=label, pull=signed(pull, digits)
    )


def describe_clue(explanation: Explanation, clue: Clue) -> str:
    lines = [describe_pull(explanation, name_of(clue), clue.contribution)]
    if any(explanation.words[at].word in explanation.overridden for at in clue.terms):
        lines.append(tr("You have set this word's pull yourself."))
    if len(clue.terms) > 1:
        lines.append(
            tr("That is the sum of {count} entries under All words.", count=len(clue.terms))
        )
    return "\n".join(lines)


def describe(explanation: Explanation, word: WordEvidence) -> str:
    """Describe a word's pull in plain words, then give the arithmetic."""
    lines = [describe_pull(explanation, word.word, word.contribution, 3)]
    if word.word in explanation.overridden:
        lines.append(tr("You have set this word's pull yourself."))
    for label in explanation.compared:
        lines.append(f"{log_p_name(label)} = {log_p_text(word.log_p[label])}")
    lines.append(tr("Pull = their difference × a weight of {weight:.3f}", weight=word.weight))
    return "\n".join(lines)


def _is_orange(explanation: Explanation, pull: float) -> bool:
    """Any two labels get the colour-blind-safe pair. Spam is always orange, Good always blue."""
    first, second = explanation.compared
    return (pull >= 0) == (first != "ham" and second != "spam")
