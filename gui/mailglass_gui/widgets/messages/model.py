"""A listing as a table. Rows are fetched only when they are shown."""

from contextlib import nullcontext
from enum import IntEnum

import numpy as np
from PySide6.QtCore import QDateTime, QLocale, Qt

from mailglass.session import Hold, Listing, Row
from mailglass_gui.base.figures import percent, short_date
from mailglass_gui.base.i18n import tr, tr_count, tr_label, tr_phrase
from mailglass_gui.widgets import FlatModel, Index
from mailglass_gui.widgets.plain import tooltip

_MAX_ROWS_KEPT = 512
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class Column(IntEnum):
    """The table's columns. In lower case, each name is also a `Query.sort`."""

    VERDICT = 0
    CONFIDENCE = 1
    SENDER = 2
    SUBJECT = 3
    DATE = 4

    def title(self) -> str:
        return (tr("Verdict"), tr("Confidence"), tr("From"), tr("Subject"), tr("Date"))[self]


class MessageModel(FlatModel):
    def __init__(self) -> None:
        super().__init__()
        self.listing: Listing | None = None
        self.titles = [column.title() for column in Column]
        self._is_guessing = False
        self._rows: dict[int, Row] = {}

    def holds_same_messages(self, listing: Listing) -> bool:
        return self.listing is not None and np.array_equal(self.listing.ids, listing.ids)

    def set_listing(self, listing: Listing, *, reset: bool) -> None:
        with self.resetting() if reset else nullcontext():
            self.listing, self.count, self._rows = listing, len(listing), {}
            self._is_guessing = bool(listing.snapshot.model.shortage)
        if not reset:
            self.announce_new_values()

    def row(self, position: int) -> Row:
        assert self.listing is not None
        if position not in self._rows:
            if len(self._rows) > _MAX_ROWS_KEPT:
                self._rows.clear()
            row = self.listing.row(position)
            row = row._replace(spot_check=row.spot_check and self.listing.is_queue)
            self._rows[position] = row._replace(best=None) if self._is_guessing else row
        return self._rows[position]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole and index.isValid():
            return _about_sender(self.row(index.row())) if index.column() == Column.SENDER else None
        if role in _TEXT_ROLES and index.isValid():
            return cell_text(self.row(index.row()), Column(index.column()))
        if role == Qt.ItemDataRole.ToolTipRole and index.isValid():
            return tooltip(_hint(self.row(index.row()), Column(index.column())))
        return None


def cell_text(row: Row, column: Column) -> str:
    match column:
        case Column.VERDICT:
            return tr("Unreadable") if row.problem else tr_label(row.label or row.verdict)
        case Column.CONFIDENCE:
            return _confidence(row)
        case Column.SENDER:
            return row.sender
        case Column.SUBJECT:
            return tr_phrase(row.problem) if row.problem else row.subject or tr("(no subject)")
        case Column.DATE:
            return "" if row.date is None else short_date(row.date)


def _confidence(row: Row) -> str:
    if row.label:
        return tr("Your label")
    if row.by_rule:
        return tr("Your rule")
    if row.problem or row.best is None:
        return ""
    if row.held:
        return _held_briefly(row.held)
    if row.spot_check:
        return tr("Spot check")
    chance = percent(row.probability)
    return f"{chance} {tr_label(row.best)}" if row.verdict == "unsure" else chance


def _held_briefly(reason: Hold) -> str:
    return {
        Hold.UNLIKE_LABELLED_SPAM: tr("New kind"),
        Hold.FEW_LABELS: tr("Few labels"),
        Hold.CORRESPONDENT: tr("Known sender"),
        Hold.REPLY: tr("Reply to you"),
    }.get(reason) or tr_phrase(reason.phrase)


def _about_sender(row: Row) -> str:
    if row.warning:
        return tr_phrase(row.warning.text)
    return tr("Verified sender") if row.verified else ""


def _hint(row: Row, column: Column) -> str:
    if row.problem:
        return f"{row.subject}\n{tr_phrase(row.problem)}"
    if column == Column.DATE and row.date is not None:
        return QLocale().toString(QDateTime.fromSecsSinceEpoch(row.date))
    if column == Column.SUBJECT and row.group_size > 1:
        others = tr_count(
            "Your label also goes to {count} near-identical message.",
            "Your label also goes to {count} near-identical messages.",
            row.group_size - 1,
        )
        return f"{row.subject}\n{others}"
    if column == Column.SENDER:
        lines = dict.fromkeys([row.sender, row.address, _about_sender(row)])
        return "\n".join(filter(None, lines))
    if column > Column.CONFIDENCE:
        return cell_text(row, column)
    if row.label:
        return tr("You labelled this {label}.", label=tr_label(row.label))
    if row.by_rule:
        return tr("One of your sender rules decides this.")
    if row.best is None:
        return tr("The filter needs more labels before it can judge.")
    if row.held:
        return f"{tr('It scores as spam, but is held back.')}\n{tr_phrase(row.held.phrase)}"
    if row.spot_check:
        return tr(
            "The filter calls this {label}. Your label shows whether such verdicts can be trusted.",
            label=tr_label(row.verdict),
        )
    odds = tr(
        "The filter gives {label} a chance of {percent}.",
        label=tr_label(row.best),
        percent=percent(row.probability),
    )
    return odds + ("\n" + tr("The last retraining changed this verdict.") if row.changed else "")
