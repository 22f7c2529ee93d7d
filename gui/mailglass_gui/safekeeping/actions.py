"""The File menu's commands for exporting, importing and forgetting."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from mailglass.index.folders import Folder
from mailglass.teacher import Step
from mailglass.triage.safekeeping import Safekeeping
from mailglass_gui.commands import Command, Menu
from mailglass_gui.i18n import tr, tr_count, tr_phrase
from mailglass_gui.icons import icon
from mailglass_gui.plain import confirm, shortened
from mailglass_gui.widgets import ask_for_file, ask_to_save

if TYPE_CHECKING:
    from mailglass_gui.desk import Desk


class SafekeepingActions(QObject):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self._desk, self._workspace = desk, desk.workspace
        self._safekeeping = Safekeeping(desk.workspace.session)
        desk.commands.add(
            Menu.FILE,
            Command("export", tr("Export what you taught…"), self._export, icon=icon("export")),
            Command(
                "import",
                tr("Import what you taught…"),
                self._import,
                icon=icon("import"),
                enabled=lambda: not desk.window.in_sample,  # it would be thrown away
            ),
        )
        desk.commands.add(
            Menu.FILE,
            Command(
                "forget_messages",
                self._forget_text,
                self._forget_messages,
                icon=icon("remove"),
                in_context_menu=True,
                enabled=desk.mail.has_selection,
            ),
            Command(
                "forget_folder",
                tr("Forget this folder…"),
                self._forget_folder,
                enabled=lambda: self._folder() is not None,
            ),
            Command(
                "stop_forgetting",
                tr("Show forgotten mail again"),
                self._stop_forgetting,
                enabled=lambda: self._safekeeping.has_forgotten_mail,
            ),
        )
        desk.mail.browser.changed.connect(desk.commands.refresh)

    def _export(self) -> None:
        def exported(step: Step) -> None:
            warning = tr("The file holds their text, so keep it private.")
            self._workspace.announced.emit(f"{tr_phrase(step.description)}. {warning}")

        def start(path: str) -> None:
            self._workspace.start(
                tr("Exporting"),
                lambda progress: self._safekeeping.export_to(path, progress),
                exported,
            )

        ask_to_save(self._desk.window, "Mailglass", "jsonl", start)

    def _import(self) -> None:
        def start(path: str) -> None:
            self._workspace.change(
                tr("Importing"), lambda progress: self._safekeeping.import_from(path, progress)
            )

        kinds = [tr("Mailglass export (*.jsonl)"), tr("All files (*)")]
        ask_for_file(self._desk.window, tr("Import"), start, kinds)

    def _forget_text(self) -> str:
        several = self._desk.mail.table.selected_count() > 1
        return tr("Forget these messages…") if several else tr("Forget this message…")

    def _forget_messages(self) -> None:
        table = self._desk.mail.table
        if listing := table.messages.listing:
            ids = listing.ids_in(table.ranges())
            question = tr_count("Forget this message?", "Forget {count} messages?", len(ids))
            self._ask(question, lambda: self._safekeeping.forget(ids))

    def _folder(self) -> Folder | None:
        mail = self._desk.mail
        key = mail.browser.location.folder if mail.is_showing() else None
        folders = self._workspace.snapshot.folders if key else ()
        return next((folder for folder in folders if folder.key == key and folder.count), None)

    def _forget_folder(self) -> None:
        if folder := self._folder():
            question = tr_count(
                "Forget the message in {name}?",
                "Forget all {count} messages in {name}?",
                folder.count,
                name=shortened(folder.name, 60),
            )
            self._ask(question, lambda: self._safekeeping.forget_folder(folder.key))

    def _ask(self, question: str, forget: Callable[[], Step]) -> None:
        paragraphs = [
            question,
            tr(
                "Labels and text are removed from your profile, its undo history and its backups."
                " This cannot be undone."
            ),
            tr(
                "The mail itself stays where it is, but Mailglass no longer lists it until you"
                " choose File > Show forgotten mail again."
            ),
        ]
        if self._desk.notices.condition.set_aside:
            paragraphs.append(tr("The damaged copy of your profile that was kept is deleted too."))
        confirm(
            self._desk.window,
            tr("Forget"),
            "\n\n".join(paragraphs),
            tr("Forget"),
            lambda: self._workspace.change(tr("Forgetting"), lambda _: forget()),
        )

    def _stop_forgetting(self) -> None:
        def stopped(step: Step) -> None:
            self._workspace.announced.emit(tr_phrase(step.description))
            self._desk.folders.scan(self._workspace.snapshot.roots)

        self._workspace.start(tr("Saving"), lambda _: self._safekeeping.stop_forgetting(), stopped)
