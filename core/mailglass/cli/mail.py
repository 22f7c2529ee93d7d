"""The commands train, classify and explain."""

from __future__ import annotations

import sys
from argparse import Namespace
from itertools import islice
from typing import TYPE_CHECKING, Any

from mailglass.cli.arguments import Commands, add_command, add_paths, paths_of, profile_of
from mailglass.cli.namesakes import mention_namesakes
from mailglass.cli.terminal import json_line, print_error, report, use_utf8, write_csv
from mailglass.util.formatting import utc_text
from mailglass.util.text import printable

if TYPE_CHECKING:
    from mailglass.learning.classification import Classification
    from mailglass.learning.teacher import Step
    from mailglass.profile import Profile
    from mailglass.util.phrases import Phrase

_LINES_AT_ONCE = 64


def register(commands: Commands) -> None:
    parser = add_command(commands, "train", "label messages and learn from them")
    parser.add_argument("--label", required=True, metavar="NAME", help="spam, good or a new name")
    add_paths(parser)
    parser.set_defaults(run=_train)
    for name, purpose, run in (
        ("classify", "print each message's verdict", _classify),
        ("explain", "print each message's verdict and the words behind it", _explain),
    ):
        parser = add_command(commands, name, purpose)
        output = parser.add_mutually_exclusive_group()
        output.add_argument("--json", action="store_true", help="print JSON Lines in UTF-8")
        if run is _classify:
            output.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
        add_paths(parser)
        parser.set_defaults(run=run)


def _train(options: Namespace) -> None:
    from mailglass.learning.examples import examples_under

    paths = paths_of(options)
    under_way = [examples_under(paths, options.label)]
    profile = profile_of(options)

    from mailglass.store.failures import retry_if_restored

    @retry_if_restored
    def train() -> Step:
        return profile.train_on(
            options.label, under_way.pop() if under_way else examples_under(paths, options.label)
        )

    step = train()
    for problem in step.skipped:
        report(*problem)
    print_error(f"{step.description}." if step.messages else "No messages were found.")
    _mention(profile.learner.shortage())
    mention_namesakes(profile)


def _mention(shortage: Phrase | None) -> None:
    if shortage:
        print_error(str(shortage))


def _start(options: Namespace) -> Profile:
    profile = profile_of(options)
    _mention(profile.model.shortage)
    mention_namesakes(profile)
    if options.json:
        use_utf8()
    return profile


def _classify(options: Namespace) -> None:
    from mailglass.pipeline.batches import rows_under

    under_way = rows_under(paths_of(options), report)
    results = _start(options).classify_rows(under_way, report)
    if options.csv:
        from mailglass.learning.spreadsheet import CLASSIFIED_COLUMNS, classified_rows

        write_csv(CLASSIFIED_COLUMNS, classified_rows(results))
        return
    while some := list(islice(results, _LINES_AT_ONCE)):
        lines = map(json_line, list(map(record_of, some))) if options.json else map(line_of, some)
        sys.stdout.write("".join(lines))


def _explain(options: Namespace) -> None:
    from mailglass.cli.explanations import explanation_record, explanation_text

    paths = paths_of(options)
    for result in _start(options).explain(paths, report):
        if options.json:
            sys.stdout.write(json_line(record_of(result) | explanation_record(result)))
        else:
            sys.stdout.write(line_of(result) + explanation_text(result))


def record_of(result: Classification) -> dict[str, Any]:
    date = result.date
    return {
        "path": result.path,
        "subject": result.subject,
        "from": result.sender,
        "address": result.address,
        "date": None if date is None else utc_text(date, "T") + "Z",
        "verdict": result.verdict,
        "best": result.best,
        "compared": result.compared,
        "score": result.score,
        "probability": result.probability,
        "rule": result.rule and result.rule.pattern,
        "skipped_rule": result.skipped_rule and result.skipped_rule.pattern,
        "held": result.held and result.held.keyword,
    }


def line_of(result: Classification) -> str:
    if result.rule:
        confidence = f"rule {result.rule.pattern}"
    else:
        confidence = f"{result.probability:.1%} {result.best}" if result.compared else "-"
    if result.held:
        confidence += f" ({result.held.phrase})"
    return (
        "\t".join(map(printable, (result.verdict, confidence, result.path, result.subject))) + "\n"
    )
