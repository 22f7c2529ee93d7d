"""Keeps a window's correspondents in step with the store, at little cost for one label."""

import numpy as np
from numpy.typing import NDArray

from mailglass.learning.correspondents import Correspondents
from mailglass.model.verdicts import HAM, SPAM
from mailglass.store import Store, Transaction, correspondents, examples
from mailglass.store.correspondents import Facts
from mailglass.store.failures import retry_if_restored
from mailglass.store.training_state import TrainingState

_MAX_RELABELLED = 1000


class CorrespondentReader:
    """Calls must take turns."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last: tuple[TrainingState, object, Facts] | None = None
        self._known = Correspondents.nobody()

    @retry_if_restored
    def read(self, training: TrainingState) -> Correspondents:
        """`training` is the latest that was read from the store."""
        with self._store.reading() as db:
            mark = correspondents.unlabelled_mark(db)
            facts = self._updated(db, training, mark) or correspondents.read_facts(db)
        if not self._last or facts != self._last[2]:
            earlier, self._known = self._known, Correspondents(facts)
            self._known.prepare(earlier)
        self._last = training, mark, facts
        return self._known

    def _updated(self, db: Transaction, training: TrainingState, mark: object) -> Facts | None:
        """The last facts with only the relabelled senders read again, if nothing else changed."""
        if not self._last or self._last[1] != mark:
            return None
        before, _, facts = self._last
        changed = np.union1d(
            *(
                np.setxor1d(_keys_of(before, label), _keys_of(training, label), assume_unique=True)
                for label in (HAM, SPAM)
            )
        ).tolist()
        if (
            not 0 < len(changed) <= _MAX_RELABELLED
            or len(examples.known(db, changed)) < len(changed)  # forgotten, and its sender with it
            or correspondents.any_sent(db, changed)
        ):
            return None
        senders = examples.senders_of(db, changed).values()
        addresses = {address for each in senders for address in (each.address, each.recipient)}
        good, spam, recipients = correspondents.read_label_facts(db, addresses)
        return facts._replace(
            good=[row for row in facts.good if row[0] not in addresses] + good,
            spam=facts.spam - addresses | spam,
            recipients=facts.recipients - addresses | recipients,
        )


def _keys_of(training: TrainingState, label: str) -> NDArray[np.int64]:
    code = training.labels.index(label) if label in training.labels else -1
    return np.asarray(training.keys[training.codes == code])
