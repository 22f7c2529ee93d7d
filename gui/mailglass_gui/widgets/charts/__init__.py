"""Charts that follow the theme, save as pictures and can always be read as tables."""

from mailglass_gui.widgets.charts.chart import Chart
from mailglass_gui.widgets.charts.plot import Axis, Plot, Series, ink, ink_of_label
from mailglass_gui.widgets.charts.table import Column, FigureTable
