"""The command words."""

import sys
from argparse import ArgumentTypeError, Namespace

from mailglass.cli.arguments import Commands, add_command, profile_of
from mailglass.cli.namesakes import mention_namesakes
from mailglass.cli.terminal import aligned, json_line, print_error, use_utf8, write_csv
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import LabelName, phrase
from mailglass.util.progress import Progress

_WORDS_SHOWN = 40


def register(commands: Commands) -> None:
    parser = add_command(commands, "words", "list the words that the filter has learned")
    parser.add_argument("search", nargs="*", metavar="TEXT", help="only words that contain it")
    parser.add_argument("--label", metavar="NAME", help="only words that lean to this label")
    parser.add_argument("--sort", choices=("pull", "messages", "word"), default="pull")
    parser.add_argument(
        "--limit",
        type=_count,
        metavar="N",
        help=f"at most so many words (default: {_WORDS_SHOWN}, or all with --json or --csv)",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON Lines in UTF-8")
    form.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    parser.set_defaults(run=_list_words)


def _count(typed: str) -> int:
    if not typed.isdecimal() or not int(typed):
        raise ArgumentTypeError("it must be a whole number, 1 or more")
    return int(typed)


def _list_words(options: Namespace) -> None:
    from mailglass.store.training_state import read_training_state
    from mailglass.words.sheet import word_columns, word_rows
    from mailglass.words.vocabulary import Vocabulary, WordQuery

    profile = profile_of(options)
    model = profile.model
    mention_namesakes(profile)
    label = None if options.label is None else profile.teacher.label_named(options.label)
    if label is not None and label not in model.labels:
        raise MailglassError(phrase("No mail is labelled {label}.", label=LabelName(label)))
    vocabulary, sort = Vocabulary.of(profile, model, Progress()), options.sort
    found = vocabulary.select(
        WordQuery(" ".join(options.search), label, sort=sort, descending=sort != "word")
    )
    positions = found[: options.limit or (None if options.csv or options.json else _WORDS_SHOWN)]
    if options.csv:
        with profile.store.reading() as db:
            overrides = read_training_state(db).overrides
        rows = word_rows(vocabulary, positions, overrides, Progress())
        write_csv(word_columns(model.labels), rows)
    elif options.json:
        use_utf8()
        for word in map(vocabulary.__getitem__, positions):
            by_label = {
                name: dict(zip(model.labels, getattr(word, name), strict=True))
                for name in ("counts", "log_p")
            }
            sys.stdout.write(json_line(word._asdict() | by_label))
    elif len(positions):
        cells = [
            (f"{pull:.3f}", leaning or "-", str(messages), text)
            for text, leaning, pull, messages, _, _ in map(vocabulary.__getitem__, positions)
        ]
        print(*aligned([("pull", "leans to", "messages", "word"), *cells], left=(1, 3)), sep="\n")
    if not len(found):
        print_error("No word matches." if len(vocabulary) else "No words have been learned yet.")
    elif len(positions) < len(found) and not options.limit:
        print_error(f"These are the first {len(positions)} of {len(found):,} words; see --limit.")
