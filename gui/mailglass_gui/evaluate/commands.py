"""The way to the Evaluate page, which loads when first used."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from mailglass_gui.i18n import tr
from mailglass_gui.icons import icon
from mailglass_gui.pages import Page

if TYPE_CHECKING:
    from mailglass_gui.desk import Desk


def evaluate_page(desk: "Desk") -> Page:
    def build() -> QWidget:
        from mailglass_gui.evaluate.page import EvaluatePage

        return EvaluatePage(desk.workspace, desk.commands)

    return Page("evaluate", tr("Evaluate"), icon("evaluate"), "Ctrl+3", build)
