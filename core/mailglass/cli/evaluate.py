"""The command evaluate."""

from __future__ import annotations

import sys
from argparse import BooleanOptionalAction, Namespace
from typing import TYPE_CHECKING, Any

from mailglass.cli.arguments import Commands, add_command, profile_of
from mailglass.cli.settings import (
    add_setting_options,
    apply_settings,
    chosen_settings,
    setting_named,
    value_of,
)
from mailglass.cli.terminal import json_line, print_error, report, use_utf8, write_csv
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase

if TYPE_CHECKING:
    from mailglass.evaluation import Method

_METHODS = ("k-fold", "hold-out", "arrival")
_EXPERIMENTS = ("spam", "chinese-news")


def register(commands: Commands) -> None:
    parser = add_command(commands, "evaluate", "test the filter on labelled mail it has not seen")
    add = parser.add_argument
    add(
        "folder",
        nargs="?",
        metavar="FOLDER",
        help="has a subfolder for each label, and is tested in place of the profile's labels",
    )
    add(
        "--experiment",
        choices=_EXPERIMENTS,
        help="repeat one of the textbook's experiments on FOLDER; other options change its parts",
    )
    add(
        "--keep-duplicates",
        action=BooleanOptionalAction,
        help="count every copy in FOLDER, and let it be tested after its original was learned",
    )
    add("--method", choices=_METHODS, help="how to divide the mail (default: k-fold)")
    add("--folds", type=int, metavar="N", help="folds, or parts in arrival order (default: 5)")
    add("--share", type=float, help="the part that hold-out tests (default: 0.2)")
    add("--repeats", type=int, metavar="N", help="times to shuffle and test (default: 1)")
    add("--seed", type=int, metavar="N", help="of the shuffle (default: 0)")
    add_setting_options(parser)
    study = parser.add_mutually_exclusive_group().add_argument
    study("--compare", action="store_true", help="test the presets side by side")
    study(
        "--sweep",
        metavar="NAME[=VALUES]",
        help="try values of one setting: FROM:TO, FROM:TO:HOW_MANY or a list with commas",
    )
    add("--apply", action="store_true", help="keep the sweep's best value in the profile")
    output = parser.add_mutually_exclusive_group().add_argument
    output("--json", action="store_true", help="print one JSON object in UTF-8")
    output("--csv", action="store_true", help="print CSV for a spreadsheet")
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from mailglass.cli import findings
    from mailglass.evaluation import EXPERIMENTS, Evaluator, Experiment, corpus_of_profile, sheets

    experiment = EXPERIMENTS.get(options.experiment, Experiment())
    method = _method(options, experiment.method)
    if options.folder is None and (options.experiment or options.keep_duplicates):
        raise MailglassError(phrase("--experiment and --keep-duplicates need a folder."))
    if options.keep_duplicates is not None:
        experiment = experiment._replace(keep_duplicates=options.keep_duplicates)
    if options.apply and (options.folder is not None or not options.sweep):
        raise MailglassError(phrase("--apply needs --sweep, on the profile's own labels."))
    setting = options.sweep or (not options.compare and experiment.swept)
    swept = _swept(setting) if setting else None
    if options.folder is None:
        corpus = corpus_of_profile(profile_of(options))
    else:
        corpus = experiment.corpus(options.folder, report)
    evaluator = Evaluator(
        corpus._replace(settings=chosen_settings(options, corpus.settings)), method
    )
    if swept:
        sweep = evaluator.sweep(*swept)
        sheet, (record, lines) = sheets.of_sweep(sweep), findings.of_sweep(sweep)
    elif options.compare:
        preset_results = evaluator.compare()
        sheet, (record, lines) = (
            sheets.of_comparison(preset_results),
            findings.of_comparison(preset_results),
        )
    else:
        result = evaluator.report()
        sheet, (record, lines) = sheets.of_report(result), findings.of_report(result)
    setup, opening = findings.of_evaluator(evaluator)
    if options.csv:
        write_csv(*sheet)
    elif options.json:
        use_utf8()
        sys.stdout.write(json_line(findings.plain(setup | record)))
    else:
        print(*opening, "", *lines, sep="\n")
    if swept and options.apply:
        if sweep.improves:
            best = {sweep.setting: sweep.values[sweep.best]}
            apply_settings(profile_of(options), evaluator.corpus.settings.changed(**best))
        else:
            print_error("The settings stay as they are.")


def _method(options: Namespace, usual: Method) -> Method:
    from mailglass.evaluation.splits import LIMITS, OPTIONS

    kind = options.method or usual.kind
    given = {name: value for name in LIMITS if (value := getattr(options, name)) is not None}
    for name in given:
        if name not in OPTIONS[kind]:
            raise MailglassError(
                phrase("--{name} does not go with --method {kind}.", name=name, kind=kind)
            )
    return usual._replace(kind=kind, **given)


def _swept(typed: str) -> tuple[str, list[Any]]:
    from mailglass.evaluation.studies import DEFAULT_STEPS, sweep_values

    name, _, values = typed.partition("=")
    name = setting_named(name)
    if not values:
        return name, sweep_values(name)
    if ":" not in values:
        return name, [value_of(name, value) for value in values.split(",")]
    low, high, steps, *_ = *values.split(":", 2), str(DEFAULT_STEPS)
    span = value_of(name, low), value_of(name, high)
    return name, sweep_values(name, span, int(steps) if steps.isdecimal() else 0)
