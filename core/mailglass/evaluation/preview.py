"""What other settings would do to the user's labelled mail, without waiting for a full test."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from mailglass.model import Model, Settings, fit
from mailglass.model.review import caution_preview
from mailglass.model.verdicts import cutoffs
from mailglass.profile import Profile
from mailglass.util.phrases import Phrase


class VerdictCounts(NamedTuple):
    """How many of a label's messages would get each verdict if they had not been learned."""

    right: int
    unsure: int
    wrong: int


class Preview(NamedTuple):
    counts_by_label: dict[str, VerdictCounts]
    total: VerdictCounts
    needed: dict[str, float]  # the probability that makes each label the verdict
    words: int
    shortage: Phrase | None


class Previewer:
    """Keeps its last model, so that a change of caution alone needs no fit."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._fitted: Model | None = None

    def preview(self, settings: Settings) -> Preview:
        model = self._model(settings)
        table = caution_preview(model, settings.caution)
        right, unsure = table.diagonal(), table[:, -1]
        counts = np.stack([right, unsure, table.sum(axis=1) - right - unsure], axis=1)
        return Preview(
            dict(zip(model.labels, map(VerdictCounts._make, counts.tolist()), strict=True)),
            VerdictCounts._make(counts.sum(axis=0).tolist()),
            dict(zip(model.labels, cutoffs(model.labels, settings).tolist(), strict=True)),
            len(model.words),
            model.shortage,
        )

    def _model(self, settings: Settings) -> Model:
        learner = self._profile.learner
        for model in (learner.fitted().model, self._fitted):
            if model and model.settings._replace(caution=settings.caution) == settings:
                return model
        training, rows = learner.labelled_mail()
        self._fitted = fit(rows, training.codes, training.labels, settings, training.overrides)
        return self._fitted
