import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from mailglass.model.rules import Rule
from mailglass_gui.features.reader.why_panel import ALL_WORDS
from mailglass_gui.features.reader.word_table import FIRST, PULL, WORD

MIXED = "prize winner claim lottery cash bonus casino jackpot urgent pills lunch draft budget notes"


def column_of(table, column):
    model = table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def numbers_of(table, column):
    return [float(cell.replace("−", "-")) for cell in column_of(table, column)]


def menu_of(widget):
    QApplication.sendEvent(
        widget, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint())
    )
    (menu,) = [menu for menu in widget.findChildren(QMenu) if menu.isVisible()]
    menu.hide()
    return menu


def test_the_verdict_comes_in_plain_words(evaluator):
    explanation = evaluator.open("prize winner claim lottery cash bonus casino")
    assert evaluator.panel.headline.verdict.text() == "Spam"
    said = evaluator.says(evaluator.panel)
    assert "% sure" in said
    assert f"Strongest for Spam: “{explanation.words[0].word}”" in said
    evaluator.explain(decisive_words=["prize", "cash"])
    assert "Without “prize”, “cash”, the verdict would change." in evaluator.says(evaluator.panel)
    evaluator.explain(label="ham")
    assert "You labelled it Good" in evaluator.says(evaluator.panel)


def test_a_rule_says_so_and_the_words_still_show(evaluator):
    evaluator.open(MIXED)
    evaluator.explain(verdict="ham", rule=Rule("example.org", "ham"))
    assert "Mail from example.org is always Good" in evaluator.says(evaluator.panel)
    assert evaluator.panel.bars.isVisible()
    assert evaluator.panel.bars.terms[-1].value > 0


def test_too_few_labels_are_named_instead_of_a_guess(untrained):
    untrained.open(MIXED)
    assert "Too few labels" in untrained.says(untrained.panel)
    assert not untrained.panel.bars.isVisible()
    assert not untrained.panel.gauge.isVisible()


@pytest.mark.parametrize("height", [430, 520, 900])
def test_the_bars_add_up_to_the_score_at_any_height(evaluator, height):
    evaluator.window.resize(1060, height)
    explanation = evaluator.open(MIXED)
    bars = evaluator.panel.bars
    *terms, total = bars.terms
    assert total.value == round(explanation.score, 2)
    assert sum(term.value for term in terms) == pytest.approx(total.value)
    assert bars.row_rect(len(terms)).bottom() <= bars.height()
    words = [term.name for term in terms if term.word >= 0]
    assert words == [word.word for word in explanation.words[: len(words)]]
    if others := len(explanation.words) - len(words):
        assert terms[-2].name == f"{others} more words"


def test_the_gauge_puts_each_verdict_in_its_own_zone(evaluator):
    gauge, zones = evaluator.panel.gauge, {}
    for body in "agenda minutes review project lunch", "prize winner claim lottery cash bonus":
        explanation = evaluator.open(body)
        low, high = map(gauge.x_of, explanation.unsure_band)
        knob = gauge.x_of(explanation.score)
        zones[explanation.verdict] = (knob < low, knob > high)
    assert zones == {"ham": (True, False), "spam": (False, True)}
    assert 0 < gauge.x_of(-1e6) < gauge.x_of(1e6) < gauge.width()


def test_a_weak_word_chosen_in_the_text_gets_a_bar(evaluator):
    evaluator.window.resize(1060, 430)
    explanation = evaluator.open(MIXED)
    weakest = [word.word for word in explanation.words if word.word in MIXED.split()][-1]
    assert weakest not in [term.name for term in evaluator.panel.bars.terms]
    evaluator.click_text(weakest)
    assert weakest in [term.name for term in evaluator.panel.bars.terms]


def test_the_table_has_every_word_and_sorts_by_any_heading(evaluator, qtmodeltester):
    explanation, table = evaluator.open(MIXED), evaluator.panel.table
    evaluator.click_tab(evaluator.panel.tabs, ALL_WORDS)
    qtmodeltester.check(table.model())
    strongest_first = [word.word for word in explanation.words]
    assert column_of(table, WORD) == strongest_first
    assert numbers_of(table, FIRST) == [round(w.log_p["spam"], 2) for w in explanation.words]
    evaluator.click_text("lunch")
    header = table.horizontalHeader()
    heading = QPoint(header.sectionViewportPosition(PULL) + 25, 10)
    for descending in False, True:
        evaluator.click(header.viewport(), heading)
        assert numbers_of(table, PULL) == sorted(numbers_of(table, PULL), reverse=descending)
        assert table.currentIndex().data() == "lunch"
    evaluator.click(header.viewport(), heading)
    assert column_of(table, WORD) == strongest_first
    menu_of(table).actions()[-1].menu().actions()[1].trigger()
    assert column_of(table, WORD) == sorted(strongest_first)


def test_choosing_a_row_scrolls_the_text_to_the_word(evaluator):
    evaluator.open("filler\n" * 300 + "jackpot")
    table = evaluator.panel.table
    evaluator.click_tab(evaluator.panel.tabs, ALL_WORDS)
    index = table.model().index(column_of(table, WORD).index("jackpot"), WORD)
    evaluator.click(table.viewport(), table.visualRect(index).center())
    assert evaluator.pane.text.viewport().rect().contains(evaluator.point_of("jackpot"))


def test_a_words_page_opens_by_enter_double_click_and_menu(evaluator):
    opened, bars, table = [], evaluator.panel.bars, evaluator.panel.table
    evaluator.reader.word_opened.connect(opened.append)
    first, second, third = (word.word for word in evaluator.open(MIXED).words[:3])
    for key in Qt.Key.Key_Down, Qt.Key.Key_Return:
        QTest.keyClick(bars, key)
    point = bars.row_rect(1).center().toPoint()
    evaluator.click(bars, point)
    QTest.mouseDClick(bars, Qt.MouseButton.LeftButton, pos=point)
    menu_of(bars).actions()[0].trigger()
    evaluator.click_tab(evaluator.panel.tabs, ALL_WORDS)
    for key in Qt.Key.Key_Down, Qt.Key.Key_Return:
        QTest.keyClick(table, key)
    assert opened == [first, second, second, third]


def test_a_third_label_brings_the_choice_of_what_to_compare_with(evaluator, qtbot):
    evaluator.open(MIXED)
    rival = evaluator.panel.rival
    assert not rival.isVisible()
    evaluator.learn("receipts")
    explanation = evaluator.explain()
    assert (rival.isVisible(), rival.count()) == (True, 2)
    assert rival.currentData() == explanation.compared[1]
    with qtbot.waitSignal(evaluator.reader.comparison_requested) as request:
        QTest.keyClick(rival, Qt.Key.Key_Up if rival.currentIndex() else Qt.Key.Key_Down)
    assert {*request.args, *explanation.compared} == {"spam", "ham", "receipts"}


def test_tab_reaches_every_control_and_each_has_a_name(evaluator):
    evaluator.open('<a href="https://a.example/">https://b.example</a> prize', html=True)
    reached = []
    for _ in range(12):
        QTest.keyClick(QApplication.focusWidget() or evaluator.window, Qt.Key.Key_Tab)
        reached.append(QApplication.focusWidget())
    pane, panel = evaluator.pane, evaluator.panel
    assert {pane.text, pane.tabs, pane.envelope.link_flag, panel.tabs, panel.bars} <= set(reached)
    assert all(widget.accessibleName() or widget.text() for widget in reached)
