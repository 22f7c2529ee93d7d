"""The textbook's experiments, which test a folder in place of the user's labels."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mailglass.evaluation import EXPERIMENTS, Corpus, Experiment
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.base.icons import icon
from mailglass_gui.features.evaluate.study import Answer, FolderTest
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.open_folders import short_name
from mailglass_gui.widgets import (
    Advice,
    Banner,
    Offer,
    ask_for_folder,
    button,
    column,
    heading,
    row,
)
from mailglass_gui.widgets.plain import shortened, tooltip


class ExperimentPanel(QWidget):
    """A button for each experiment. The page lays out the `banner` that says what is tested."""

    began = Signal(object)  # an `Experiment`, just before `changed`
    changed = Signal()  # `folder` is new

    def __init__(self, controller: SessionController) -> None:
        super().__init__()
        self._controller = controller
        self.folder: FolderTest | None = None
        self.banner = Banner()
        self.buttons = {}
        for name, text, purpose, request in (
            (
                "spam",
                tr("Email…"),
                tr("Learn 40 of the book's 50 messages and test the other 10, many times over."),
                tr("Choose the folder that holds the subfolders ham and spam"),
            ),
            (
                "chinese-news",
                tr("Chinese news…"),
                tr("Sort news by topic, dropping more and more of the commonest words."),
                tr("Choose the folder that holds a subfolder for each topic"),
            ),
        ):
            begin = partial(self._begin, EXPERIMENTS[name])
            self.buttons[name] = button(text, partial(ask_for_folder, self, request, begin))
            self.buttons[name].setToolTip(tooltip(purpose))
            self.buttons[name].setAccessibleDescription(purpose)
        buttons = row(*self.buttons.values(), spacing=6)
        self.setLayout(column(heading(tr("Textbook experiments"), 1), buttons, spacing=6))

    def describe(self, answer: Answer | None) -> None:
        if not (folder := self.folder):
            self.banner.advise(None)
            return
        name = shortened(short_name(folder.path), 30)
        sentences, offers = [tr("Testing the folder “{name}”.", name=name)], []
        if answer and (duplicates := _duplicates(answer.corpus)):
            sentences += duplicates
            are_kept = folder.experiment.keep_duplicates
            other = folder._replace(
                experiment=folder.experiment._replace(keep_duplicates=not are_kept)
            )
            text = tr("Drop duplicates") if are_kept else tr("Keep duplicates")
            offers.append(Offer(text, partial(self._test, other)))
        if answer and (problems := answer.problems):
            text = tr_count("{count} left out…", "{count} left out…", len(problems))
            offers.append(Offer(text, partial(self._controller.skipped.emit, problems)))
        offers.append(Offer(tr("Back to your labels"), partial(self._test, None)))
        self.banner.advise(Advice(icon("folder"), " ".join(sentences), offers=offers))

    def _begin(self, experiment: Experiment, path: str) -> None:
        self.began.emit(experiment)
        self._test(FolderTest(path, experiment))

    def _test(self, folder: FolderTest | None) -> None:
        if not folder:
            self.began.emit(Experiment())
        self.folder = folder
        self.changed.emit()


def _duplicates(corpus: Corpus) -> list[str]:
    sentences = {
        tr_count(
            "{count} duplicate is kept, as in the textbook, which flatters the result.",
            "{count} duplicates are kept, as in the textbook, which flatters the result.",
            corpus.kept_duplicates,
        ): corpus.kept_duplicates,
        tr_count(
            "{count} exact copy is dropped.", "{count} exact copies are dropped.", corpus.copies
        ): corpus.copies,
        tr_count(
            "{count} message nearly repeats another. It is never tested against its original.",
            "{count} messages nearly repeat others. None is tested against its original.",
            corpus.repeats,
        ): corpus.repeats,
    }
    return [sentence for sentence, count in sentences.items() if count]
