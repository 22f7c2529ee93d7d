from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mailglass.store import locks


def in_folder(client, folder, prefix="good"):
    return sum(f"<{prefix}".encode() in raw for raw in client.remote.messages(folder))


def told(user):
    said = []
    user.controller.announced.connect(said.append)
    return said


def at_top_of_inbox(user):
    user.visit("Inbox")
    user.click_row(0)


def test_keys_in_a_row_move_mail_and_undo_and_redo_follow(user, watched):
    at_top_of_inbox(user)
    said = told(user)
    user.press("sss")
    user.wait(lambda: in_folder(watched, "Junk") == 3)
    assert "Labelled a message Spam  ·  Moved 1 message to Junk" in said
    user.press("zzz")
    user.wait(lambda: in_folder(watched, "Junk") == 0)
    assert user.snapshot.label_counts == {"ham": 12, "spam": 12}
    assert "Undone: Labelled a message Spam  ·  Put 1 message back." in said
    user.choose("redo")
    user.wait(lambda: in_folder(watched, "Junk") == 1)
    assert user.snapshot.label_counts == {"ham": 11, "spam": 13}
    assert not user.session_view.filing.banner.isVisible()
    assert user.session_view.activity.count == 0


def test_a_slow_move_holds_up_no_label_and_is_made_before_quitting(user, watched, qtbot):
    at_top_of_inbox(user)
    with locks.attempt(user.window.profile.directory, locks.MOVING, 10) as is_held:
        assert is_held
        user.press("ssss")
        qtbot.waitUntil(lambda: user.snapshot.label_counts["spam"] == 16, timeout=30_000)
        assert in_folder(watched, "Junk") == 0
    user.quit()
    assert in_folder(watched, "Junk") == 4


def test_a_failed_move_keeps_the_label_and_says_so(user, watched, take_offer):
    at_top_of_inbox(user)
    hub, banner = user.session_view.accounts.hub, user.session_view.filing.banner
    hub.service.passwords.keep(hub.accounts[0], "wrong", remember=True)
    user.press("s")
    user.wait(banner.isVisible)
    assert banner.text.text().startswith("The label is kept, but the mail was not moved.")
    assert (user.snapshot.label_counts["spam"], in_folder(watched, "Junk")) == (13, 0)
    take_offer(banner, "Dismiss")
    assert not banner.isVisible()


def test_moving_a_selection_to_a_folder(user, watched):
    at_top_of_inbox(user)
    user.click_row(1, Qt.KeyboardModifier.ShiftModifier)
    user.choose("move_to")
    dialog = user.dialog()
    QTest.keyClicks(dialog.name, "lis")
    rows = [dialog.table.topLevelItem(at).text(0) for at in range(dialog.table.topLevelItemCount())]
    assert rows == ["Lists", "New folder “lis”"]
    QTest.keyClick(dialog.name, Qt.Key.Key_Return)
    user.wait(lambda: in_folder(watched, "Lists") == 2)
    assert user.controller.next_undo() == "Moved 2 messages to Lists"
    user.choose("undo")
    user.wait(lambda: in_folder(watched, "INBOX") == 12)
    assert user.snapshot.label_counts == {"ham": 12, "spam": 12}


def test_a_categorys_key_files_its_mail(trained, mail):
    trained.choose("categories")
    dialog = trained.dialog()
    QTest.keyClicks(dialog.new_name, "Bills")
    trained.click(dialog.add)
    QTest.keyClicks(dialog.folder, "a//b")
    trained.click(dialog.set_folder)
    assert "cannot be a folder's name" in dialog.outcome.text()
    dialog.folder.setText(" Money / Bills ")
    trained.click(dialog.set_folder)
    trained.close_dialog()
    trained.click_row(0)
    trained.press("1")
    trained.wait(lambda: list(mail.glob("Money/Bills/*.eml")))
    trained.press("z")
    trained.wait(lambda: len(list(mail.glob("inbox/*.eml"))) == 40)
    assert "Bills" not in trained.snapshot.label_counts
