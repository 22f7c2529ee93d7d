"""Tests of the filter on labelled mail that it has not seen. docs/evaluation.md has the method."""

from mailglass.evaluation.corpus import Corpus, corpus_of_folder, corpus_of_profile
from mailglass.evaluation.experiments import EXPERIMENTS, Experiment
from mailglass.evaluation.measures import ConfusionMatrix, Roc, Summary
from mailglass.evaluation.preview import Preview, Previewer, VerdictCounts
from mailglass.evaluation.report import Report
from mailglass.evaluation.sheets import Sheet
from mailglass.evaluation.splits import LIMITS, OPTIONS, Method
from mailglass.evaluation.studies import (
    BY_FACTORS,
    DEFAULT_STEPS,
    MAX_STEPS,
    SPANS,
    SWEEPABLE,
    Evaluator,
    PresetResult,
    Sweep,
    sweep_values,
)
