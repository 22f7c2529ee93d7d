"""Where mail is found."""

from typing import NamedTuple

from mailglass.sources.flags import Flags
from mailglass.util.phrases import Phrase


class MailFile(NamedTuple):
    """A file that may hold mail."""

    path: str
    folder: str  # below the opened root as a mail program names it, "/" between levels
    size: int
    modified_ns: int
    named: bool = False  # the user named this very file, so it is never passed over in silence


class Place(NamedTuple):
    """Enough to fetch one message again."""

    path: str
    within: str = ""  # empty where the file is the message, else known only to its format


class RawMessage(NamedTuple):
    """One message of a file, or the reason why it cannot be had."""

    place: Place
    folders: tuple[str, ...]  # more than one where Gmail labels are folders
    raw: bytes
    problem: Phrase | None = None
    flags: Flags | None = None  # None where the mailbox keeps none
