"""Adds the Words page to the window."""

from typing import cast

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.words.page import WordsPage
from mailglass_gui.shell.commands import Commands
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.message_lists import MessageLists
from mailglass_gui.shell.pages import Page, Pages


def add_words(
    controller: SessionController, commands: Commands, pages: Pages, lists: MessageLists
) -> None:
    def build() -> WordsPage:
        page = WordsPage(controller, commands)
        lists.add(page.panel.messages)
        return page

    pages.add(Page("words", tr("Words"), icon("words"), "Ctrl+2", build))
    controller.word_requested.connect(
        lambda word: cast(WordsPage, pages.open("words")).open_word(word)
    )
