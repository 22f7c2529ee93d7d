"""The views of the mail: their names, what they are for, and what to do when one is empty."""

from typing import NamedTuple

from PySide6.QtGui import QIcon

from mailglass.session.snapshot import Snapshot
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import icon, label_icon


class Location(NamedTuple):
    """What the list shows: a view, a folder, or the messages that another page asked for."""

    view: str = "all"
    folder: str | None = None
    keys: tuple[int, ...] | None = None
    title: str = ""


class View(NamedTuple):
    name: str
    title: str
    icon: QIcon
    purpose: str
    when_empty: str


def verdict_views(snapshot: Snapshot) -> list[View]:
    return [
        View(
            f"label:{name}",
            tr_label(name),
            label_icon(name),
            tr("By your label, a rule or the filter's verdict."),
            tr(
                "Label a few messages as {label}, and the filter will find more like them.",
                label=tr_label(name),
            ),
        )
        for name, _, _ in snapshot.categories
    ]


def all_views(snapshot: Snapshot) -> list[View]:
    return [
        View(
            "review",
            tr("Needs review"),
            icon("review"),
            tr("Unsure mail. The first ones teach the most."),
            tr("Every message has a verdict. Open more mail, or come back when some arrives."),
        ),
        View(
            "all",
            tr("All mail"),
            icon("inbox"),
            "",
            tr("No mail was found here. Open another folder, or drop one on this window."),
        ),
        *verdict_views(snapshot),
        View(
            "changed",
            tr("Just changed"),
            icon("changed"),
            tr("Verdicts that the last retraining changed."),
            tr("Label a message. Any verdicts that this changes are listed here."),
        ),
        View(
            "doubtful",
            tr("Check these labels"),
            icon("check"),
            tr("Had you not labelled these, the filter would disagree."),
            tr("Your labels agree with each other. Go on labelling in Needs review."),
        ),
        View(
            "unreadable",
            tr("Unreadable"),
            icon("warning"),
            tr("Each one says why."),
            tr("Every message could be read. They are in All mail."),
        ),
    ]
