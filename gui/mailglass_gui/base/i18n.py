"""Text for the user. Templates must be literals: translations are collected from the source."""

import errno
import os

from PySide6.QtCore import QCoreApplication

from mailglass.util.errors import Phrase

CONTEXT = "Mailglass"


def tr(template: str, /, **values: object) -> str:
    return _filled(template, values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """`{count}` stands for the number, with its thousands separated."""
    return _filled(one if count == 1 else many, {**values, "count": f"{count:,}"})


def tr_phrase(phrase: Phrase) -> str:
    """A phrase of the core. `{label}` gets its display name, and `{count}` its separators."""
    values: dict[str, object] = dict(phrase.values)
    for name, value in phrase.values.items():
        if isinstance(value, Phrase):
            values[name] = tr_phrase(value)
        elif name in ("label", "old"):
            values[name] = tr_label(str(value))
        elif name in ("cause", "reason"):
            values[name] = _system_reasons().get(str(value), value)
        elif name == "count" and isinstance(value, int) and "{count}" in phrase.template:
            values[name] = f"{value:,}"
    return _filled(phrase.template, values)


def tr_label(name: str) -> str:
    """The display name of a label or verdict. The user's own categories keep their names."""
    match name:
        case "spam":
            return tr("Spam")
        case "ham":
            return tr("Good")
        case "unsure":
            return tr("Unsure")
    return name


def _filled(template: str, values: dict[str, object]) -> str:
    return QCoreApplication.translate(CONTEXT, template).format(**values)


def _system_reasons() -> dict[str, str]:
    """Python asks the C library for these in English, whatever the system's language."""
    reasons = {
        errno.EACCES: tr("Permission denied"),
        errno.EPERM: tr("Operation not permitted"),
        errno.ENOENT: tr("No such file or directory"),
        errno.EEXIST: tr("File exists"),
        errno.EISDIR: tr("Is a directory"),
        errno.ENOTDIR: tr("Not a directory"),
        errno.ENAMETOOLONG: tr("File name too long"),
        errno.ENOSPC: tr("No space left on device"),
        errno.EROFS: tr("Read-only file system"),
        errno.EIO: tr("Input/output error"),
        errno.ECONNREFUSED: tr("Connection refused"),
        errno.ECONNRESET: tr("Connection reset by peer"),
        errno.EPIPE: tr("Broken pipe"),
        errno.ETIMEDOUT: tr("Connection timed out"),
        errno.ENETUNREACH: tr("Network is unreachable"),
        errno.EHOSTUNREACH: tr("No route to host"),
    }
    return {
        **{os.strerror(number): text for number, text in reasons.items()},
        "timed out": tr("Connection timed out"),
        "Name or service not known": tr("Name or service not known"),
        "Temporary failure in name resolution": tr("Temporary failure in name resolution"),
    }
