"""Removing mail from everything in a profile that could hold its text. It cannot be undone."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress

import numpy as np

from mailglass.imap.mirror import is_withheld, withhold
from mailglass.index.opened import OpenedFolders
from mailglass.index.sampling import resample
from mailglass.index.segment_files import sweep
from mailglass.learning.teacher import Step
from mailglass.pipeline.intake import Problem
from mailglass.profile import Profile
from mailglass.reading import content_key
from mailglass.sources import RawMessage, messages_in, walk
from mailglass.store import examples, files, forgotten, kept
from mailglass.store.failures import retry_if_restored
from mailglass.util import cache
from mailglass.util.errors import MailglassError, UnreadableMail
from mailglass.util.files import remove_file
from mailglass.util.phrases import Count, phrase


@retry_if_restored
def forget(profile: Profile, keys: Iterable[int], opened: OpenedFolders | None = None) -> Step:
    distinct = sorted(set(keys))
    with profile.store.writing() as db:
        forgotten.mark_unfinished(profile.directory)
        forgotten.add(db, distinct)
    finish_forgetting(profile, opened)
    if len(distinct) == 1:
        return Step(phrase("Forgot a message"), messages=1)
    return Step(
        phrase("Forgot {count} messages", count=Count(len(distinct))), messages=len(distinct)
    )


@retry_if_restored
def finish_forgetting(profile: Profile, opened: OpenedFolders | None = None) -> None:
    """Clean every place of all forgotten mail, so that it completes a forgetting cut short."""
    with profile.store.writing() as db:  # waits for a forgetting that is being written
        everything, revision = forgotten.keys(db), forgotten.revision(db)
    try:
        opened = opened or OpenedFolders(profile, withhold)
        opened.load()
        opened.follow_forgetting()
        cache.clear(os.path.join(profile.directory, files.CACHE))
        sweep(profile.directory, np.array(everything, np.int64))
        profile.learner.open_mail.erase_files()
        resample(profile.learner.open_mail, opened.catalogue(), opened.is_read, opened.forgotten)
        _withhold_fetched(profile.directory, set(everything))
        kept.remove_forgotten(profile.directory, set(everything))
        forgotten.scrub(profile.store)
        forgotten.mark_finished(profile.store, revision)
    except (MailglassError, OSError) as error:
        raise MailglassError(
            phrase(
                "The labels are removed, but some of the text is still in the profile. Mailglass"
                " finishes forgetting it once this is put right: {reason}",
                reason=error.reason if isinstance(error, MailglassError) else str(error),
            )
        ) from error


def keys_under(paths: Iterable[str]) -> tuple[list[int], list[Problem]]:
    keys: list[int] = []
    problems: list[Problem] = []
    for path in paths:
        for found in _mail_under(path, problems):
            try:
                keys.append(content_key(found.raw))
            except UnreadableMail as error:
                problems.append((found.place.path, error.reason))
    return keys, problems


def checked_keys(profile: Profile, keys: list[int]) -> list[int]:
    """A mistyped key must not pass for a forgotten message."""
    with profile.store.reading() as db:
        if set(keys) - examples.known(db, keys) - set(forgotten.keys(db)):
            raise MailglassError(phrase("A key is not in this profile, so nothing was forgotten."))
    return keys


def stop_forgetting(profile: Profile) -> Step:
    """Forgotten mail that is still in a folder or on a server is listed again, unlabelled."""
    with profile.store.writing() as db:
        count = forgotten.lift(db)
    for folder, _, names in os.walk(os.path.join(profile.directory, files.MIRRORS)):
        for name in filter(is_withheld, names):
            remove_file(os.path.join(folder, name))
    return Step(phrase("Forgotten mail will be read again"), messages=count)


def has_set_aside_stores(profile: Profile) -> bool:
    """Forgetting deletes them, as no one can tell what text a damaged file holds."""
    return bool(forgotten.set_aside_stores(profile.directory))


def _mail_under(path: str, problems: list[Problem]) -> Iterator[RawMessage]:
    for file in walk(path, lambda *problem: problems.append(problem)):
        for found in messages_in(file):
            if found.problem:
                problems.append((found.place.path, found.problem))
            else:
                yield found


def _withhold_fetched(directory: str, keys: set[int]) -> None:
    """Also in accounts that are not open, or not indexed yet."""
    for folder, _, names in os.walk(os.path.join(directory, files.MIRRORS)):
        for path in (os.path.join(folder, name) for name in names if name.endswith(".eml")):
            with suppress(FileNotFoundError, UnreadableMail):
                with open(path, "rb") as file:
                    key = content_key(file.read())
                if key in keys:
                    withhold(path)
