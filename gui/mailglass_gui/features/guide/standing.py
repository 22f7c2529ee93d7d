"""How far the user has come. It is worked out off the GUI thread, for each snapshot."""

import time
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.imap import Accounts
from mailglass.model import SPAM
from mailglass.moving import Planner
from mailglass.session import (
    AUTOMATIC_MOVING,
    Profile,
    Readiness,
    Snapshot,
    Unlearned,
    filing_of,
    unlearned_filing,
)

_MIN_CHANGE = 0.02  # in the share caught, or the banner would waver between two figures


class Standing(NamedTuple):
    unlearned: dict[str, Unlearned]  # by root
    readiness: Readiness | None  # None without verdicts on spam
    to_move: int  # spam that Move spam could put in Junk
    has_moved: bool
    may_automate: bool  # there is a mailbox for automatic moving, which is on for none


class _Places(NamedTuple):
    """What depends only on where the mail is."""

    catalogue: object
    filed: NDArray[np.int8]
    junkable: NDArray[np.bool_]
    has_mailbox: bool


class Surveyor:
    def __init__(self, profile: Profile, accounts: Accounts) -> None:
        self._profile, self._accounts = profile, accounts
        self._places: _Places | None = None
        self._caught: float | None = None

    def survey(self, snapshot: Snapshot) -> Standing:
        places = self._places
        if places is None or places.catalogue is not snapshot.catalogue:
            planner = Planner(snapshot, self._accounts)
            places = self._places = _Places(
                snapshot.catalogue,
                filing_of(snapshot, time.time()),
                planner.junkable(),
                bool(planner.mailboxes()),
            )
        has_verdicts = SPAM in snapshot.model.labels and not snapshot.shortage
        return Standing(
            unlearned_filing(snapshot, places.filed),
            self._steadied(snapshot.readiness) if has_verdicts else None,
            int(np.count_nonzero(places.junkable & snapshot.shown_as(SPAM))),
            bool(len(snapshot.inputs.moved_keys)),
            places.has_mailbox and not self._profile.preference(AUTOMATIC_MOVING),
        )

    def _steadied(self, readiness: Readiness) -> Readiness:
        last, now = self._caught, readiness.caught
        if last is None or now is None or abs(now - last) >= _MIN_CHANGE:
            self._caught = now
        return readiness._replace(caught=self._caught)
