"""The dialog in which labels are added, renamed, recoloured, merged and removed."""

from functools import partial

from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QTreeWidget,
    QWidget,
)

from mailglass.moving import checked_folder
from mailglass.session import MAX_LABEL_LENGTH, Category, Step, checked_label
from mailglass.util import LabelName, MailglassError, Phrase, phrase
from mailglass_gui.base.i18n import tr, tr_count, tr_label, tr_phrase
from mailglass_gui.base.icons import icon, label_icon
from mailglass_gui.shell.commands import Commands
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.label_keys import free_keys, with_keys_and_colours
from mailglass_gui.widgets import TableDialog, aligned, button, column, keep_narrow, row
from mailglass_gui.widgets.labels import BUILT_IN_KEYS, HueChoice, LabelChoice, parse_label
from mailglass_gui.widgets.plain import PlainLabel, confirm, shortened

_FORM_WIDTH = 330


class CategoriesDialog(TableDialog):
    """Edits the categories. Each change is one undoable step, made at once."""

    def __init__(self, parent: QWidget, controller: SessionController, commands: Commands) -> None:
        super().__init__(
            parent,
            tr("Categories"),
            tr("Each category is a label that the filter learns, with its own key and view."),
            [tr("Category"), tr("Key"), tr("Labelled")],
        )
        self._controller = controller
        self._keys = free_keys(commands)
        self._categories: list[Category] = []
        self._counts: dict[str, int] | None = None
        self._awaited: str | None = None  # to be selected when it appears
        self.new_name = _name_box(tr("New category, such as Receipts"))
        self.add = button(tr("Add"), self._add, icon("add"))
        self.name = _name_box(tr("Name"))
        self.rename = button(tr("Rename"), self._rename)
        self.colour, self.key = HueChoice(), QComboBox()
        self.key.setAccessibleName(tr("Key"))
        self.folder = QLineEdit(placeholderText=tr("None: its mail stays"))
        self.folder.setAccessibleName(tr("Folder to file to"))
        self.set_folder = button(tr("Set"), self._refile)
        self.target = LabelChoice(tr("Category to merge into"))
        self.merge = button(tr("Merge"), self._merge)
        self.remove = button(tr("Remove category"), self._remove, icon("remove"))
        self.undo = button(tr("Undo"), controller.undo, icon("undo"))
        self.note = keep_narrow(PlainLabel(muted=True, wrap=True))
        self.outcome = keep_narrow(PlainLabel(wrap=True))
        self._lay_out()
        self.new_name.returnPressed.connect(self.add.click)
        self.name.returnPressed.connect(self.rename.click)
        self.folder.returnPressed.connect(self.set_folder.click)
        for box in (self.new_name, self.name, self.folder):
            box.textChanged.connect(self._enable)
        self.colour.activated.connect(self._recolour)
        self.key.activated.connect(self._rekey)
        self.table.currentItemChanged.connect(self._fill_form)
        controller.changed.connect(self._list)
        controller.announced.connect(self.outcome.setText)
        self._list()
        self.new_name.setFocus()

    def _lay_out(self) -> None:
        self.resize(760, 460)
        self.table.setSelectionMode(QTreeWidget.SelectionMode.SingleSelection)
        self.target.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.form = QWidget()
        self.form.setFixedWidth(_FORM_WIDTH)
        merging = row((self.target, 1), self.merge, spacing=6)
        form = QFormLayout(self.form)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(10)
        form.addRow(tr("Name"), row(self.name, self.rename, spacing=6))
        form.addRow(tr("Colour"), self.colour)
        form.addRow(tr("Key"), self.key)
        form.addRow(tr("File to"), row(self.folder, self.set_folder, spacing=6))
        form.addRow(tr("Merge into"), merging)
        form.addRow("", self.remove)
        form.addRow(self.note)
        self.column.removeWidget(self.table)
        listing = column(row(self.new_name, self.add, spacing=6), self.table, spacing=8)
        self.column.insertLayout(1, row(listing, self.form, spacing=18), 1)
        self.column.insertWidget(2, self.outcome)
        self.buttons.addButton(self.undo, QDialogButtonBox.ButtonRole.ResetRole)
        for pushed in self.findChildren(QPushButton):  # Enter belongs to the box it is typed in
            pushed.setAutoDefault(False)

    @property
    def chosen(self) -> Category | None:
        at = self.table.currentIndex().row()
        return self._categories[at] if 0 <= at < len(self._categories) else None

    def _list(self) -> None:
        snapshot = self._controller.snapshot
        categories = with_keys_and_colours(snapshot.categories, self._keys)
        self.undo.setEnabled(snapshot.undo_text is not None)
        if (categories, snapshot.label_counts) == (self._categories, self._counts):
            return
        wanted = [self._awaited, self.chosen and self.chosen.name]
        self._categories, self._counts, self._awaited = categories, snapshot.label_counts, None
        names = [category.name for category in categories]
        self.table.blockSignals(True)
        self.table.clear()
        for name, key, *_ in categories:
            item = self.add_row(tr_label(name), key, f"{snapshot.label_counts.get(name, 0):,}")
            item.setIcon(0, label_icon(name))
            item.setTextAlignment(2, aligned(right=True))
        at = next((names.index(name) for name in wanted if name and name in names), 0)
        self.table.setCurrentIndex(self.table.model().index(at, 0))
        self.table.blockSignals(False)
        self._fill_form()

    def _fill_form(self) -> None:
        name, key, colour, folder = self.chosen or Category("")
        is_own = name not in BUILT_IN_KEYS
        self.form.setEnabled(bool(name))
        self.name.setText(tr_label(name))
        self.folder.setText(folder)
        self.colour.show_hue(colour if is_own else None)
        owners = {other.key: other.name for other in self._categories if other.name != name}
        self.key.clear()
        for free in sorted(self._keys):
            owner = shortened(tr_label(owners.get(free, "")), 24)
            swap = tr("{key} (swap with {label})", key=free, label=owner)
            self.key.addItem(swap if owner else free, free)
        self.key.setCurrentIndex(self.key.findData(key))
        others = [other.name for other in self._categories if other.name != name]
        self.target.offer(others, self.target.currentData())
        for part, enabled in ((self.name, is_own), (self.folder, is_own), (self.target, others)):
            part.setEnabled(bool(enabled))
        self.merge.setEnabled(bool(others))
        built_in = tr(
            "Spam and Good keep their names and colours. A profile that does not sort spam can "
            "do without them. Add them by name to get them back."
        )
        filed = tr("Mail that you give this label goes to its folder. Undo takes back both.")
        self.note.setText(filed if is_own else built_in)
        self._enable()

    def _enable(self) -> None:
        self.add.setEnabled(bool(self.new_name.text().strip()))
        folder = self.folder.text().strip()
        self.set_folder.setEnabled(bool(self.chosen and folder != self.chosen.folder))
        typed = self.name.text().strip()
        self.rename.setEnabled(bool(self.chosen and typed and typed != tr_label(self.chosen.name)))

    def _unused_name(self, typed: str, own: str | None = None) -> str | None:
        """The label that was typed, unless it cannot be had, which the dialog then says."""
        try:
            name = checked_label(parse_label(typed))
        except MailglassError as error:
            self.outcome.setText(tr_phrase(error.reason))
            return None
        for other, *_ in self._categories:
            if other != own and other.casefold() == name.casefold():
                taken = tr("There is a category called {label} already.", label=tr_label(other))
                self.outcome.setText(taken)
                return None
        return name

    def _add(self) -> None:
        if name := self._unused_name(self.new_name.text()):
            self._awaited = name
            self.new_name.clear()
            self._teach(phrase("Added the category {label}", label=LabelName(name)), Category(name))

    def _recolour(self) -> None:
        if chosen := self.chosen:
            description = phrase("Recoloured {label}", label=LabelName(chosen.name))
            self._teach(description, chosen._replace(colour=self.colour.currentData()))

    def _rekey(self) -> None:
        if (chosen := self.chosen) and (key := self.key.currentData()) != chosen.key:
            swapped = [c._replace(key=chosen.key) for c in self._categories if c.key == key]
            description = phrase(
                "Gave {label} the key {key}", label=LabelName(chosen.name), key=key
            )
            self._teach(description, chosen._replace(key=key), *swapped)

    def _refile(self) -> None:
        if not (chosen := self.chosen):
            return
        try:
            folder = checked_folder(typed) if (typed := self.folder.text().strip()) else ""
        except MailglassError as error:
            self.outcome.setText(tr_phrase(error.reason))
            return
        label = LabelName(chosen.name)
        if folder:
            description = phrase("Gave {label} the folder {folder}", label=label, folder=folder)
        else:
            description = phrase("Took the folder from {label}", label=label)
        self._teach(description, chosen._replace(folder=folder))

    def _teach(self, description: Phrase, *changed: Category) -> None:
        session, keys = self._controller.session, self._keys

        def teach(_: object) -> Step:
            # Every look is saved as it is shown, or a new name would shift the others' keys.
            shown = {c.name: c for c in with_keys_and_colours(session.snapshot.categories, keys)}
            wanted = list((shown | {category.name: category for category in changed}).values())
            return session.teach(description, categories=with_keys_and_colours(wanted, keys))

        self._controller.change(tr("Saving"), teach)

    def _rename(self) -> None:
        if self.chosen and (name := self._unused_name(self.name.text(), self.chosen.name)):
            self._replace(self.chosen.name, name)

    def _merge(self) -> None:
        if self.chosen:
            self._dissolve(self.chosen.name, self.target.currentData())

    def _remove(self) -> None:
        if self.chosen:
            self._dissolve(self.chosen.name, None)

    def _dissolve(self, old: str, new: str | None) -> None:
        """Merge or delete a category, asking first if mail has its label."""
        replace = partial(self._replace, old, new)
        if not (count := self._controller.snapshot.label_counts.get(old)):
            replace()
        elif new is None:
            text = tr_count(
                "{count} message will lose the label {label}. No mail is deleted.",
                "{count} messages will lose the label {label}. No mail is deleted.",
                count,
                label=tr_label(old),
            )
            confirm(self, tr("Remove category"), text, tr("Remove"), replace)
        else:
            text = tr_count(
                "{count} message labelled {old} will be labelled {new}.",
                "{count} messages labelled {old} will be labelled {new}.",
                count,
                old=tr_label(old),
                new=tr_label(new),
            )
            confirm(self, tr("Merge categories"), text, tr("Merge"), replace)

    def _replace(self, old: str, new: str | None) -> None:
        self._awaited = new
        session, looks = self._controller.session, self._categories
        self._controller.change(tr("Saving"), lambda _: session.replace_category(old, new, looks))


def _name_box(hint: str) -> QLineEdit:
    box = QLineEdit(placeholderText=hint, maxLength=MAX_LABEL_LENGTH)
    box.setAccessibleName(hint)
    return box
