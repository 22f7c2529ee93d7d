"""Explainable Naive Bayes for mail. docs/python-api.md describes this interface."""

from typing import TYPE_CHECKING, Any

from mailglass.util.errors import MailglassError, UnreadableMail

if TYPE_CHECKING:
    from mailglass.profile import Profile

__all__ = ["MailglassError", "Profile", "UnreadableMail"]
__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    # Every module of the package runs this file first, and most starts need no numpy yet.
    if name == "Profile":
        from mailglass.profile import Profile

        return Profile
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
