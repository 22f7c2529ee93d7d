import os

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from mailglass.profile import Profile
from mailglass_gui.shell.preferences import LIST_STATE
from mailglass_gui.widgets import Splitter


def splitters(user):
    return sorted(user.page.findChildren(Splitter), key=Splitter.count)


def is_roomy(user):
    (listing, reader), (sidebar, _, _) = (splitter.sizes() for splitter in splitters(user))
    return sidebar >= 200 and reader > listing * 0.7


def drag(handle, by):
    start = handle.rect().center()
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(handle, start + QPoint(by, 0))
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=start)


def test_a_page_that_was_never_seen_leaves_no_layout_behind(user, mail):
    user.start()
    user.choose("sample")
    user.window.open_paths([str(mail)])
    user.wait(lambda: not user.window.in_sample and len(user.rows()) == 60)
    assert is_roomy(user)
    user.start()
    assert is_roomy(user)


def test_a_collapsed_layout_is_given_up_whole(user, mail):
    place = {"sizes": [[700, 200], [85, 1100, 400]]}
    Profile(os.environ["MAILGLASS_PROFILE"]).set_preference(LIST_STATE, place)
    user.start(mail)
    assert is_roomy(user)


def test_a_dragged_pane_stops_at_its_minimum_and_is_remembered(user, mail):
    user.start(mail)
    drag(splitters(user)[1].handle(1), -200)
    assert splitters(user)[1].sizes()[0] == 150
    user.start()
    assert splitters(user)[1].sizes()[0] == 150
