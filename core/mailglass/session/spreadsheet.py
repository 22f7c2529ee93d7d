"""A list of mail as the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence

from mailglass.learning.spreadsheet import VERDICT_COLUMNS
from mailglass.session.listing import Listing
from mailglass.util.progress import Progress
from mailglass.util.spreadsheet import Cell, date_cell

LISTED_COLUMNS = (*VERDICT_COLUMNS, "folder", "your label", "by rule", "problem")


def listed_rows(listing: Listing, progress: Progress) -> Iterator[Sequence[Cell]]:
    for index, position in enumerate(listing.positions.tolist()):
        progress.report(index, len(listing))
        row, path = listing.row(index), listing.snapshot.catalogue.place(position).path
        sender = row.address
        if row.sender != row.address:
            sender = f"{row.sender} <{row.address}>" if row.address else row.sender
        verdict = (None,) * 3 if row.problem else (row.verdict, row.best, row.probability)
        notes = (row.label, "yes" if row.by_rule else None, row.problem and str(row.problem))
        yield *verdict, sender, row.subject, date_cell(row.date), path, row.folder, *notes
