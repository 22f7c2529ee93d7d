"""Verdicts for batches of mail."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from mailglass.learning.teacher import UNSURE_NAME
from mailglass.model import Hold, Model
from mailglass.model.rules import Rule, rule_for
from mailglass.pipeline.intake import MessageSummary
from mailglass.reading import sender_parts
from mailglass.tokens import Rows


@dataclass
class Classification:
    path: str
    subject: str
    sender: str
    address: str | None  # the sender's, in lower case
    date: int | None  # seconds since 1970, UTC
    verdict: str  # a label, or "unsure"
    best: str | None  # the likeliest label; None if nothing is labelled
    compared: tuple[str, ...]  # two labels; none if fewer are in use
    score: float  # natural log-odds of the first over the second
    probability: float  # of `best`
    rule: Rule | None  # the rule that gave the verdict
    held: Hold | None  # why it is unsure although it scores as spam


def classify(
    model: Model, rules: Mapping[str, str], headings: Sequence[MessageSummary], rows: Rows
) -> Iterator[Classification]:
    labels, verdicts = model.labels, model.predict(rows)
    verdict_names = (*labels, UNSURE_NAME)
    wanted = ("verdict", "best", "first", "second", "score", "probability", "held")
    columns = (getattr(verdicts, name).tolist() for name in wanted)
    for heading, verdict, best, first, second, score, probability, held in zip(
        headings, *columns, strict=True
    ):
        path, subject, sender, date = heading
        address = sender_parts(sender).address
        rule = rule_for(address, rules) if rules else None
        yield Classification(
            path,
            subject,
            sender,
            address or None,
            date,
            rule.label if rule else verdict_names[verdict],
            labels[best] if labels else None,
            (labels[first], labels[second]) if len(labels) > 1 else (),
            score,
            probability,
            rule,
            None if rule else Hold.of(held),
        )
