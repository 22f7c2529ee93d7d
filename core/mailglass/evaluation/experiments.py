"""Tests of a folder with a subfolder for each label, and the textbook's two among them."""

from typing import NamedTuple

from mailglass.concurrency.workers import Worker
from mailglass.evaluation.corpus import Corpus, corpus_of_folder
from mailglass.evaluation.splits import Method
from mailglass.model import PRESETS, Settings
from mailglass.pipeline.intake import Report
from mailglass.tokens import Segmenter
from mailglass.util.progress import Progress


class Experiment(NamedTuple):
    settings: Settings = Settings()
    method: Method = Method()
    keep_duplicates: bool = False
    segmenter: Segmenter = "auto"
    swept: str | None = None  # the setting whose values it tries

    def corpus(
        self,
        folder: str,
        report: Report,
        progress: Progress | None = None,
        worker: Worker | None = None,
    ) -> Corpus:
        corpus = corpus_of_folder(
            folder, report, self.keep_duplicates, self.segmenter, progress, worker
        )
        return corpus._replace(settings=self.settings)


# The originals count every file, and test a random fifth. Repeats steady the figures.
EXPERIMENTS = {
    "spam": Experiment(PRESETS["textbook"], Method("hold-out", repeats=100), keep_duplicates=True),
    "chinese-news": Experiment(
        PRESETS["chinese-news"],
        Method("hold-out", repeats=20),
        keep_duplicates=True,
        segmenter="jieba",
        swept="drop_commonest",
    ),
}
