"""Learning whom the user writes to from the Sent folders of the open mail."""

import json
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from mailglass.index.segment import Segment
from mailglass.reading import Address
from mailglass.reading.senders import SentMessage
from mailglass.store import Store, correspondents
from mailglass.store.examples import EXAMPLES_PER_TRANSACTION
from mailglass.util.errors import MailglassError
from mailglass.util.hashing import digest


def learn_sent(store: Store, segments: Sequence[Segment], root: str) -> None:
    """What is learned outlasts the messages, until their folder is closed."""
    segments = [segment for segment in segments if segment.texts["sent"].filled().any()]
    if not segments:
        return
    with suppress(MailglassError):  # mail can be read with a read-only profile too
        with store.reading() as db:
            known = np.array(correspondents.sent_keys(db, _source(root)), np.int64)
        for segment in segments:
            keys, texts = segment.numbers["key"], segment.texts["sent"]
            new = np.flatnonzero(texts.filled() & ~np.isin(keys, known)).tolist()
            for start in range(0, len(new), EXAMPLES_PER_TRANSACTION):
                some = new[start : start + EXAMPLES_PER_TRANSACTION]
                mail = {int(keys[at]): _sent_message(texts[at]) for at in some}
                with store.writing() as db:
                    correspondents.add_sent(db, _source(root), mail)


def unlearn_sent(store: Store, root: str) -> None:
    with suppress(MailglassError), store.writing() as db:
        correspondents.drop_source(db, _source(root))


def _source(root: str) -> str:
    return f"folder {digest(root)}"  # a path need not be Unicode


def _sent_message(text: str) -> SentMessage:
    message_id, author, recipients = json.loads(text)
    return SentMessage(message_id, author, list(map(Address._make, recipients)))
