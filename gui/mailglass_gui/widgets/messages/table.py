"""The table of messages, which keeps its selection and its place as listings come and go."""

from mailglass.session import Listing, Row
from mailglass_gui.widgets.messages.model import MessageModel
from mailglass_gui.widgets.messages.view import MessageView
from mailglass_gui.widgets.range_table import Positions


class MessageTable(MessageView):
    def __init__(self, messages: MessageModel | None = None, *, is_brief: bool = False) -> None:
        super().__init__(messages or MessageModel(), is_brief)
        self.selection_changed.connect(self._note_seen)

    def only_row(self) -> Row | None:
        """The selected message, if there is just one."""
        return self.messages.row(self.ranges()[0][0]) if self.selected_count() == 1 else None

    def reset_listing(self, listing: Listing) -> None:
        self.messages.set_listing(listing, reset=True)
        self.fit_listing()
        self.scrollToTop()
        self.selection_changed.emit()

    def update_listing(self, listing: Listing, moved: Positions) -> None:
        """Show a newer listing. `moved` has each old row's new position, or -1 if it is gone."""
        self.blockSignals(True)
        if self.messages.holds_same_messages(listing):
            self.messages.set_listing(listing, reset=False)
            self.fit_listing()
        else:
            with self.keeping_place(moved):
                self.messages.set_listing(listing, reset=True)
                self.fit_listing()
        self.blockSignals(False)
        self.selection_changed.emit()

    def _note_seen(self) -> None:
        if (row := self.only_row()) and self.messages.is_new(row):
            self.messages.seen.add(row.key)
