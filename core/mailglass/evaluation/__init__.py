"""Tests of the filter on labelled mail that it has not seen. docs/evaluation.md has the method."""

from mailglass.evaluation.corpus import Corpus, corpus_of_folder, corpus_of_profile
from mailglass.evaluation.measures import Summary, Tally
from mailglass.evaluation.report import Report
from mailglass.evaluation.splits import Method
from mailglass.evaluation.studies import Bench, Entrant, Sweep

__all__ = [
    "Bench",
    "Corpus",
    "Entrant",
    "Method",
    "Report",
    "Summary",
    "Sweep",
    "Tally",
    "corpus_of_folder",
    "corpus_of_profile",
]
