"""Takes a user to every page, tab and dialog of the window."""

from PySide6.QtWidgets import QApplication, QTabBar, QWidget

from mailglass_gui.features.profiles.dialogs import NewProfileDialog

DIALOGS = (
    "model_settings categories learn_subfolders rules profiles add_account accounts move_spam"
    " rescue move_label move_log move_automatically forget_messages shortcuts about learn_mailbox"
    " move_to background"
).split()


def shown(top, kind=QWidget):
    return [w for w in top.findChildren(kind) if w.isVisible() and w.window() is top]


def tour(user):
    """Yields a name and a top-level window for each stop. The user has labelled mail open."""
    user.click_row(0)
    yield from _tabs(user, "mail")
    for command in DIALOGS:
        user.choose(command)
        yield from _dialog(user, command)
    NewProfileDialog(user.window, user.window.registry, user.window.switch_profile).open()
    yield from _dialog(user, "new_profile")
    user.choose("page:open")
    yield "open", user.window
    user.choose("page:senders")
    yield "senders", _settled(user, user.window)
    user.choose("page:activity")
    yield "activity", _settled(user, user.window)
    user.controller.show_word("meeting")
    yield from _tabs(user, "words")
    user.choose("page:evaluate")
    page = user.session_view.pages.currentWidget()
    for tab in range(page.tabs.count()):
        page.tabs.setCurrentIndex(tab)
        user.wait()
        user.click(page.run)
        yield f"evaluate {tab}", _settled(user, user.window)


def _settled(user, top):
    for _ in range(2):  # a timer may start more work
        user.qtbot.wait(10)
        user.wait()
    return top


def _tabs(user, name):
    yield name, _settled(user, user.window)
    for number, bar in enumerate(shown(user.window, QTabBar)):
        for tab in filter(bar.isTabVisible, range(1, bar.count())):
            bar.setCurrentIndex(tab)
            yield f"{name} {number}.{tab}", _settled(user, user.window)
        bar.setCurrentIndex(0)


def _dialog(user, name):
    def others():
        tops = QApplication.topLevelWidgets()
        return [top for top in tops if top.isVisible() and top is not user.window]

    user.wait(others)
    (dialog,) = others()
    yield name, _settled(user, dialog)
    dialog.reject()
    with user.qtbot.waitActive(user.window):
        user.window.activateWindow()
