"""From labelled rows to a model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from mailglass.model.model import Model
from mailglass.model.selection import selected
from mailglass.model.settings import PRESETS, Override, Settings
from mailglass.model.sums import row_sums
from mailglass.tokens import Rows, word_ids
from mailglass.tokens.vocabulary import locate

if TYPE_CHECKING:
    from numpy.typing import NDArray


def fit(
    rows: Rows,
    codes: NDArray[np.integer[Any]],
    labels: tuple[str, ...],
    settings: Settings = PRESETS["recommended"],
    overrides: Mapping[str, Override] | None = None,
) -> Model:
    """`codes` gives each row's position in `labels`, and every label has a row."""
    overrides = overrides or {}
    codes = np.asarray(codes, np.int16)
    kept = selected(rows, settings, [w for w, o in overrides.items() if o.label is None])
    size, label_count, sizes = len(kept), len(labels), np.diff(rows.starts)
    cells = rows.columns.astype(np.intp) * label_count + codes.repeat(sizes)
    shape = (size, label_count)
    counts = np.bincount(cells, minlength=size * label_count).reshape(shape)
    importance = kept.astype(float)
    if settings.uses_rarity:
        importance *= np.log((1 + len(rows)) / (1 + counts.sum(axis=1))) + 1
    values = importance.take(rows.columns) * (rows.counts if settings.counts_repeats else 1)
    values /= settings.lengths(row_sums(values**2, rows.starts)).repeat(sizes)
    mass = np.bincount(cells, values, size * label_count).reshape(shape)[kept]
    label_counts = np.bincount(codes, minlength=label_count)
    alpha = settings.smoothing
    totals = label_counts if settings.is_bernoulli else mass.sum(axis=0)
    outcomes = 2 if settings.is_bernoulli or settings.textbook_denominator else len(mass)
    log_p = np.log((mass + alpha) / (totals + alpha * outcomes))
    bias = np.log(label_counts / max(len(rows), 1))
    log_absent = np.log1p(-np.exp(log_p)) if settings.is_bernoulli else log_p[:0]
    model = Model(
        labels,
        settings,
        rows.words[kept],
        counts[kept].astype(np.int32),
        log_p,
        importance[kept],
        log_absent,
        bias + log_absent.sum(axis=0),
        np.ones(1),
        codes,
        np.zeros(0),
    )
    for word, (label, pull) in overrides.items():
        position, known = locate(model.words, word_ids([word]))
        if label in labels and known[0]:
            log_p[position[0]] = log_p[position[0]].max() - pull * (np.array(labels) != label)
    return model._replace(held_out_odds=model.log_odds(rows))
