"""The message beside a move preview."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFrame, QWidget

from mailglass.session import Listing, Query
from mailglass_gui.features.reader import Inspector
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import column
from mailglass_gui.widgets.messages import MessageTable


class PreviewReader(QObject):
    """One serves each preview in turn, because its work may outlast a dialog."""

    def __init__(self, controller: SessionController, home: QWidget) -> None:
        super().__init__(home)
        self._controller, self._home = controller, home
        self._finding = controller.executor()
        self._chosen = MessageTable(is_brief=True)  # never shown: an Inspector follows a table
        self.inspector = Inspector(controller, self._chosen)
        self.place = QFrame(home, frameShape=QFrame.Shape.StyledPanel)
        hidden = self._chosen, self.inspector.why_place
        self.place.setLayout(column(self.inspector.message_place, *hidden))
        for part in (self.place, *hidden):
            part.hide()

    def read(self, key: int | None) -> None:
        """Show the message that has this content key, or none."""
        snapshot = self._controller.snapshot
        if key is None:
            self._finding.drop()
            self._chosen.clearSelection()
        else:
            self._finding.replace(lambda: snapshot.select(Query(keys=(key,))), self._show)

    def put_away(self) -> None:
        self.read(None)
        self.place.setParent(self._home)

    def _show(self, listing: Listing) -> None:
        self._chosen.blockSignals(True)  # or the pane would flash empty between two messages
        self._chosen.reset_listing(listing)
        self._chosen.blockSignals(False)
        self._chosen.go_to(0)
