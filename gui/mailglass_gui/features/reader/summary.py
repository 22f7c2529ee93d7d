"""A verdict and its reasons in plain words."""

from collections.abc import Sequence
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from mailglass.session import Explanation
from mailglass_gui.base import theme
from mailglass_gui.base.figures import percent
from mailglass_gui.base.i18n import tr, tr_label, tr_phrase
from mailglass_gui.base.icons import icon, label_icon
from mailglass_gui.features.reader import pulls
from mailglass_gui.widgets import Picture, column, keep_narrow, plain, row
from mailglass_gui.widgets.plain import ElidedLabel, PlainLabel

_NAMED_WORDS = 3
_NAMED_DECISIVE_WORDS = 5
_MAX_WORD_LENGTH = 24


class Note(QWidget):
    """A sentence behind an icon, hidden while there is nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self._picture = Picture(16)
        self.label = keep_narrow(PlainLabel(wrap=True))
        first_line = column(
            self._picture, inset=(0, max(0, (self.fontMetrics().height() - 16) // 2), 0, 0)
        )
        first_line.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(row(first_line, self.label, spacing=7))

    def say(self, shape: QIcon, text: str) -> None:
        self._picture.set_icon(shape)
        self.label.setText(text)
        self.setVisible(bool(text))


class Headline(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._picture = Picture(36)
        self.verdict, self.confidence = ElidedLabel(), ElidedLabel(muted=True)
        self.verdict.setFont(theme.scaled_font(self.font(), 1.5, bold=True))
        self.setLayout(row(self._picture, column(self.verdict, self.confidence), spacing=10))
        self._name = "unsure"
        theme.notifier().changed.connect(self._recolor)

    def show_explanation(self, explanation: Explanation) -> None:
        self._name = explanation.verdict
        self._picture.set_icon(label_icon(self._name))
        self.verdict.setText(tr_label(self._name))
        self.confidence.setText(_confidence(explanation))
        self._recolor()

    def _recolor(self) -> None:
        self.verdict.set_ink(theme.label_color(self._name))


class Reasons(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._notes = [Note() for _ in range(6)]
        self.setLayout(column(*self._notes, spacing=5))

    def show_explanation(self, explanation: Explanation) -> None:
        shortage = tr_phrase(explanation.shortage) if explanation.shortage else ""
        for note, (shape, text) in zip(
            self._notes,
            [
                (icon("person", "muted"), _own_label(explanation)),
                (icon("rule", "muted"), _rule(explanation)),
                (icon("info", "muted"), _held(explanation)),
                (icon("info", "muted"), shortage),
                (icon("words", "muted"), "" if shortage else _strongest(explanation)),
                (icon("swap", "muted"), "" if shortage else _decisive(explanation)),
            ],
            strict=True,
        ):
            note.say(shape, text)
        self._notes[-1].setToolTip(plain.tooltip(_listed(explanation.decisive_words)))


def _confidence(explanation: Explanation) -> str:
    if explanation.rule:
        return tr("Decided by your rule")
    if explanation.shortage or not explanation.best:
        return tr("Still learning")
    chance = percent(explanation.probability)
    if explanation.verdict == "unsure":
        return tr("Leans {label}: {chance}", label=tr_label(explanation.best), chance=chance)
    return tr("{chance} sure", chance=chance)


def _own_label(explanation: Explanation) -> str:
    if not explanation.label:
        return ""
    label = tr_label(explanation.label)
    if explanation.verdict == explanation.label and explanation.doubtful:
        return tr("You labelled it {label}. Had you not, the filter would disagree.", label=label)
    if explanation.verdict == explanation.label or explanation.shortage:
        return tr("You labelled it {label}.", label=label)
    return tr("You labelled it {label}, and that stands. Above is the filter's view.", label=label)


def _held(explanation: Explanation) -> str:
    if not explanation.held:
        return ""
    return tr(
        "Its words say Spam, but it is left to you. {why}.", why=tr_phrase(explanation.held.phrase)
    )


def _rule(explanation: Explanation) -> str:
    if explanation.skipped_rule:
        return tr_phrase(explanation.skipped_rule.why_skipped)
    if not explanation.rule:
        return ""
    return tr(
        "Mail from {sender} is always {label}, whatever its words say.",
        sender=plain.shortened(explanation.rule.pattern, 60),
        label=tr_label(explanation.verdict),
    )


def _strongest(explanation: Explanation) -> str:
    if not explanation.words:
        return tr("The filter has seen none of its words in labelled mail.")

    def toward(sign: float, count: int) -> str:
        pulling = (word.word for word in explanation.words if word.contribution * sign > 0)
        return _listed(list(islice(pulling, count)))

    lean = explanation.score or 1
    ahead, behind = toward(lean, _NAMED_WORDS), toward(-lean, 2)
    label = tr_label(pulls.favoured(explanation, lean))
    if not ahead:
        return tr("No word points to {label}: the base outweighs them.", label=label)
    if explanation.verdict == "unsure" and behind:
        return tr(
            "Its words disagree: {words} for {label}, but {others} against.",
            words=toward(lean, 2),
            label=label,
            others=behind,
        )
    return tr("Strongest for {label}: {words}.", label=label, words=ahead)


def _decisive(explanation: Explanation) -> str:
    words = explanation.decisive_words
    if not words or explanation.rule:
        return ""
    if len(words) <= _NAMED_DECISIVE_WORDS:
        return tr("Without {words}, the verdict would change.", words=_listed(words))
    return tr(
        "Without the {count} strongest words for {label}, the verdict would change.",
        count=len(words),
        label=tr_label(pulls.favoured(explanation, explanation.score)),
    )


def _listed(words: Sequence[str]) -> str:
    quoted = [tr("“{word}”", word=plain.shortened(word, _MAX_WORD_LENGTH)) for word in words]
    return tr(", ").join(quoted)
