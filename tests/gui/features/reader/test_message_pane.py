from statistics import mode

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from mailglass_gui.base import theme
from mailglass_gui.features.reader import read_original
from mailglass_gui.features.reader.message_pane import Tab


def ground_of(evaluator, word, view=None):
    """The commonest colour around the middle of a word."""
    view = view or evaluator.pane.text
    middle, image = evaluator.point_of(word, view), view.viewport().grab().toImage()
    around = (middle + QPoint(x, y) for x in range(-6, 7) for y in range(-6, 7))
    return QColor(mode(image.pixel(point) for point in around))


def test_the_envelope_names_people_date_and_attachments(evaluator):
    evaluator.open("lunch", subject="Plans", attachment="menu.pdf")
    said = evaluator.says(evaluator.pane)
    for part in "Ann", "ann@example.org", "To bo@example.org", "Mar 2024":
        assert part in said
    flag = evaluator.pane.envelope.files_flag
    assert flag.text() == "menu.pdf (2.5 kB)"
    assert evaluator.pane.envelope.subject.toPlainText() == "Plans"
    evaluator.click(flag, flag.rect().center())
    assert evaluator.pane.attachments.isVisible()
    assert evaluator.pane.attachments.model().index(0, 0).data() == "menu.pdf"


def test_words_are_tinted_by_their_side_also_behind_astral_characters(evaluator):
    evaluator.open("😀😀😀😀😀😀😀😀 casino 𠀀𠀀𠀀𠀀 agenda nonsense", subject="😀😀😀😀 casino")
    spam, good = ground_of(evaluator, "casino"), ground_of(evaluator, "agenda")
    assert spam.red() > spam.blue()
    assert good.blue() > good.red()
    assert ground_of(evaluator, "nonsense") == theme.colors().base
    subject = ground_of(evaluator, "casino", evaluator.pane.envelope.subject)
    assert subject.red() > subject.blue()


def test_hovering_gives_the_numbers_and_clicking_chooses_the_word(evaluator):
    explanation = evaluator.open("😀😀😀😀😀😀 prize 😀😀😀😀 lunch 这是发票 nonsense")
    (prize,) = [word for word in explanation.clues if word.name == "prize"]
    tooltip = evaluator.hover_text("prize")
    assert f"pulls toward Spam: +{prize.contribution:.2f}" in tooltip
    assert "does not count" in evaluator.hover_text("nonsense")
    for word in "prize", "lunch", "发票":
        evaluator.click_text(word)
        assert evaluator.chosen == word
        assert evaluator.panel.table.currentIndex().data() == word
    evaluator.click_text("nonsense")
    assert evaluator.chosen is None


def test_enter_chooses_the_word_at_the_caret(evaluator):
    evaluator.open("😀 prize lunch")
    for key in [Qt.Key.Key_End, Qt.Key.Key_Left, Qt.Key.Key_Return]:
        QTest.keyClick(evaluator.pane.text, key)
    assert evaluator.chosen == "lunch"


def test_hidden_text_is_flagged_and_the_flag_leads_to_it(evaluator):
    evaluator.open("<p>prize</p>" * 80 + '<p style="display:none">agenda</p>', html=True)
    flag, text = evaluator.pane.envelope.hidden_flag, evaluator.pane.text
    assert "agenda" not in text.toPlainText()
    evaluator.click(flag, flag.rect().center())
    assert text.viewport().rect().contains(evaluator.point_of("agenda"))
    assert "hid this text" in evaluator.hover_text("agenda")
    evaluator.open("<p>prize</p>", html=True)
    assert not flag.isVisible()


def test_headers_and_source_are_fetched_when_asked_for(evaluator):
    requests = []
    evaluator.reader.source_requested.connect(lambda: requests.append(evaluator.raw))
    evaluator.open("prize", subject="First")
    assert not requests
    evaluator.click_tab(evaluator.pane.tabs, Tab.HEADERS)
    evaluator.reader.show_original(read_original(requests.pop()))
    assert "Subject: First" in evaluator.pane.headers.toPlainText()
    evaluator.click_tab(evaluator.pane.tabs, Tab.SOURCE)
    assert "cHJpemUK" in evaluator.pane.source.toPlainText()
    assert not requests
    evaluator.open("lunch", subject="Second")
    assert (requests, evaluator.pane.source.toPlainText()) == ([evaluator.raw], "")


def test_retraining_keeps_the_place_and_the_word_but_another_message_does_not(evaluator):
    body = "filler\n" * 200 + "prize lunch"
    evaluator.open(body)
    scroll = evaluator.pane.text.verticalScrollBar()
    scroll.setValue(scroll.maximum())
    evaluator.click_text("lunch")
    place = scroll.value()
    evaluator.learn("receipts")
    evaluator.explain()
    assert (scroll.value(), evaluator.chosen) == (place, "lunch")
    evaluator.open(body, subject="The same text in another message")
    assert (scroll.value(), evaluator.chosen) == (0, None)


def test_one_endless_line_comes_in_parts_and_a_word_is_found_in_any(evaluator):
    evaluator.open("filler " * 40_000 + "jackpot " + "x" * 2_000_000)
    text = evaluator.pane.text
    assert text.document().characterCount() < 60_000
    (onward,) = [
        b for b in evaluator.pane.findChildren(QPushButton) if b.isVisible() and b.isEnabled()
    ]
    evaluator.click(onward, onward.rect().center())
    assert text.part == 1
    evaluator.click_bar("jackpot")
    assert text.viewport().rect().contains(evaluator.point_of("jackpot"))
    assert "“jackpot” pulls" in evaluator.hover_text("jackpot")


def test_without_one_readable_message_both_sides_say_why(evaluator):
    assert "No message selected" in evaluator.says(evaluator.pane)
    evaluator.open("prize")
    evaluator.reader.show_several(1200)
    assert "1,200 messages selected" in evaluator.says(evaluator.pane)
    assert not evaluator.panel.bars.isVisible()
    evaluator.reader.show_unreadable("It is empty.", "inbox/7.eml")
    assert "It is empty.\ninbox/7.eml" in evaluator.says(evaluator.pane)


def test_long_fields_do_not_enlarge_the_window(evaluator):
    size = evaluator.window.size()
    long = "w" * 900
    evaluator.open(
        long, subject=f"{long} " * 5, sender=f"{long} <{long}@example.org>", attachment="n" * 70
    )
    evaluator.reader.show_unreadable(long, long)
    evaluator.explain(label=long)
    assert evaluator.window.size() == size
    assert evaluator.pane.envelope.height() < 150


def test_only_telling_words_are_tinted_until_all_or_none_are_asked_for(evaluator):
    explanation = evaluator.open(
        "prize winner claim lottery cash bonus casino jackpot urgent pills meeting minutes agenda"
    )
    weakest = [c.name for c in explanation.clues if str(c.name).isascii() and c.is_telling][-1]
    strongest = next(c.name for c in explanation.clues if c.is_telling)

    def tinted():
        return [ground_of(evaluator, word) != theme.colors().base for word in (strongest, weakest)]

    assert tinted() == [True, False]
    for choice, expected in ("all", [True, True]), ("none", [False, False]):
        evaluator.pane.tint_switch.choices[choice].trigger()
        assert tinted() == expected
