"""The dialog that previews learning each subfolder of a folder as one label."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from mailglass.session import Folder, likeliest_parent, parents, preview_learning, suggested_label
from mailglass_gui.base.i18n import tr, tr_count, tr_label
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.jobs import SerialExecutor, reason_of
from mailglass_gui.shell.open_folders import short_name
from mailglass_gui.widgets import TableDialog, aligned, button, is_enter, keep_narrow, row
from mailglass_gui.widgets.labels import BUILT_IN_KEYS, parse_label
from mailglass_gui.widgets.plain import PlainLabel

_FOLDER, _MESSAGES, _LABEL = range(3)
_Check = Qt.CheckState


class SubfoldersDialog(TableDialog):
    def __init__(
        self,
        parent: QWidget,
        controller: SessionController,
        executor: SerialExecutor,
        near: str | None,
    ) -> None:
        super().__init__(
            parent,
            tr("Learn subfolders as labels"),
            tr(
                "Each ticked subfolder, with all the mail below it, teaches one label. Click a "
                "label or press F2 to change it. Folders with the same label are learned together."
            ),
            [tr("Subfolder"), tr("Messages"), tr("Label")],
        )
        self._controller, self._executor = controller, executor
        self._folders = controller.snapshot.folders
        self._parents = parents(self._folders)
        self._children: list[tuple[Folder, QTreeWidgetItem]] = []
        self.folder = QComboBox()
        self.folder.setAccessibleName(tr("Folder"))
        for folder in self._parents:
            path = "/".join(filter(None, [short_name(folder.root), folder.path]))
            self.folder.addItem(icon("folder"), path)
        if likeliest := likeliest_parent(self._folders, near):
            self.folder.setCurrentIndex(self._parents.index(likeliest))
        self.retire = QCheckBox(tr("Remove the unused categories Spam and Good"))
        self.retire.setChecked(True)
        self.forecast = keep_narrow(PlainLabel(wrap=True))
        self.learn = button(tr("Learn"), self.accept)
        self._lay_out()
        self.folder.activated.connect(self._list)
        self.table.itemChanged.connect(self._preview)
        self.table.itemClicked.connect(self._edit_if_label)
        self.accepted.connect(self._learn)
        self.finished.connect(executor.drop)
        self._list()

    def _lay_out(self) -> None:
        self.resize(680, 560)
        self.folder.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.table.setSelectionMode(QTreeWidget.SelectionMode.SingleSelection)
        self.table.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.table.header().setSectionResizeMode(_LABEL, QHeaderView.ResizeMode.Stretch)
        choosing = row(PlainLabel(tr("Folder")), (self.folder, 1), spacing=10)
        self.column.insertLayout(1, choosing)
        self.column.insertWidget(3, self.retire)
        self.column.insertWidget(4, self.forecast)
        self.buttons.buttons()[0].setText(tr("Cancel"))
        self.buttons.addButton(self.learn, QDialogButtonBox.ButtonRole.ActionRole)
        self.learn.setDefault(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keep the Enter that ends the editing of a label from also pressing Learn."""
        is_editing = self.table.viewport().isAncestorOf(self.focusWidget())
        if event.key() == Qt.Key.Key_F2 and (item := self.table.currentItem()):
            self.table.editItem(item, _LABEL)
        elif not (is_editing and is_enter(event)):
            super().keyPressEvent(event)

    def _list(self) -> None:
        parent = self._parents[self.folder.currentIndex()]
        self._children = []
        self.table.blockSignals(True)
        self.table.clear()
        for folder in (folder for folder in self._folders if folder.parent == parent.key):
            label = suggested_label(folder)
            item = self.add_row(folder.name, f"{folder.count:,}", tr_label(label or folder.name))
            self._children.append((folder, item))
            item.setToolTip(_LABEL, "")
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setCheckState(_FOLDER, _Check.Checked if label else _Check.Unchecked)
            item.setTextAlignment(_MESSAGES, aligned(right=True))
        self.table.blockSignals(False)
        self._preview()

    def _edit_if_label(self, item: QTreeWidgetItem, column: int) -> None:
        if column == _LABEL:
            self.table.editItem(item, _LABEL)

    def _labels(self) -> dict[str, str]:
        return {
            folder.key: parse_label(item.text(_LABEL))
            for folder, item in self._children
            if item.checkState(_FOLDER) == _Check.Checked
        }

    def _retirable(self) -> list[str]:
        snapshot = self._controller.snapshot
        used = {*snapshot.label_counts, *snapshot.rules.values(), *self._labels().values()}
        present = [name for name, *_ in snapshot.categories if name in BUILT_IN_KEYS]
        return present if used.isdisjoint(BUILT_IN_KEYS) else []

    def _preview(self) -> None:
        profile, snapshot = self._controller.session.profile, self._controller.snapshot
        labels = self._labels()
        self.retire.setVisible(bool(labels and self._retirable()))
        self._executor.replace(
            partial(preview_learning, profile, snapshot, labels), self._show, self._refuse
        )

    def _show(self, counts: tuple[int, int]) -> None:
        (total, labels), chosen = counts, self._labels()
        self.learn.setEnabled(total > 0)
        if not chosen:
            self.forecast.setText(tr("Tick the subfolders to learn."))
            return
        learned = tr(
            "{messages} will be learned in {categories}.",
            messages=tr_count("{count} message", "{count} messages", total),
            categories=tr_count("{count} category", "{count} categories", labels),
        )
        sentences = [learned if total else tr("There is nothing new to learn.")]
        if left_out := sum(f.count for f, _ in self._children if f.key in chosen) - total:
            sentences.append(
                tr(
                    "Left as they are: {count} (labelled already, repeated or unreadable).",
                    count=f"{left_out:,}",
                )
            )
        self.forecast.setText(" ".join(sentences))

    def _refuse(self, error: BaseException) -> None:
        self.learn.setEnabled(False)
        self.forecast.setText(reason_of(error))

    def _learn(self) -> None:
        session, labels = self._controller.session, self._labels()
        retired = self._retirable() if self.retire.isChecked() else []
        self._controller.change(
            tr("Learning folders"),
            lambda progress: session.learn_folders(labels, progress, retired),
        )
