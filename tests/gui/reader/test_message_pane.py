from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from mailglass_gui import theme
from mailglass_gui.figures import log_p_text
from mailglass_gui.reader import read_original
from mailglass_gui.reader.message_pane import Tab


def ground_of(bench, word, view=None):
    """The colour just above the word's small letters."""
    view = view or bench.pane.text
    point = bench.point_of(word, view) - QPoint(0, view.fontMetrics().height() // 2 - 3)
    return view.viewport().grab().toImage().pixelColor(point)


def test_the_envelope_names_people_date_and_attachments(bench):
    bench.open("lunch", subject="Plans", attachment="menu.pdf")
    said = bench.says(bench.pane)
    for part in "Ann", "ann@example.org", "To bo@example.org", "Mar 2024":
        assert part in said
    assert "menu.pdf (application/pdf, 2.5 kB)" in said
    assert bench.pane.envelope.subject.toPlainText() == "Plans"
    bench.click_tab(bench.pane.tabs, Tab.ATTACHMENTS)
    assert bench.pane.attachments.isVisible()
    assert bench.pane.attachments.model().index(0, 0).data() == "menu.pdf"


def test_words_are_tinted_by_their_side_also_behind_astral_characters(bench):
    bench.open("😀😀😀😀😀😀😀😀 casino 𠀀𠀀𠀀𠀀 agenda nonsense", subject="😀😀😀😀 casino")
    spam, good = ground_of(bench, "casino"), ground_of(bench, "agenda")
    assert spam.red() > spam.blue()
    assert good.blue() > good.red()
    assert ground_of(bench, "nonsense") == theme.colors().base
    subject = ground_of(bench, "casino", bench.pane.envelope.subject)
    assert subject.red() > subject.blue()


def test_hovering_gives_the_numbers_and_clicking_chooses_the_word(bench):
    explanation = bench.open("😀😀😀😀😀😀 prize 😀😀😀😀 lunch 这是发票 nonsense")
    (prize,) = [word for word in explanation.words if word.word == "prize"]
    tooltip = bench.hover_text("prize")
    assert f"pulls toward Spam: +{prize.contribution:.3f}" in tooltip
    assert f"log P(word | Good) = {log_p_text(prize.log_p['ham'])}" in tooltip
    assert "does not count" in bench.hover_text("nonsense")
    for word in "prize", "lunch", "发票":
        bench.click_text(word)
        assert bench.reader.chosen_word == word
        assert bench.panel.table.currentIndex().data() == word
    bench.click_text("nonsense")
    assert bench.reader.chosen_word is None


def test_enter_chooses_the_word_at_the_caret(bench):
    bench.open("😀 prize lunch")
    for key in [Qt.Key.Key_End, Qt.Key.Key_Left, Qt.Key.Key_Return]:
        QTest.keyClick(bench.pane.text, key)
    assert bench.reader.chosen_word == "lunch"


def test_hidden_text_is_flagged_and_the_flag_leads_to_it(bench):
    bench.open("<p>prize</p>" * 80 + '<p style="display:none">agenda</p>', html=True)
    flag, text = bench.pane.envelope.hidden_flag, bench.pane.text
    bench.click(flag, flag.rect().center())
    assert text.viewport().rect().contains(bench.point_of("agenda"))
    assert "hid this text" in bench.hover_text("agenda")
    bench.open("<p>prize</p>", html=True)
    assert not flag.isVisible()


def test_headers_and_source_are_fetched_when_asked_for(bench):
    requests = []
    bench.reader.source_requested.connect(lambda: requests.append(bench.raw))
    bench.open("prize", subject="First")
    assert not requests
    bench.click_tab(bench.pane.tabs, Tab.HEADERS)
    bench.reader.show_original(read_original(requests.pop()))
    assert "Subject: First" in bench.pane.headers.toPlainText()
    bench.click_tab(bench.pane.tabs, Tab.SOURCE)
    assert "cHJpemUK" in bench.pane.source.toPlainText()
    assert not requests
    bench.open("lunch", subject="Second")
    assert (requests, bench.pane.source.toPlainText()) == ([bench.raw], "")


def test_retraining_keeps_the_place_and_the_word_but_another_message_does_not(bench):
    body = "filler\n" * 200 + "prize lunch"
    bench.open(body)
    scroll = bench.pane.text.verticalScrollBar()
    scroll.setValue(scroll.maximum())
    bench.click_text("lunch")
    place = scroll.value()
    bench.learn("receipts")
    bench.explain()
    assert (scroll.value(), bench.reader.chosen_word) == (place, "lunch")
    bench.open(body, subject="The same text in another message")
    assert (scroll.value(), bench.reader.chosen_word) == (0, None)


def test_one_endless_line_comes_in_parts_and_a_word_is_found_in_any(bench):
    explanation = bench.open("filler " * 40_000 + "jackpot " + "x" * 2_000_000)
    text = bench.pane.text
    assert text.document().characterCount() < 110_000
    (onward,) = [b for b in bench.pane.findChildren(QPushButton) if b.isVisible() and b.isEnabled()]
    bench.click(onward, onward.rect().center())
    assert text.part == 1
    row = [word.word for word in explanation.words].index("jackpot")
    bench.click(bench.panel.bars, bench.panel.bars.row_rect(row).center().toPoint())
    assert text.viewport().rect().contains(bench.point_of("jackpot"))
    assert "“jackpot” pulls" in bench.hover_text("jackpot")


def test_without_one_readable_message_both_sides_say_why(bench):
    assert "No message selected" in bench.says(bench.pane)
    bench.open("prize")
    bench.reader.show_several(1200)
    assert "1,200 messages selected" in bench.says(bench.pane)
    assert not bench.panel.bars.isVisible()
    bench.reader.show_unreadable("It is empty.", "inbox/7.eml")
    assert "It is empty.\ninbox/7.eml" in bench.says(bench.pane)


def test_long_fields_do_not_enlarge_the_window(bench):
    size = bench.window.size()
    long = "w" * 900
    bench.open(
        long, subject=f"{long} " * 5, sender=f"{long} <{long}@example.org>", attachment="n" * 70
    )
    bench.reader.show_unreadable(long, long)
    bench.explain(label=long)
    assert bench.window.size() == size
    assert bench.pane.envelope.height() < 150
