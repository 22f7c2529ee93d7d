"""What one key does for all the mail of the chosen senders."""

from PySide6.QtCore import QObject, Qt, Signal

from mailglass.model import SPAM
from mailglass.session import Decision, Step
from mailglass.util import Progress, phrase
from mailglass_gui.base.i18n import tr, tr_count, tr_label
from mailglass_gui.base.icons import icon
from mailglass_gui.features.senders import wording
from mailglass_gui.features.senders.page import SendersPage
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.protocols import MailMover
from mailglass_gui.shell.rules import set_rules
from mailglass_gui.widgets import Advice, Offer
from mailglass_gui.widgets.plain import confirm, shortened


class Decisions(QObject):
    """Each decision goes on to the next row at once, so that the next key finds it."""

    _labelled = Signal(object)  # a Decision, from the worker

    def __init__(self, controller: SessionController, page: SendersPage, mover: MailMover) -> None:
        super().__init__(page)
        self._controller, self._page, self._mover = controller, page, mover
        self._labelled.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def takes_keys(self) -> bool:
        return self._page.takes_keys()

    def label(self, name: str | None) -> None:
        page, session, sender = self._page, self._controller.session, self._page.table.only_row()
        listing, ranges = page.listed(), page.table.ranges()

        def work(progress: Progress) -> Step:
            decision = listing.decision(ranges, name)
            self._labelled.emit(decision)
            if not len(decision.ids):
                return Step(phrase("Nothing was done."))
            return session.label(decision.ids, name, progress)

        def begin() -> None:
            self._controller.change(tr("Labelling"), work)
            if name:
                page.advance()

        is_plain_spam = name == SPAM and sender is not None and sender.verdict == SPAM
        if name and listing.has_rest(ranges) and not is_plain_spam:
            question = tr(
                "This mail comes from unrelated senders. Any of it that is not {label} would "
                "teach the filter wrongly. Label it all {label}?",
                label=tr_label(name),
            )
            confirm(
                page, tr("Senders"), question, tr("Label as {label}", label=tr_label(name)), begin
            )
        else:
            begin()

    def make_rule(self, label: str) -> None:
        """Ask first if the rule reaches beyond its row, as from a forgery to the real sender."""
        page, sender = self._page, self._page.table.only_row()
        assert sender is not None

        def begin() -> None:
            set_rules(self._controller, [sender.rule_pattern], label)
            page.banner.advise(None)
            page.advance()

        if others := page.listed().also_covered(page.table.ranges()[0][0]):
            question = tr_count(
                "A rule for {sender} also decides {count} message that is not in this row.",
                "A rule for {sender} also decides {count} messages that are not in this row.",
                others,
                sender=shortened(sender.rule_pattern, 80),
            )
            confirm(
                page, tr("Senders"), question, tr("Always {label}", label=tr_label(label)), begin
            )
        else:
            begin()

    def move(self) -> None:
        """Spam is bound for Junk, and other mail for the archive. The preview can change that."""
        page, sender = self._page, self._page.table.only_row()
        listing, ranges = page.listed(), page.table.ranges()
        if sender and sender.verdict == SPAM:
            self._mover.move_chosen(lambda: listing.decision(ranges, SPAM).ids, True, page.advance)
        else:
            self._mover.move_chosen(lambda: listing.messages(ranges).ids, False, page.advance)

    def _report(self, decision: Decision) -> None:
        banner, text = self._page.banner, wording.left_out(decision.forged, decision.exceptions)
        dismiss = Offer(tr("Dismiss"), lambda: banner.advise(None))
        banner.advise(Advice(icon("info"), text, offers=[dismiss]) if text else None)
