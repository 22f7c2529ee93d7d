"""One message's verdict, word by word."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mailglass.classification import classify
from mailglass.errors import Phrase, UnreadableMail
from mailglass.intake import Piece, Problem, readable
from mailglass.model import Model, Weighing
from mailglass.model.verdicts import cutoffs
from mailglass.ragged import starts_of
from mailglass.reading import Message
from mailglass.reading.evidence import BODY, SUBJECT
from mailglass.reading.links import ShownLink, shown_links
from mailglass.rules import Rule
from mailglass.sources import Place, fetch_many
from mailglass.tokens import Evidence, Rows, evidence_of, occurrences, tokenize
from mailglass.tokens.vocabulary import locate

if TYPE_CHECKING:
    from numpy.typing import NDArray

MOST_DECISIVE_WORDS = 100


class WordEvidence(NamedTuple):
    word: str
    log_p: dict[str, float]  # label to log P(word | label)
    weight: float
    contribution: float  # weight × (log_p[first] − log_p[second])


class Explanation(NamedTuple):
    """The fields of a `Classification`, and why: score = base + the words' contributions."""

    path: str
    subject: str
    sender: str
    date: int | None
    verdict: str
    best: str | None
    compared: tuple[str, ...]
    score: float
    probability: float
    rule: Rule | None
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
    label: str | None = None  # the user's own, in the window
    overridden: frozenset[str] = frozenset()  # words with an override, in the window
    doubtful: bool = False  # the user's other labels contradict `label`


class Dissection(NamedTuple):
    """All of an explanation that does not depend on the model."""

    path: str
    key: int
    message: Message
    links: list[ShownLink]
    row: Rows
    spellings: dict[int, str]
    places: NDArray[np.int64]  # id, field, start and end of every word


def dissect(path: str, key: int, message: Message, evidence: Evidence) -> Dissection:
    words = occurrences(evidence)
    places = np.array([(w.id, w.field, w.start, w.end) for w in words], np.int64).reshape(-1, 4)
    spellings = {word.id: word.word for word in words}
    links = list(shown_links(message))
    return Dissection(path, key, message, links, tokenize([evidence]), spellings, places)


def dissections_in(batch: Iterable[Piece]) -> tuple[list[Dissection], list[Problem]]:
    problems: list[Problem] = []
    return [
        dissect(found.place.path, message.key, message, evidence_of(message))
        for found, message in readable(batch, problems, for_display=True)
    ], problems


def dissect_at(place: Place) -> Dissection:
    dissections, problems = dissections_in(fetch_many([place]))
    if problems:
        raise UnreadableMail(problems[0][1])
    return dissections[0]


def explain(
    model: Model, rules: Mapping[str, str], mail: Dissection, against: str | None = None
) -> Explanation:
    message = mail.message
    heading = mail.path, message.subject, message.sender, message.date
    (classification,) = classify(model, rules, [heading], mail.row)
    weighing = model.weigh(mail.row, against)
    order = np.argsort(-np.abs(weighing.contributions), kind="stable")
    columns = weighing.words, weighing.log_p, weighing.weights, weighing.contributions
    words = [
        WordEvidence(mail.spellings[word], dict(zip(model.labels, log_p, strict=True)), *numbers)
        for word, log_p, *numbers in zip(*(c[order].tolist() for c in columns), strict=True)
    ]
    positions, counted = locate(weighing.words, mail.places[:, 0].astype(np.uint64))
    marks = np.column_stack([mail.places[counted, 2:], order.argsort()[positions[counted]]])
    fields = mail.places[counted, 1]
    decisive = _decisive_words(model, mail.row, model.weigh(mail.row) if against else weighing)
    return Explanation(
        **classification._replace(compared=weighing.compared, score=weighing.score)._asdict(),
        base=weighing.base,
        words=words,
        decisive_words=[mail.spellings[word] for word in decisive],
        unsure_band=_unsure_band(model, weighing),
        labels=model.labels,
        shortage=model.shortage,
        key=mail.key,
        message=message,
        links=mail.links,
        body_marks=marks[fields == BODY],
        subject_marks=marks[fields == SUBJECT],
    )


def _decisive_words(model: Model, row: Rows, weighing: Weighing) -> list[int]:
    """Take away the strongest words in favour, one more each time, and score what is left.

    Subtracting contributions would not do, since a shorter message is scaled differently.
    """
    if model.shortage:
        return []
    favour = weighing.contributions * (1 if weighing.score >= 0 else -1)
    strongest = np.argsort(-favour, kind="stable")[: min(MOST_DECISIVE_WORDS, (favour > 0).sum())]
    taken = weighing.words[strongest]
    turn = np.full(len(row.words), len(taken))
    turn[row.words.searchsorted(taken)] = np.arange(len(taken))
    kept = turn >= np.arange(len(taken) + 1)[:, None]
    entries = np.nonzero(kept)[1]
    shortened = Rows(
        row.words, starts_of(kept.sum(axis=1)), row.columns[entries], row.counts[entries]
    )
    verdicts = model.judge(shortened).verdict
    decisive: list[int] = taken[: np.argmax(verdicts != verdicts[0])].tolist()
    return decisive


def _unsure_band(model: Model, weighing: Weighing) -> tuple[float, float] | None:
    if len(model.labels) != 2 or model.shortage or not model.settings.unsure_band:
        return None
    needed = np.maximum(cutoffs(model.labels, model.settings), 0.5)
    first, second = np.log(needed / (1 - needed))[list(map(model.labels.index, weighing.compared))]
    return -float(second), float(first)
