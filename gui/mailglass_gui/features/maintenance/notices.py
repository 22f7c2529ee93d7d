"""A strip above every page, for when the profile was restored, is read-only or cannot be used."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QBoxLayout

from mailglass.session import Condition, Maintenance
from mailglass.util import MailglassError
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import Advice, Banner, Offer

_LOOK_MS = 5000


class ProfileNotices(QObject):
    """Checks the profile every few seconds, and backs it up when that is due."""

    def __init__(self, controller: SessionController, banners: QBoxLayout) -> None:
        super().__init__(controller)
        self.banner = Banner()
        self.condition = Condition()
        self._maintenance = Maintenance(controller.session)
        self._executor = controller.executor()
        banners.addWidget(self.banner)
        timer = QTimer(self, interval=_LOOK_MS)
        timer.timeout.connect(self.look)
        timer.start()
        self.look()

    def look(self) -> None:
        self._executor.replace(self._examine, self._show)

    def _examine(self) -> Condition:
        try:
            return self._maintenance.run_checks()
        except MailglassError as error:
            return Condition(obstacle=error.reason)

    def _show(self, condition: Condition) -> None:
        self.condition = condition
        reasons = [tr_phrase(r) for r in (condition.obstacle, condition.restored) if r]
        offers = [] if condition.obstacle else [Offer(tr("Got it"), self._dismiss)]
        advice = Advice(icon("warning", "warning"), "\n".join(reasons), offers=offers)
        self.banner.advise(advice if reasons else None)

    def _dismiss(self) -> None:
        self._executor.submit(self._maintenance.dismiss_notice, lambda _: self.look())
