"""Naive Bayes as pure functions of sparse rows. docs/model.md has the formulas."""

from mailglass.model.fitting import fit
from mailglass.model.model import MODEL_VERSION, Model, ScoreBreakdown
from mailglass.model.settings import PRESETS, Override, Settings
from mailglass.model.verdicts import UNSURE, Verdicts

__all__ = [
    "MODEL_VERSION",
    "PRESETS",
    "UNSURE",
    "Model",
    "Override",
    "ScoreBreakdown",
    "Settings",
    "Verdicts",
    "fit",
]
