import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QMessageBox, QWidget

from mailglass_gui.widgets import plain


@given(
    st.lists(st.sampled_from(["<b>", "</p>", "<img src=x>", "&amp;", "a", "中", '"', " x", "\ny"]))
)
def test_a_tooltip_shows_exactly_its_text(qapp, pieces):
    text = "t" + "".join(pieces)
    document = QTextDocument()
    document.setHtml(plain.tooltip(text))
    assert document.toPlainText().replace("\u200b", "") == text


def test_an_elided_label_asks_for_no_width(qtbot):
    label = plain.ElidedLabel("<h1>long</h1>\n" * 100_000)
    qtbot.addWidget(label)
    assert label.minimumSizeHint().width() == 0
    assert label.sizeHint().height() == plain.PlainLabel("x").sizeHint().height()
    assert label.text().startswith("<h1>long</h1> <h1>")


def test_a_name_cannot_reverse_its_ending():
    assert plain.in_reading_order("bill\u202efdp.exe") == "bill\ufffdfdp.exe"


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Escape, None])
def test_only_the_accept_button_confirms(qtbot, key):
    parent, accepted = QWidget(), []
    qtbot.addWidget(parent)
    box = plain.confirm(parent, "Title", "<b>Sure?</b>", "R&D", lambda: accepted.append(True))
    assert box.textFormat() == Qt.TextFormat.PlainText
    with qtbot.waitSignal(box.finished):
        if key:
            qtbot.keyClick(box, key)
        else:
            (accept,) = (b for b in box.buttons() if box.buttonRole(b) == QMessageBox.AcceptRole)
            assert accept.text() == "R&&D"
            qtbot.mouseClick(accept, Qt.MouseButton.LeftButton)
    assert accepted == ([] if key else [True])
