"""The terms that need no look at a message's text: its folder, its date, and `is:` and `has:`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from mailglass.index.entries import NO_FLAGS
from mailglass.index.folders import Folder
from mailglass.index.probing import Probe, probe
from mailglass.index.segment import Segment
from mailglass.index.senders import column
from mailglass.learning.label_names import label_among
from mailglass.model.impersonation import Acquaintances
from mailglass.model.verdicts import HAM, SPAM
from mailglass.reading.senders import Proof
from mailglass.session.search.dates import span_of
from mailglass.session.search.syntax import SearchError, Term
from mailglass.sources import Flags
from mailglass.util.phrases import Phrase, phrase

if TYPE_CHECKING:
    from mailglass.session.snapshot import Snapshot

    Mask = NDArray[np.bool_]
    # A slow test yields a segment's part at a time, so that it can be cancelled.
    Test = Callable[[Snapshot], Mask | Iterator[Mask]]

_MAX_NAMED = 5
_warned: WeakKeyDictionary[Acquaintances, WeakKeyDictionary[Segment, Mask]] = WeakKeyDictionary()


class Filter(NamedTuple):
    meaning: Phrase  # for the hints
    test: Test  # has an entry for each position of the catalogue


def _shown_as(label: str) -> Test:
    return lambda snapshot: np.array([n == label for n in (*snapshot.names, None)])[snapshot.shown]


def _with_word(word: Probe) -> Test:
    return lambda snapshot: (probe(each, [word])[word] for each in snapshot.catalogue.segments)


def _with_flag(flag: Flags, is_set: bool = True) -> Test:
    """Mail whose mailbox keeps no flags is neither read nor unread."""
    return lambda s: column(s.catalogue, "flags") & (int(flag) | NO_FLAGS) == flag * is_set


def _with_warning(snapshot: Snapshot) -> Iterator[Mask]:
    known = snapshot.correspondents.prepare()
    warned = _warned.setdefault(known, WeakKeyDictionary())
    for segment in snapshot.catalogue.segments:
        if segment not in warned:
            found = segment.texts["warning"].filled()
            is_imitation = cache(lambda origin: known.warning(origin) is not None)
            for at in np.flatnonzero(~found).tolist() if known.names else ():
                found[at] = is_imitation(segment.origin(at))
            warned[segment] = found
        yield warned[segment]


def _verified(snapshot: Snapshot) -> Iterator[Mask]:
    for segment, warned in zip(snapshot.catalogue.segments, _with_warning(snapshot), strict=True):
        yield (segment.numbers["proof"] == Proof.VERIFIED) & ~warned


# A line here is all that a new `is:` or `has:` needs, besides its row in docs/search.md.
FILTERS: dict[str, dict[str, Filter]] = {
    "is": {
        "spam": Filter(phrase("Spam by your label, a rule or the filter"), _shown_as(SPAM)),
        "good": Filter(phrase("Good by your label, a rule or the filter"), _shown_as(HAM)),
        "unsure": Filter(phrase("Without a verdict"), lambda s: s.unlabelled & (s.verdict < 0)),
        "held": Filter(
            phrase("Scores as spam, but is held back"), lambda s: s.unlabelled & (s.held > 0)
        ),
        "verified": Filter(phrase("Its sender is confirmed"), _verified),
        "unread": Filter(phrase("You have not read it"), _with_flag(Flags.READ, is_set=False)),
        "read": Filter(phrase("You have read it"), _with_flag(Flags.READ)),
        "answered": Filter(phrase("You have answered it"), _with_flag(Flags.ANSWERED)),
        "flagged": Filter(phrase("You flagged or starred it"), _with_flag(Flags.FLAGGED)),
        "labelled": Filter(phrase("You gave it a label"), lambda s: s.label >= 0),
        "unlabelled": Filter(phrase("You gave it no label"), lambda s: s.label < 0),
        "changed": Filter(phrase("Its verdict has just changed"), lambda s: s.changed),
        "unreadable": Filter(phrase("It cannot be read"), lambda s: s.catalogue.unreadable),
    },
    "has": {
        # An attachment's word is its type, such as application/pdf.
        "attachment": Filter(phrase("An attached file"), _with_word(Probe("/", ("has",)))),
        "warning": Filter(phrase("A warning, such as of a forged sender"), _with_warning),
        "link": Filter(phrase("A link to a website"), _with_word(Probe("", ("link",)))),
        "html": Filter(phrase("Formatted text"), _with_word(Probe("html", ("has",), True, True))),
        "hidden-text": Filter(
            phrase("Text that is kept out of sight"),
            _with_word(Probe("hidden-text", ("has",), True, True)),
        ),
    },
}
_SPELLINGS = {
    "starred": "flagged",
    "replied": "answered",
    "labeled": "labelled",
    "unlabeled": "unlabelled",
}


def filter_of(snapshot: Snapshot, term: Term) -> Test:
    """The test that a term stands for, not yet negated. Raises `SearchError`."""
    operator, value = term.operator, term.value
    if operator == "in":
        keys = [folder.key for folder in _folders_called(snapshot, value)]
        return lambda s: np.logical_or.reduce([s.catalogue.in_folder(key) for key in keys])
    if operator in ("date", "before", "after"):
        start, end = span_of(operator, value)
        return lambda s: (s.catalogue.dates >= start) & (s.catalogue.dates < end)
    table, name = FILTERS.get(operator, {}), folded(value)
    if known := table.get(_SPELLINGS.get(name, name)) or table.get(name.removesuffix("s")):
        return known.test
    label = label_among(snapshot.names, value)
    if operator == "is" and label in snapshot.names:
        return _shown_as(label)
    if operator != "label":
        raise SearchError(
            phrase(
                "There is no “{name}:{text}”. After “{name}:” can come: {known}.",
                name=operator,
                text=value,
                known=", ".join(table),
            )
        )
    if label not in snapshot.names:
        raise SearchError(phrase("No label is called “{text}”.", text=value))
    return lambda s: s.label == s.names.index(label)


def folded(name: str) -> str:
    return normalize("NFKC", name).casefold()


def folder_paths(snapshot: Snapshot) -> dict[Folder, str]:
    """Each folder's path, from the name of the folder or account that was opened."""
    roots = {folder.root: folder.name for folder in snapshot.folders if not folder.path}
    return {
        folder: f"{roots[folder.root]}/{folder.path}".rstrip("/") for folder in snapshot.folders
    }


def _folders_called(snapshot: Snapshot, typed: str) -> list[Folder]:
    """Several only if they are the same folder of different accounts, such as each Inbox."""
    paths, wanted = folder_paths(snapshot), folded(typed).strip("/")
    ending = [folder for folder, path in paths.items() if f"/{folded(path)}".endswith(f"/{wanted}")]
    exact = [folder for folder in ending if paths[folder] == typed]
    found = exact or [folder for folder in ending if folded(paths[folder]) == wanted] or ending
    if not found:
        raise SearchError(phrase("No open folder is called “{text}”.", text=typed))
    if len({folded(folder.path) for folder in found}) > 1:
        names = ", ".join(paths[folder] for folder in found[:_MAX_NAMED])
        raise SearchError(
            phrase(
                "Several folders are called “{text}”. Write the one that you mean: {names}",
                text=typed,
                names=names + ", …" * (len(found) > _MAX_NAMED),
            )
        )
    return found
