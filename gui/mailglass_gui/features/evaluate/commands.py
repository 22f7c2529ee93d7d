"""Adds the Evaluate page to the window."""

from functools import partial

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.evaluate.page import EvaluatePage
from mailglass_gui.shell.commands import Commands
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.pages import Page, Pages


def add_evaluate(controller: SessionController, commands: Commands, pages: Pages) -> None:
    build = partial(EvaluatePage, controller, commands)
    pages.add(Page("evaluate", tr("Evaluate"), icon("evaluate"), "Ctrl+3", build))
