"""Labelled mail that is in no open folder, shown from what the profile keeps of it."""

from collections.abc import Sequence

from mailglass.errors import UnreadableMail
from mailglass.explanation import Dissection, dissect
from mailglass.index.building import segment_of
from mailglass.index.entries import Entries, Entry
from mailglass.index.segment import Segment
from mailglass.reading import Message
from mailglass.sources import Place
from mailglass.sources.containers import no_longer_there
from mailglass.store import Store, lessons
from mailglass.tokens import FIELDS


def recalled(store: Store, keys: Sequence[int]) -> list[Entry]:
    """Such a message has no place, and its key serves as its id."""
    entries = []
    with store.reading() as db:
        for key, date, evidence in lessons.read(db, keys):
            text = dict(zip(FIELDS, evidence, strict=True))
            message = Message(text["subject"], text["from"], date, text["body"], {})
            entries.append(Entry(key, key, Place(""), (), message, evidence))
    return entries


def recalled_segment(store: Store, keys: Sequence[int]) -> Segment:
    return segment_of(Entries(recalled(store, keys)))


def dissect_recalled(store: Store, key: int) -> Dissection:
    for entry in recalled(store, [key]):
        return dissect("", key, entry.message, entry.evidence)
    raise UnreadableMail(no_longer_there())
