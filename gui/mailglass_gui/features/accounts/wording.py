"""An account's state in words."""

from mailglass.imap import State, Status
from mailglass_gui.base.i18n import tr, tr_phrase


def summary(status: Status | None) -> str:
    if status is None:
        return tr("Closed")
    match status.state:
        case State.CONNECTING:
            return tr("Connecting")
        case State.FETCHING:
            done, total = f"{status.done:,}", f"{status.total:,}"
            return tr("Fetching {done} of {total}", done=done, total=total)
        case State.UP_TO_DATE:
            return tr("Incomplete") if status.reasons else tr("Up to date")
        case State.ELSEWHERE:
            return tr("Watched in the background")
        case State.OFFLINE:
            return tr("Offline")
        case State.PASSWORD_NEEDED:
            return tr("Sign-in needed")
        case State.FAILED:
            return tr("Cannot fetch mail")


def details(status: Status | None) -> str:
    if status is None:
        return tr("Its mail is closed, so nothing is fetched.")
    if status.state is State.ELSEWHERE:
        return tr("Another Mailglass process fetches its mail. This one takes over when that ends.")
    lines = [tr_phrase(reason) for reason in status.reasons[:3]]
    if status.state is State.OFFLINE:
        lines.append(tr("Fetched mail stays readable, and Mailglass keeps trying."))
    return " ".join(lines)
