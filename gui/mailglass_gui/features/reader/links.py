"""Says where a link really leads, and opens it only when the user confirms."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QWidget

from mailglass.reading import ShownLink, WarningKind
from mailglass.session import Explanation
from mailglass_gui.base.i18n import tr
from mailglass_gui.widgets import plain

_MAX_TARGET_LENGTH = 300


def are_suspect(explanation: Explanation) -> bool:
    """A click tracker's text names another site too, but it is no cause for alarm."""
    return any(warning.kind is WarningKind.MISLEADING_LINK for warning in explanation.warnings)


def describe(link: ShownLink) -> str:
    lines = [tr("This link leads to {host}", host=link.host)] if link.host else []
    if link.misleading:
        lines.append(tr("Careful: its text names another site."))
    return "\n".join(
        [*lines, plain.in_reading_order(plain.shortened(link.target, _MAX_TARGET_LENGTH))]
    )


def ask_to_open(parent: QWidget, link: ShownLink) -> None:
    address = QUrl(link.target.strip())
    if not (link.openable and address.isValid()):
        refusal = tr("Mailglass opens only valid http, https and mailto links.")
        plain.show_error(parent, tr("Link not opened"), f"{refusal}\n\n{describe(link)}")
        return
    question = tr("Open this link? That can tell the sender that you read the message.")
    box = plain.confirm(
        parent,
        tr("Open link"),
        f"{question}\n\n{describe(link)}",
        tr("Open link"),
        lambda: QDesktopServices.openUrl(address),
    )
    if link.misleading:
        box.setIcon(QMessageBox.Icon.Warning)
