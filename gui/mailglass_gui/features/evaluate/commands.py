"""The way to the Evaluate page, which loads when first used."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.pages import Page

if TYPE_CHECKING:
    from mailglass_gui.app.session_view import SessionView


def evaluate_page(session_view: "SessionView") -> Page:
    def build() -> QWidget:
        from mailglass_gui.features.evaluate.page import EvaluatePage

        return EvaluatePage(session_view.controller, session_view.commands)

    return Page("evaluate", tr("Evaluate"), icon("evaluate"), "Ctrl+3", build)
