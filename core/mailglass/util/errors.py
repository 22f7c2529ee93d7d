"""What the core tells the user, kept as template and values so that the window can translate it."""

from typing import NamedTuple


class Phrase(NamedTuple):
    template: str
    values: dict[str, "str | int | float | Phrase"]

    def __str__(self) -> str:
        return self.template.format(**self.values)


def phrase(template: str, /, **values: str | int | float | Phrase) -> Phrase:
    """`template` must be a literal: translations are collected from the source."""
    return Phrase(template, values)


class MailglassError(Exception):
    """A failure that the user can understand and act on."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


class UnreadableMail(MailglassError):
    """One message or file cannot be read; the rest of its folder can."""


class Cancelled(Exception):
    """The user stopped a long job."""


def cause_of(error: Exception) -> str:
    """The system's own words, without the number and path that `str` would add."""
    return getattr(error, "strerror", None) or str(error)
