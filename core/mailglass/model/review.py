"""Where the user's attention helps most."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from mailglass.model.model import Model
from mailglass.model.verdicts import UNSURE, Verdicts
from mailglass.tokens import Rows

if TYPE_CHECKING:
    from numpy.typing import NDArray


def review_queue(
    model: Model, blocks: Sequence[Rows], verdicts: Verdicts, unlabelled: NDArray[np.bool_]
) -> list[NDArray[np.intp]]:
    """Groups of near-duplicates, the one whose label would teach most first."""
    unsure = np.flatnonzero(unlabelled & (verdicts.verdict == UNSURE))
    return list(unsure[np.argsort(verdicts.probability[unsure], kind="stable")][:500, None])


def doubtful_labels(model: Model) -> NDArray[np.intp]:
    """The labelled messages that the other labels contradict, most contradicted first."""
    held_out = model.held_out()
    contradicted = np.flatnonzero(held_out.best != model.codes)
    return contradicted[np.argsort(-held_out.probability[contradicted], kind="stable")]


def caution_preview(model: Model, caution: float) -> NDArray[np.intp]:
    """[label, verdict]: how labelled mail would fare unseen. The last column is UNSURE."""
    verdicts = model._replace(settings=model.settings.changed(caution=caution)).held_out()
    table = np.zeros((len(model.labels), len(model.labels) + 1), np.intp)
    np.add.at(table, (model.codes, verdicts.verdict), 1)
    return table
