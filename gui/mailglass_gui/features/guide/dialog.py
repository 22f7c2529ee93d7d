"""The offer to learn Junk as spam and kept mail as good, with a look at what is out of place."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QPlainTextEdit, QWidget

from mailglass.model import SPAM
from mailglass.session import READ_DAYS, Filed, Proposal
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.features.guide.misfits import CHOICE_KEYS, MisfitTable, choice_name
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.jobs import SerialExecutor, reason_of
from mailglass_gui.widgets import INHERIT, STRETCH, button, column, heading, row
from mailglass_gui.widgets.plain import PlainLabel, menu_text
from mailglass_gui.widgets.tab_order import Dialog

_EXCERPT_LENGTH = 2000
_SIZE_WITH_MISFITS = (940, 620)


class LearnDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        controller: SessionController,
        executor: SerialExecutor,
        proposal: Proposal,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Learn from Junk and kept mail"))
        self._controller, self._executor, self._proposal = controller, executor, proposal
        found = {misfit.filed.label for misfit in proposal.misfits}
        found |= {label for label, keys in proposal.keys.items() if len(keys)}
        self.text = PlainLabel(_introduction(proposal, found), wrap=True)
        self.sides = {
            label: QCheckBox(menu_text(_lesson(label, len(keys))))
            for label, keys in proposal.keys.items()
            if label in found
        }
        self.table = MisfitTable()
        self.excerpt = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.excerpt.setAccessibleName(tr("Message"))
        self._misfits_title = heading(scale=1.0)
        self._misfits = QWidget()
        self._buttons = QDialogButtonBox()
        self.go = self._buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        self._buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self._lay_out()
        self._connect()
        self._list_misfits()

    def _lay_out(self) -> None:
        choices = [
            button(f"{choice_name(label)}  ({key})", partial(self.table.choose, label))
            for label, key in CHOICE_KEYS.items()
        ]
        for choice in choices:
            choice.setAutoDefault(False)
        hint = tr("Say what they are, or go on: what is left out gets a verdict like other mail.")
        self._misfits.setLayout(
            column(
                row(self._misfits_title, STRETCH, *choices, spacing=INHERIT),
                PlainLabel(hint, muted=True, wrap=True),
                (self.table, 3),
                (self.excerpt, 2),
                spacing=6,
                inset=(0, 8, 0, 0),
            )
        )
        note = PlainLabel(tr("No mail is moved, and one Undo takes it all back."), muted=True)
        foot = row(note, (self._buttons, 1), spacing=INHERIT)
        kinds = _kinds_kept(self._proposal)
        parts = (
            self.text,
            *self.sides.values(),
            *([PlainLabel(kinds, muted=True)] if kinds else ()),
        )
        self.setLayout(column(*parts, (self._misfits, 1), foot, spacing=8, inset=(16, 14, 16, 14)))
        self.go.setDefault(True)
        if self._proposal.misfits:
            self.resize(*_SIZE_WITH_MISFITS)
            self.table.setFocus()
        else:
            self._misfits.hide()
            self.go.setFocus()

    def _connect(self) -> None:
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.finished.connect(self._finish)
        self.table.chosen.connect(self._count)
        self.table.selectionModel().currentRowChanged.connect(self._read)
        for side in self.sides.values():
            side.setChecked(True)
            side.toggled.connect(self._list_misfits)

    def _wanted(self) -> list[str]:
        return [label for label, side in self.sides.items() if side.isChecked()]

    def _list_misfits(self) -> None:
        wanted = self._wanted()
        misfits = [each for each in self._proposal.misfits if each.filed.label in wanted]
        self.table.rows.show(misfits)
        self.excerpt.clear()
        self.table.selectRow(0)
        self._misfits_title.setText(
            tr_count(
                "{count} more message seems out of place",
                "{count} more messages seem out of place",
                len(misfits),
            )
        )
        self._count()

    def _labels(self) -> dict[int, str]:
        return self._proposal.labels(self._wanted(), self.table.rows.chosen)

    def _count(self) -> None:
        count = len(self._labels())
        text = tr_count("Learn {count} message", "Learn {count} messages", count)
        self.go.setText(menu_text(text))
        self.go.setEnabled(count > 0)

    def _read(self) -> None:
        if misfit := self.table.current():
            session, show = self._controller.session, self.excerpt.setPlainText
            self._executor.replace(
                lambda: session.explain(misfit.row.id).message.text[:_EXCERPT_LENGTH].strip(),
                show,
                lambda error: show(reason_of(error)),
            )

    def _finish(self, result: int) -> None:
        self._executor.drop()
        if result == Dialog.DialogCode.Accepted:
            learn = self._controller.session.learn_proposal
            work = partial(learn, self._labels(), list(self.table.rows.chosen))
            self._controller.change(tr("Learning"), work)
        self.deleteLater()


def _introduction(proposal: Proposal, found: set[str]) -> str:
    if not found:
        return tr(
            "There is nothing new to learn: no unlabelled mail is in Junk, or was answered, "
            "flagged, archived or long since read. Mail that Mailglass filed never counts."
        )
    text = tr("The filter can learn from how you have already filed your mail.")
    if proposal.is_sample:
        text += " " + tr("The filter needs only part of it: the newest from each sender.")
    return text


def _lesson(label: str, count: int) -> str:
    if label == SPAM:
        return tr_count(
            "Learn {count} message in Junk as Spam", "Learn {count} messages in Junk as Spam", count
        )
    return tr_count(
        "Learn {count} message that you kept as Good",
        "Learn {count} messages that you kept as Good",
        count,
    )


def _kinds_kept(proposal: Proposal) -> str:
    count = {filed: f"{proposal.counts[filed]:,}" for filed in Filed}
    kinds = {
        Filed.ANSWERED: tr("{count} answered", count=count[Filed.ANSWERED]),
        Filed.FLAGGED: tr("{count} flagged", count=count[Filed.FLAGGED]),
        Filed.ARCHIVED: tr("{count} archived", count=count[Filed.ARCHIVED]),
        Filed.READ: tr(
            "{count} read and over {days} days old", count=count[Filed.READ], days=READ_DAYS
        ),
    }
    found = [text for filed, text in kinds.items() if proposal.counts[filed]]
    return tr("Kept mail: {kinds}", kinds=tr(", ").join(found)) if found else ""
