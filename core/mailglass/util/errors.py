"""The failures that a user can act on."""

from mailglass.util.phrases import Phrase


class MailglassError(Exception):
    """A failure that the user can understand and act on."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


class UnreadableMail(MailglassError):
    """One message or file cannot be read; the rest of its folder can."""


class Cancelled(Exception):
    """The user stopped a long job."""
