"""The list of profiles, and the form for a new one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHeaderView,
    QLineEdit,
    QRadioButton,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from mailglass.session import ProfileRegistry
from mailglass.util import MailglassError, printable
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.protocols import SessionSwitcher
from mailglass_gui.widgets import TableDialog, ask_for_folder, button, keep_narrow
from mailglass_gui.widgets.plain import PlainLabel
from mailglass_gui.widgets.tab_order import Dialog

_Role = QDialogButtonBox.ButtonRole


class ProfilesDialog(TableDialog):
    def __init__(self, parent: QWidget, switcher: SessionSwitcher) -> None:
        super().__init__(
            parent,
            tr("Profiles"),
            tr(
                "Each profile has its own folders, categories, labels and settings. "
                "Mailglass starts in the main one."
            ),
            [tr("Profile"), tr("Kept in")],
        )
        self._switcher = switcher
        self._directories = switcher.registry.directories()
        self.switch = button(tr("Switch"), self._switch_to_chosen)
        self.new = button(tr("New…"), self._ask_for_new, icon("add"))
        self.browse = button(tr("Other folder…"), self._browse, icon("folder"))
        self.buttons.addButton(self.switch, _Role.ActionRole)
        for other in (self.new, self.browse):
            self.buttons.addButton(other, _Role.ResetRole)
        self.switch.setDefault(True)
        self.resize(640, 340)
        self.table.setSelectionMode(QTreeWidget.SelectionMode.SingleSelection)
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.table.currentItemChanged.connect(self._enable)
        self.table.itemDoubleClicked.connect(self.switch.click)
        self._list()

    def _list(self) -> None:
        for directory in self._directories:
            name = self._switcher.registry.name_of(directory) or tr("Main profile")
            is_open = self._is_open(directory)
            title = tr("{name} (open now)", name=name) if is_open else name
            item = self.add_row(title, printable(directory))
            item.setIcon(0, icon("person"))
            item.setFont(0, theme.scaled_font(self.font(), bold=is_open))
        others = (at for at, path in enumerate(self._directories) if not self._is_open(path))
        self.table.setCurrentIndex(self.table.model().index(next(others, 0), 0))
        self.table.setFocus()

    def _is_open(self, directory: str) -> bool:
        return directory == self._switcher.profile.directory and not self._switcher.in_sample

    def _chosen(self) -> str:
        return self._directories[self.table.currentIndex().row()]

    def _enable(self) -> None:
        self.switch.setEnabled(not self._is_open(self._chosen()))

    def _switch_to_chosen(self) -> None:
        self._switch(self._chosen())

    def _switch(self, directory: str) -> None:
        if not self._is_open(directory):
            self._switcher.switch_profile(directory)
        self.accept()

    def _ask_for_new(self) -> None:
        NewProfileDialog(self, self._switcher.registry, self._switch).open()

    def _browse(self) -> None:
        ask_for_folder(self, tr("Choose a profile's folder"), self._switch)


class NewProfileDialog(Dialog):
    def __init__(
        self, parent: QWidget, registry: ProfileRegistry, made: Callable[[str], object]
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("New profile"))
        self.setMinimumWidth(440)
        self._registry, self._made = registry, made
        self.name = QLineEdit(placeholderText=tr("Name, such as Work"))
        self.name.setAccessibleName(tr("Name"))
        self.with_spam = QRadioButton(tr("Start with the categories Spam and Good"))
        self.with_spam.setChecked(True)
        self.without_spam = QRadioButton(tr("Start with no categories, and add my own"))
        self.mistake = keep_narrow(PlainLabel(wrap=True))
        self.mistake.hide()
        self.make = button(tr("Create"), self._create)
        buttons = QDialogButtonBox()
        buttons.addButton(tr("Cancel"), _Role.RejectRole)
        buttons.addButton(self.make, _Role.ActionRole)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setSpacing(10)
        for part in (self.name, self.with_spam, self.without_spam, self.mistake, buttons):
            column.addWidget(part)
        self.make.setDefault(True)

    def _create(self) -> None:
        try:
            profile = self._registry.create(self.name.text(), with_spam=self.with_spam.isChecked())
        except MailglassError as error:
            self.mistake.setText(tr_phrase(error.reason))
            self.mistake.show()
            self.name.setFocus()
            return
        self.accept()
        self._made(profile.directory)
