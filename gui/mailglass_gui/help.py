"""The shortcut sheet and the About box."""

from PySide6.QtCore import QSize, qVersion
from PySide6.QtWidgets import QWidget

from mailglass_gui import theme
from mailglass_gui.commands import Commands, Menu
from mailglass_gui.i18n import tr
from mailglass_gui.icons import app_icon
from mailglass_gui.plain import message_box
from mailglass_gui.widgets import TableDialog


def show_shortcuts(parent: QWidget, commands: Commands) -> None:
    sheet = TableDialog(
        parent,
        tr("Keyboard shortcuts"),
        tr("Tab moves between the panes. Shift with an arrow key selects several messages."),
        [tr("Command"), tr("Keys")],
    )
    for menu in sorted(Menu, key=lambda menu: menu != Menu.LABEL):
        if entries := [entry for entry in commands.entries(menu) if entry.key_names()]:
            title = sheet.add_row(commands.menus[menu].menuAction().iconText())
            title.setFont(0, theme.scaled_font(sheet.font(), bold=True))
            for entry in entries:
                sheet.add_row("    " + entry.text(), ",  ".join(entry.key_names()))
    sheet.resize(520, 600)
    sheet.open()


def show_about(parent: QWidget, profile: str) -> None:
    from importlib.metadata import version

    paragraphs = (
        tr("Mailglass {version}", version=version("mailglass")),
        tr("Mail triage that learns from your labels and shows the words behind each verdict."),
        tr("Your labels and settings are in {path}", path=profile),
        tr("Built with Qt {version}, used under the LGPL.", version=qVersion()),
    )
    box = message_box(parent, tr("About Mailglass"), "\n\n".join(paragraphs))
    box.setIconPixmap(app_icon().pixmap(QSize(64, 64), parent.devicePixelRatioF()))
    box.open()
