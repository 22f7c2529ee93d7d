"""Says what happened to a message."""

from mailglass.model import HAM, SPAM
from mailglass.watching import Entry, Kind
from mailglass_gui.base.figures import date_text
from mailglass_gui.base.i18n import tr, tr_label, tr_phrase


def happened(entry: Entry) -> str:
    reason = tr_phrase(entry.reason) if entry.reason else ""
    if entry.kind is Kind.MOVED:
        return tr("Mailglass moved it to {folder}", folder=entry.target)
    if entry.kind is Kind.HELD:
        return tr("Held back: {reason}", reason=reason)
    if entry.source and entry.target:
        return tr(
            "Learned as {label}: moved from {source} to {target} in another program",
            label=tr_label(entry.label or ""),
            source=entry.source,
            target=entry.target,
        )
    return tr("Learned as {label}: {reason}", label=tr_label(entry.label or ""), reason=reason)


def when_and_where(entry: Entry) -> str:
    return "  ·  ".join(filter(None, [date_text(int(entry.time)), entry.mailbox]))


def is_corrected(entry: Entry, label: str | None) -> bool:
    """Whether the user has since given it a label that says otherwise."""
    if entry.kind is Kind.LEARNED:
        return label != entry.label
    return label is not None and (entry.kind is Kind.HELD or label != SPAM)


def correction(label: str | None) -> str:
    if label is None:
        return tr("The label has been cleared")
    return tr("You labelled it {label}", label=tr_label(label))


def corrections(entry: Entry, label: str | None) -> list[str]:
    """The labels that would say otherwise."""
    if label is None:
        return [HAM] if entry.kind is Kind.MOVED else [SPAM, HAM]
    return [HAM] if label == SPAM else [SPAM]
