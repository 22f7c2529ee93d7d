"""Copies of messages, for mail in mailboxes that only their own program may change."""

import os
import re
import time
from collections.abc import Iterator, Sequence

from mailglass.imap.folders import safe_name
from mailglass.moving.files import FreeNames
from mailglass.moving.mailbox import Candidate, Outcome, unwritable
from mailglass.sources import fetch_many
from mailglass.util.errors import MailglassError
from mailglass.util.files import atomic_write
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress
from mailglass.util.text import printable

_FROM_LINE = re.compile(rb"^(?=>*From )", re.MULTILINE)


def export_mbox(candidates: Sequence[Candidate], path: str, progress: Progress) -> Outcome:
    """In the mboxrd dialect, whose escapes can be taken out again exactly."""
    outcome = Outcome()
    separator = f"From MAILER-DAEMON {time.asctime(time.gmtime())}\n".encode()
    if os.path.lexists(path):
        raise MailglassError(
            phrase("{path} exists, and Mailglass never overwrites mail.", path=printable(path))
        )
    try:
        with atomic_write(path, overwrite=False) as mbox:
            for _, raw in _fetched(candidates, outcome, progress):
                ending = b"\n" if raw.endswith(b"\n") else b"\n\n"
                mbox.writelines((separator, _FROM_LINE.sub(b">", raw), ending))
    except OSError as error:
        raise MailglassError(unwritable(path, error)) from error
    return outcome


def export_files(candidates: Sequence[Candidate], directory: str, progress: Progress) -> Outcome:
    """One .eml file for each message, named after its subject."""
    outcome, names = Outcome(), FreeNames()
    try:
        os.makedirs(directory, exist_ok=True)
        for candidate, raw in _fetched(candidates, outcome, progress):
            name = safe_name(candidate.subject.lstrip(",#~") or "message") + ".eml"
            with atomic_write(names.like(os.path.join(directory, name)), overwrite=False) as file:
                file.write(raw)
    except OSError as error:
        raise MailglassError(unwritable(directory, error)) from error
    return outcome


def _fetched(
    candidates: Sequence[Candidate], outcome: Outcome, progress: Progress
) -> Iterator[tuple[Candidate, bytes]]:
    founds = fetch_many(candidate.place for candidate in candidates)
    for at, (found, candidate) in enumerate(zip(founds, candidates, strict=True)):
        progress.report(at, len(candidates))
        if found.problem:
            outcome.leave(candidate, found.problem)
        else:
            yield candidate, found.raw
            outcome.done += 1
