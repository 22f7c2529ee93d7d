"""The command review: the messages whose labels would help most."""

from __future__ import annotations

import sys
from argparse import ArgumentTypeError, Namespace
from typing import TYPE_CHECKING

from mailglass.cli.arguments import Commands, add_command, add_paths, paths_of, profile_of
from mailglass.cli.mail import line_of, record_of
from mailglass.cli.terminal import json_line, print_error, report, use_utf8
from mailglass.util.errors import UnreadableMail
from mailglass.util.progress import Progress

if TYPE_CHECKING:
    from mailglass.session import Listing, Session


def register(commands: Commands) -> None:
    parser = add_command(commands, "review", "open mail and print what most needs a label")
    parser.add_argument("--json", action="store_true", help="print JSON Lines in UTF-8")
    parser.add_argument(
        "--limit", type=_count, default=20, metavar="N", help="rows to print (default: 20)"
    )
    add_paths(parser, required=False)
    parser.set_defaults(run=_review)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError("must be a whole number, 0 or more")
    return int(text)


def _review(options: Namespace) -> None:
    from mailglass.concurrency.workers import InlineWorker
    from mailglass.session import Query, Session, StandardView

    paths = paths_of(options)
    session = Session(profile_of(options), worker=InlineWorker())
    try:
        for path in paths:
            session.opened.open(path)
        session.load()
        for root in session.snapshot.roots:
            for problem in session.scan(root, Progress()):
                report(*problem)
        snapshot = session.snapshot
        listing = snapshot.select(Query(StandardView.REVIEW))
        _print(session, listing, options)
        if not snapshot.roots:
            print_error("No mail is open in this profile. Name a folder or a mailbox to open.")
        elif snapshot.shortage:
            print_error(str(snapshot.shortage))
        elif not listing:
            print_error("Nothing needs review.")
    finally:
        session.shutdown()


def _print(session: Session, listing: Listing, options: Namespace) -> None:
    from mailglass.learning.classification import classify
    from mailglass.learning.explanation import analyse_at

    if options.json:
        use_utf8()
    snapshot = listing.snapshot
    for index in range(min(options.limit, len(listing))):
        places = [copy.place for copy in session.places(listing.ids_in([(index, index)]))]
        try:
            mail = analyse_at(places[0])
        except UnreadableMail as error:
            report(places[0].path, error.reason)
            continue
        (result,) = classify(
            snapshot.model,
            snapshot.rules,
            lambda _: snapshot.correspondents,
            [mail.summary],
            [mail.origin],
            mail.row,
        )
        more = {"paths": [p.path for p in places], "spot_check": listing.row(index).spot_check}
        sys.stdout.write(json_line(record_of(result) | more) if options.json else line_of(result))
