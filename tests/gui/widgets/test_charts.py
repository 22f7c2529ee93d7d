import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from mailglass.util.formatting import share
from mailglass_gui.base import theme
from mailglass_gui.widgets.charts import Axis, Chart, Plot, Series, ink, ink_of_label
from mailglass_gui.widgets.charts.scale import Scale

WORDS = ["<b>bold</b>", "发票", "=1+1"]
BARS = Plot(
    Axis("<i>Pull</i>"),
    Axis("Word", names=WORDS),
    [
        Series("Spam", [2.5, 1], [0, 1], ink_of_label("spam"), "bars"),
        Series("Good", [-1.5], [2], ink_of_label("ham"), "bars"),
    ],
)
POINTS = Plot(
    Axis("Messages", log=True),
    Axis("Pull"),
    [Series("", [1, 30, 900], [2, -1, 0], ink("accent"), "points", notes=WORDS)],
    "Word",
)


@pytest.fixture
def chart(qtbot):
    chart = Chart("Strongest words", clickable=True)
    qtbot.addWidget(chart)
    chart.resize(500, 320)
    with qtbot.waitExposed(chart):
        chart.show()
    yield chart
    theme.set_mode("system")


@pytest.mark.parametrize(("plot", "point"), [(BARS, (1, 0)), (POINTS, (0, 2))])
def test_a_point_is_picked_by_mouse_or_from_the_table(chart, qtbot, qtmodeltester, plot, point):
    picked = []
    chart.picked.connect(lambda *which: picked.append(which))
    chart.show_plot(plot)
    chart.grab()
    where = chart.canvas.position_of(*point)
    QTest.mouseClick(chart.canvas, Qt.MouseButton.LeftButton, pos=where)
    QTest.mouseClick(chart.table_button, Qt.MouseButton.LeftButton)
    assert chart.table.isVisible() and not chart.canvas.isVisible()
    qtmodeltester.check(chart.table.figures)
    assert [row[-2 if plot is BARS else 0] for row in chart.table.figures.rows] == WORDS
    chart.table.selectRow(2)
    QTest.keyClick(chart.table, Qt.Key.Key_Return)
    assert picked == [point, point]


def test_the_picture_follows_the_theme(chart, tmp_path):
    chart.show_plot(BARS)
    for mode in ("dark", "light"):
        theme.set_mode(mode)
        chart.save_picture(str(tmp_path / "图.png"))
        picture = QImage(str(tmp_path / "图.png"))
        bar = chart.canvas.mapTo(chart, chart.canvas.position_of(0, 0))
        assert picture.size() == chart.size() * 2
        assert picture.pixelColor(bar * 2) == theme.colors().orange_fill
        assert picture.pixelColor(1, 1) == theme.colors().base


@pytest.mark.parametrize("values", [[], [0], [5, 5], [1e-9, 1e9], [float("nan"), 1]])
@pytest.mark.parametrize("style", ["marked line", "points", "bars", "histogram"])
def test_degenerate_figures_are_drawn_within_finite_bounds(chart, values, style):
    series = Series("", values, range(len(values)), ink("accent"), style)
    for log in (False, True):
        chart.show_plot(Plot(Axis("x", log=log), Axis("y"), [series]))
        chart.grab()
        assert all(-1e10 < s.low < s.high < 1e10 for s in chart.canvas.geometry_of_plot()[1:])


@pytest.mark.parametrize(
    ("axis", "values", "texts"),
    [
        (Axis("", share, span=(0, 1)), [], ["0%", "20%", "40%", "60%", "80%", "100%"]),
        (Axis("", log=True), [1, 900], ["1", "10", "100", "1,000"]),
        (Axis("", whole=True), [1, 3], ["1", "2", "3"]),
        (Axis("", names=WORDS), [0, 2], WORDS),
    ],
)
def test_ticks_are_round_and_in_order(axis, values, texts):
    plot = Plot(axis, Axis(""), [Series("", values, values, ink("accent"))])
    pixels, shown = zip(*Scale(plot, "x", 0, 400).ticks(64), strict=True)
    assert list(shown) == texts
    assert 0 <= pixels[0] < pixels[1] <= pixels[-1] <= 400
