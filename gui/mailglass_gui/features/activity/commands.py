"""Adds the Activity page to the window, and its count to the sidebar."""

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.activity.feed import Feed
from mailglass_gui.features.activity.page import ActivityPage
from mailglass_gui.shell.commands import Commands
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.message_lists import MessageLists
from mailglass_gui.shell.pages import Page, Pages
from mailglass_gui.shell.protocols import MailList, SidebarEntry


def add_activity(
    controller: SessionController,
    commands: Commands,
    pages: Pages,
    mail: MailList,
    lists: MessageLists,
) -> Feed:
    def build() -> ActivityPage:
        page = ActivityPage(controller, commands, feed)
        lists.add(page.table)
        return page

    feed, title, picture = Feed(controller), tr("Activity"), icon("activity")
    page = Page("activity", title, picture, "Ctrl+5", build, enabled=controller.has_mail)
    pages.add(page._replace(in_toolbar=False))  # where it would crowd out the search box
    hint = tr("What was moved, learned and held back since you last looked")
    entry = SidebarEntry(title, picture, hint, lambda: pages.open("activity"), lambda: feed.count)
    mail.add_sidebar_entry(entry)
    return feed
