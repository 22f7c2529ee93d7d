"""Text for the user. Templates must be literals: translations are collected from the source."""

from PySide6.QtCore import QCoreApplication

from mailglass.errors import Phrase

CONTEXT = "Mailglass"


def tr(template: str, /, **values: object) -> str:
    return QCoreApplication.translate(CONTEXT, template).format(**values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """`{count}` stands for the number, with its thousands separated."""
    return tr(one if count == 1 else many, count=f"{count:,}", **values)


def tr_phrase(phrase: Phrase) -> str:
    """A phrase of the core. `{label}` gets its display name, and `{count}` its separators."""
    values = dict(phrase.values)
    if "label" in values:
        values["label"] = tr_label(str(values["label"]))
    if isinstance(values.get("count"), int) and "{count}" in phrase.template:
        values["count"] = f"{values['count']:,}"
    return tr(phrase.template, **values)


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
