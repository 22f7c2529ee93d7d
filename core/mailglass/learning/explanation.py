"""One message's verdict, word by word."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mailglass.learning.classification import Classification, classify
from mailglass.learning.correspondents import Correspondents
from mailglass.model import Model, ScoreBreakdown
from mailglass.model.verdicts import cutoffs
from mailglass.pipeline.intake import MessageSummary, Piece, Problem, readable
from mailglass.reading import Message
from mailglass.reading.evidence import BODY, SUBJECT
from mailglass.reading.links import ShownLink, shown_links
from mailglass.reading.senders import MailWarning, Origin, Proof, check_sender, origin_of
from mailglass.sources import Place, fetch_many
from mailglass.tokens import Evidence, Rows, evidence_of, occurrences, tokenize
from mailglass.tokens.vocabulary import locate
from mailglass.util.csr import starts_of
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import Phrase

if TYPE_CHECKING:
    from numpy.typing import NDArray

MAX_DECISIVE_WORDS = 100


class WordEvidence(NamedTuple):
    word: str
    log_p: dict[str, float]  # label to log P(word | label)
    weight: float
    contribution: float  # weight × (log_p[first] − log_p[second])


@dataclass
class Explanation(Classification):
    """A verdict and why: score = base + the words' contributions."""

    base: float
    words: list[WordEvidence]  # strongest first
    decisive_words: list[str]  # without them the model's verdict would change
    unsure_band: tuple[float, float] | None  # in score; known only with two labels
    labels: tuple[str, ...]  # all that the model knows
    shortage: Phrase | None
    key: int
    message: Message
    links: list[ShownLink]
    body_marks: NDArray[np.intp]  # start, end and place in `words`, in the order of the text
    subject_marks: NDArray[np.intp]
    warnings: list[MailWarning]  # the gravest first
    verified: bool  # the receiving server confirmed the sender's domain, and nothing is amiss
    first_message: bool = False  # from its address, in the window
    label: str | None = None  # the user's own, in the window
    overridden: frozenset[str] = frozenset()  # words with an override, in the window
    doubtful: bool = False  # the user's other labels contradict `label`


class Analysis(NamedTuple):
    """All of an explanation that does not depend on the model."""

    path: str
    key: int
    message: Message
    links: list[ShownLink]
    row: Rows
    spellings: dict[int, str]
    places: NDArray[np.int64]  # id, field, start and end of every word
    origin: Origin
    warnings: list[MailWarning]  # those that need nothing learned

    @property
    def summary(self) -> MessageSummary:
        return self.path, self.message.subject, self.message.sender, self.message.date


def analyse(path: str, key: int, message: Message, evidence: Evidence) -> Analysis:
    words = occurrences(evidence)
    places = np.array([(w.id, w.field, w.start, w.end) for w in words], np.int64).reshape(-1, 4)
    spellings = {word.id: word.word for word in words}
    links = list(shown_links(message))
    row, check = tokenize([evidence]), check_sender(message)
    origin = origin_of(message, check)
    return Analysis(path, key, message, links, row, spellings, places, origin, check.warnings)


def analyses_in(batch: Iterable[Piece]) -> tuple[list[Analysis], list[Problem]]:
    problems: list[Problem] = []
    return [
        analyse(found.place.path, message.key, message, evidence_of(message))
        for found, message in readable(batch, problems, for_display=True)
    ], problems


def analyse_at(place: Place) -> Analysis:
    analyses, problems = analyses_in(fetch_many([place]))
    if problems:
        raise UnreadableMail(problems[0][1])
    return analyses[0]


def explain(
    model: Model,
    rules: Mapping[str, str],
    known: Correspondents,
    mail: Analysis,
    against: str | None = None,
) -> Explanation:
    (classification,) = classify(
        model, rules, lambda _: known, [mail.summary], [mail.origin], mail.row
    )
    warnings = known.warnings(mail.origin, mail.warnings)
    breakdown = model.contributions(mail.row, against)
    order = np.argsort(-np.abs(breakdown.contributions), kind="stable")
    columns = breakdown.words, breakdown.log_p, breakdown.weights, breakdown.contributions
    words = [
        WordEvidence(mail.spellings[word], dict(zip(model.labels, log_p, strict=True)), *numbers)
        for word, log_p, *numbers in zip(*(c[order].tolist() for c in columns), strict=True)
    ]
    positions, counted = locate(breakdown.words, mail.places[:, 0].astype(np.uint64))
    marks = np.column_stack([mail.places[counted, 2:], order.argsort()[positions[counted]]])
    fields = mail.places[counted, 1]
    own = model.contributions(mail.row) if against else breakdown
    decisive = [] if classification.held else _decisive_words(model, mail.row, own)
    return Explanation(
        **vars(replace(classification, compared=breakdown.compared, score=breakdown.score)),
        base=breakdown.base,
        words=words,
        decisive_words=[mail.spellings[word] for word in decisive],
        unsure_band=_unsure_band(model, breakdown),
        labels=model.labels,
        shortage=model.shortage,
        key=mail.key,
        message=mail.message,
        links=mail.links,
        body_marks=marks[fields == BODY],
        subject_marks=marks[fields == SUBJECT],
        warnings=warnings,
        verified=mail.origin.proof is Proof.VERIFIED and not warnings,
    )


def _decisive_words(model: Model, row: Rows, breakdown: ScoreBreakdown) -> list[int]:
    """Take away the strongest words in favour, one more each time, and score what is left.

    Subtracting contributions would not do, since a shorter message is scaled differently.
    """
    if model.shortage:
        return []
    favour = breakdown.contributions * (1 if breakdown.score >= 0 else -1)
    strongest = np.argsort(-favour, kind="stable")[: min(MAX_DECISIVE_WORDS, (favour > 0).sum())]
    taken = breakdown.words[strongest]
    turn = np.full(len(row.words), len(taken))
    turn[row.words.searchsorted(taken)] = np.arange(len(taken))
    kept = turn >= np.arange(len(taken) + 1)[:, None]
    entries = np.nonzero(kept)[1]
    shortened = Rows(
        row.words,
        starts_of(kept.sum(axis=1)),
        row.columns[entries],
        row.counts[entries],
        row.places[entries],
    )
    verdicts = model.predict(shortened).verdict
    decisive: list[int] = taken[: np.argmax(verdicts != verdicts[0])].tolist()
    return decisive


def _unsure_band(model: Model, breakdown: ScoreBreakdown) -> tuple[float, float] | None:
    if len(model.labels) != 2 or model.shortage or not model.settings.unsure_band:
        return None
    needed = np.maximum(cutoffs(model.labels, model.settings), 0.5)
    first, second = np.log(needed / (1 - needed))[list(map(model.labels.index, breakdown.compared))]
    return -float(second), float(first)
