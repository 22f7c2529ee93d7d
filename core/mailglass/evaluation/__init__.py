"""Tests of the filter on labelled mail that it has not seen. docs/evaluation.md has the method."""

from mailglass.evaluation.corpus import Corpus, corpus_of_folder, corpus_of_profile
from mailglass.evaluation.measures import ConfusionMatrix, Summary
from mailglass.evaluation.report import Report
from mailglass.evaluation.splits import Method
from mailglass.evaluation.studies import Evaluator, PresetResult, Sweep

__all__ = [
    "ConfusionMatrix",
    "Corpus",
    "Evaluator",
    "Method",
    "PresetResult",
    "Report",
    "Summary",
    "Sweep",
    "corpus_of_folder",
    "corpus_of_profile",
]
