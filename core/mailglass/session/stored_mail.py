"""Labelled mail that is in no open folder, shown from what the profile keeps of it."""

from collections.abc import Sequence

from mailglass.index.building import segment_of
from mailglass.index.entries import IndexBatch, IndexedMessage
from mailglass.index.segment import Segment
from mailglass.learning.explanation import Analysis, analyse
from mailglass.reading import Message
from mailglass.sources import Place
from mailglass.sources.containers import no_longer_there
from mailglass.store import Store, examples
from mailglass.tokens import FIELDS
from mailglass.util.errors import UnreadableMail


def stored_messages(store: Store, keys: Sequence[int]) -> list[IndexedMessage]:
    """Such a message has no place, and its key serves as its id."""
    entries = []
    with store.reading() as db:
        for key, date, evidence in examples.read(db, keys):
            text = dict(zip(FIELDS, evidence, strict=True))
            message = Message(text["subject"], text["from"], date, text["body"], {})
            entries.append(IndexedMessage(key, key, Place(""), (), message, evidence))
    return entries


def stored_segment(store: Store, keys: Sequence[int]) -> Segment:
    return segment_of(IndexBatch(stored_messages(store, keys)))


def analyse_stored(store: Store, key: int) -> Analysis:
    for entry in stored_messages(store, [key]):
        return analyse("", key, entry.message, entry.evidence)
    raise UnreadableMail(no_longer_there())
