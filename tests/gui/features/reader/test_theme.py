import itertools

import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from mailglass.util.bundle import RESOURCES
from mailglass_gui.base import icons, theme
from mailglass_gui.features.reader import pulls
from mailglass_gui.widgets.plain import PlainLabel

ICON_NAMES = sorted({path.stem for path in (RESOURCES / "icons").glob("*.svg")} - {"mailglass"})


@pytest.fixture(params=["light", "dark"])
def mode(request, qapp):
    theme.set_mode(request.param)
    yield request.param
    theme.set_mode("system")


def luminance(color):
    channels = np.array(color.getRgbF()[:3])
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def solid_colors(pixmap):
    image = pixmap.toImage()
    points = itertools.product(range(image.width()), range(image.height()))
    return {color.name() for x, y in points if (color := image.pixelColor(x, y)).alpha() == 255}


def test_every_ink_meets_wcag_aa_on_every_ground(mode):
    colors = theme.colors()
    names = ["text", "muted", "accent", "orange", "blue", "unsure", "warning"]
    inks = [getattr(colors, name) for name in names] + list(map(theme.hue_color, theme.HUES))
    grounds = [colors.window, colors.base, colors.selection, colors.notice]
    grounds += [colors.offer, colors.success]
    for ink, ground in itertools.product(inks, grounds):
        assert contrast(ink, ground) >= 4.5, (ink.name(), ground.name())


def test_the_outline_of_a_control_stands_out(mode):
    colors = theme.colors()
    assert min(contrast(colors.outline, ground) for ground in (colors.window, colors.base)) >= 3


def test_bars_stand_out_and_text_is_legible_on_the_strongest_tint(mode):
    colors = theme.colors()
    for fill in colors.orange_fill, colors.blue_fill:
        assert contrast(fill, colors.base) >= 3
        assert contrast(colors.text, theme.blend(fill, colors.base, pulls.MAX_TINT)) >= 4.5


def test_a_forced_mode_gives_standard_widgets_a_legible_palette(mode):
    palette, role = QApplication.palette(), QPalette.ColorRole
    assert (palette.window().color().lightness() < 128) == theme.colors().dark == (mode == "dark")
    for ink, ground in [
        (role.WindowText, role.Window),
        (role.Text, role.AlternateBase),
        (role.ButtonText, role.Button),
        (role.HighlightedText, role.Highlight),
        (role.PlaceholderText, role.Base),
        (role.ToolTipText, role.ToolTipBase),
    ]:
        assert contrast(palette.color(ink), palette.color(ground)) >= 4.5, ink


def test_labels_and_icons_follow_a_change_of_theme_and_back(qtbot):
    label, shape = PlainLabel("note", muted=True), icons.icon("close")
    qtbot.addWidget(label)
    for mode, colors in ("dark", theme.DARK), ("system", theme.LIGHT):
        theme.set_mode(mode)
        assert label.palette().windowText().color() == colors.muted
        assert colors.text.name() in solid_colors(shape.pixmap(32))


def test_a_label_keeps_its_colour_until_another_is_chosen(mode):
    assert theme.label_color("spam") == theme.colors().orange
    assert theme.label_color("ham") == theme.colors().blue
    assert theme.label_color("收据") in list(map(theme.hue_color, theme.HUES))
    theme.choose_hues({"spam": "pink", "ham": "no such hue"})
    chosen = theme.label_color("spam"), theme.label_color("ham")
    theme.choose_hues({})
    assert chosen == (theme.hue_color("pink"), theme.colors().blue)


@pytest.mark.parametrize("name", ICON_NAMES)
def test_an_icon_is_drawn_in_its_tint_at_the_screens_scale(qapp, name):
    pixmap = icons.icon(name, "orange").pixmap(QSize(16, 16), 2.0)
    assert (pixmap.size(), pixmap.devicePixelRatio()) == (QSize(32, 32), 2.0)
    assert theme.colors().orange.name() in solid_colors(pixmap)


def test_a_selected_icon_is_white_and_the_app_icon_has_colours(qapp):
    selected = icons.label_icon("spam").pixmap(32, QIcon.Mode.Selected)
    assert QColor("white").name() in solid_colors(selected)
    assert len(solid_colors(icons.app_icon().pixmap(64))) > 20
