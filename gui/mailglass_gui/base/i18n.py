"""Text for the user. Templates must be literals: translations are collected from the source."""

from PySide6.QtCore import QCoreApplication

from mailglass.util import Count, LabelName, Phrase

CONTEXT = "Mailglass"


def tr(template: str, /, **values: object) -> str:
    return _filled(template, values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate the singular or the plural, and put the grouped number for `{count}`."""
    return _filled(one if count == 1 else many, {**values, "count": f"{count:,}"})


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


def tr_phrase(phrase: Phrase) -> str:
    """Translate a phrase of the core, and show each of its values as its type asks."""
    return _filled(phrase.template, {name: _shown(v) for name, v in phrase.values.items()})


def _shown(value: object) -> object:
    match value:
        case Phrase():
            return tr_phrase(value)
        case LabelName():
            return tr_label(value)
        case Count():
            return f"{value:,}"
    return value
