"""The views of the mail: their names, what they are for, and what to do when one is empty."""

from typing import NamedTuple

from PySide6.QtGui import QIcon

from mailglass.session import LabelView, Snapshot, StandardView, View
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import icon, label_icon


class Location(NamedTuple):
    """What the list shows: a view, a folder, or the messages that another page asked for."""

    view: View = StandardView.ALL
    folder: str | None = None
    keys: tuple[int, ...] | None = None
    title: str = ""


class ViewInfo(NamedTuple):
    name: View
    title: str
    icon: QIcon
    purpose: str
    when_empty: str


def verdict_views(snapshot: Snapshot) -> list[ViewInfo]:
    return [
        ViewInfo(
            LabelView(name),
            tr_label(name),
            label_icon(name),
            tr("By your label, a rule or the filter's verdict."),
            tr(
                "Label a few messages as {label}, and the filter will find more like them.",
                label=tr_label(name),
            ),
        )
        for name, *_ in snapshot.categories
    ]


def all_views(snapshot: Snapshot) -> list[ViewInfo]:
    return [
        ViewInfo(
            StandardView.REVIEW,
            tr("Needs review"),
            icon("review"),
            tr("Unsure mail and spot checks. The first ones teach the most."),
            tr("Mail that the filter is unsure of will wait here."),
        ),
        ViewInfo(
            StandardView.ALL,
            tr("All mail"),
            icon("inbox"),
            "",
            "",  # only with no mail at all
        ),
        *verdict_views(snapshot),
        ViewInfo(
            StandardView.CHANGED,
            tr("Just changed"),
            icon("changed"),
            tr("Verdicts that the last retraining changed."),
            tr("When a retraining changes verdicts, they are listed here."),
        ),
        ViewInfo(
            StandardView.DOUBTFUL,
            tr("Check these labels"),
            icon("check"),
            tr("Your other labels disagree. Relabel each, or press = if it is right."),
            tr("A label that your other labels contradict will be listed here."),
        ),
        ViewInfo(
            StandardView.UNREADABLE,
            tr("Unreadable"),
            icon("warning"),
            tr("Each one says why."),
            tr("Every message could be read. They are in All mail."),
        ),
    ]
