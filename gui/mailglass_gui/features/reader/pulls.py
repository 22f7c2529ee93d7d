"""How a word's pull is coloured and put into words, alike in the text, the bars and the table."""

from PySide6.QtGui import QColor

from mailglass.session import Explanation, WordEvidence
from mailglass_gui.base import theme
from mailglass_gui.base.figures import log_p_name, log_p_text, signed
from mailglass_gui.base.i18n import tr, tr_label

FAINTEST_TINT, MAX_TINT = 0.06, 0.45  # text keeps its contrast on both


def favoured(explanation: Explanation, pull: float) -> str:
    return explanation.compared[0 if pull >= 0 else 1]


def ink(explanation: Explanation, pull: float) -> QColor:
    return theme.colors().orange if _is_orange(explanation, pull) else theme.colors().blue


def fill(explanation: Explanation, pull: float) -> QColor:
    colors = theme.colors()
    return colors.orange_fill if _is_orange(explanation, pull) else colors.blue_fill


def tint(explanation: Explanation, word: WordEvidence) -> QColor:
    if not word.contribution:
        return theme.colors().base
    strength = abs(word.contribution / explanation.words[0].contribution)
    share = FAINTEST_TINT + (MAX_TINT - FAINTEST_TINT) * strength**1.5
    return theme.blend(fill(explanation, word.contribution), theme.colors().base, share)


def describe(explanation: Explanation, word: WordEvidence) -> str:
    """Describe a word's pull in plain words, then give the arithmetic."""
    if not word.contribution:
        lines = [tr("“{word}” pulls neither way.", word=word.word)]
    else:
        label, pull = (
            tr_label(favoured(explanation, word.contribution)),
            signed(word.contribution, 3),
        )
        lines = [
            tr("“{word}” pulls toward {label}: {pull}", word=word.word, label=label, pull=pull)
        ]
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
