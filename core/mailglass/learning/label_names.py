"""Which label a typed name means."""

from collections.abc import Collection, Iterable
from unicodedata import normalize

from mailglass.model.verdicts import HAM, SPAM
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase

UNSURE_NAME = "unsure"
MAX_LABEL_LENGTH = 100
# Every name that Mailglass shows for a built-in label, in any of its languages.
_BUILT_IN = {SPAM: SPAM, "垃圾邮件": SPAM, HAM: HAM, "good": HAM, "正常邮件": HAM}


def built_in_label(name: str) -> str | None:
    return _BUILT_IN.get(normalize("NFKC", name).casefold())


def label_among(known: Collection[str], name: str) -> str:
    """A built-in label, one in use that differs only by case, or else a new one."""
    alike = (label for label in known if label.casefold() == name.casefold())
    return built_in_label(name) or (name if name in known else next(alike, name))


def namesakes(labels: Iterable[str]) -> dict[str, str]:
    """The labels that earlier versions made from a built-in label's name, each with that label."""
    return {name: meant for name in labels if (meant := built_in_label(name)) and meant != name}


def checked_label(typed: str) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= MAX_LABEL_LENGTH or not name.isprintable():
        raise MailglassError(
            phrase(
                "A label needs a name of 1 to {most} printable characters.", most=MAX_LABEL_LENGTH
            )
        )
    if name.casefold() == UNSURE_NAME:
        raise MailglassError(phrase("“unsure” is a verdict, so it cannot be a label."))
    return name
