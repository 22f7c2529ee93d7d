"""Keeps the message pane and the why panel on the same message and the same word."""

from PySide6.QtCore import QObject, Signal

from mailglass.session import Clue, Explanation
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.features.reader.message_pane import MessagePane, Original
from mailglass_gui.features.reader.why_panel import WhyPanel


class Reader(QObject):
    """Keeps the message pane and the why panel in step. `Inspector` answers its requests."""

    comparison_requested = Signal(str)  # answer with `show_explanation`, against that label
    source_requested = Signal()  # answer with `show_original`
    word_opened = Signal(str)

    def __init__(self, parent: QObject, message_pane: MessagePane, why_panel: WhyPanel) -> None:
        super().__init__(parent)
        self.message_pane, self.why_panel = message_pane, why_panel
        self.chosen: Clue | None = None
        self._explanation: Explanation | None = None
        self.message_pane.clue_chosen.connect(self._choose)
        self.why_panel.clue_chosen.connect(self._choose_and_reveal)
        self.message_pane.word_opened.connect(self.word_opened)
        self.why_panel.word_opened.connect(self.word_opened)
        self.message_pane.source_requested.connect(self.source_requested)
        self.why_panel.comparison_requested.connect(self.comparison_requested)
        self.show_nothing()

    def show_explanation(self, explanation: Explanation) -> None:
        """Show a message. The same one again keeps its place and its chosen word."""
        same = self._explanation is not None and self._explanation.key == explanation.key
        self._explanation = explanation
        chosen = -1
        if same and self.chosen:
            names = (clue.name for clue in explanation.clues)
            chosen = next((n for n, name in enumerate(names) if name == self.chosen.name), -1)
        self.why_panel.show_explanation(explanation, same)
        self.message_pane.show_explanation(explanation, same)
        self._choose(chosen)

    def show_original(self, original: Original) -> None:
        self.message_pane.show_original(original)

    def show_nothing(self) -> None:
        self._show_notice(
            "mail", tr("No message selected"), tr("Choose a message in the list to read it.")
        )

    def show_several(self, count: int) -> None:
        title = tr_count("{count} message selected", "{count} messages selected", count)
        self._show_notice("inbox", title, tr("A label that you give now goes to all of them."))

    def show_unreadable(self, reason: str, path: str) -> None:
        self._show_notice("warning", tr("This message cannot be read"), f"{reason}\n{path}")

    def _show_notice(self, icon_name: str, title: str, advice: str) -> None:
        self._explanation = self.chosen = None
        self.message_pane.show_notice(icon_name, title, advice)
        self.why_panel.show_notice(
            "evaluate",
            tr("Why this verdict?"),
            tr("Choose one message to see which words decided."),
        )

    def _choose(self, clue: int) -> None:
        explanation = self._explanation
        self.chosen = explanation.clues[clue] if explanation and clue >= 0 else None
        self.message_pane.choose(clue)
        self.why_panel.choose(clue)

    def _choose_and_reveal(self, clue: int) -> None:
        self._choose(clue)
        if clue >= 0:
            self.message_pane.reveal_clue(clue)
