from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mailglass_gui.features.reader.envelope import Envelope
from mailglass_gui.widgets.messages.model import Column
from tests.mail import message, write


def test_people_are_found_added_and_removed(trained):
    trained.choose("correspondents")
    dialog = trained.dialog()
    assert dialog.people.rowCount() == 10
    QTest.keyClicks(dialog.address, "no@")
    trained.click(dialog.add)
    assert "not an address" in dialog.notice.text()
    dialog.address.setText("Bob <BOB@example.org>")
    trained.click(dialog.add)
    assert dialog.people.addresses == ["bob@example.org"]
    assert dialog.people.index(0, 2).data() == "You added them"
    trained.click_item(dialog.table, dialog.table.visualRect(dialog.people.index(0, 0)))
    trained.click(dialog.remove)
    assert "bob@example.org" not in trained.snapshot.correspondents.addresses
    assert dialog.people.addresses == []


def test_a_warning_stands_above_the_message_and_a_verified_sender_has_a_mark(user, tmp_path):
    for outcome in ("pass", "fail"):
        results = f"Authentication-Results: mx.example.com; dmarc={outcome}\n".encode()
        raw = message(outcome, "Hello", day=1 if outcome == "pass" else 2)
        write(tmp_path / "mail" / f"{outcome}.eml", results + raw)
    user.start(tmp_path / "mail")
    for at, row in enumerate(user.rows()):
        user.click_row(at)
        envelope = user.window.findChild(Envelope)
        is_forged = row.subject == "fail"
        assert envelope.warning.isVisible() == is_forged
        assert envelope.verified.isVisible() == envelope.first_message.isVisible() != is_forged
        hint = user.table.model().index(at, Column.SENDER).data(Qt.ItemDataRole.ToolTipRole)
        for text in hint, envelope.warning.note.label.text():
            assert ("not from example.org" in text) == is_forged
    assert len(user.rows()) == 2
