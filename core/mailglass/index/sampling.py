"""Drawing the sample of the open mail that shows which kinds of mail have no label."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from mailglass.index.catalogue import Catalogue
from mailglass.learning.open_mail import OpenMail
from mailglass.model.familiarity import MailSample
from mailglass.tokens import Rows

SAMPLE_SIZE = 4000


def resample(open_mail: OpenMail, catalogue: Catalogue) -> None:
    """Keep the mail with the least content keys: they are hashes, and new mail changes few."""
    chosen = np.flatnonzero(~catalogue.unreadable)
    keys = catalogue.keys[chosen]
    if len(chosen) > SAMPLE_SIZE:
        chosen = chosen[keys <= np.partition(keys, SAMPLE_SIZE - 1)[SAMPLE_SIZE - 1]]
    keys, firsts = np.unique(catalogue.keys[chosen], return_index=True)
    sample = open_mail.sample()
    if not sample or not np.array_equal(sample.keys, keys):
        positions = np.sort(chosen[firsts])
        spans = pairwise(positions.searchsorted(catalogue.starts))
        parts = [
            segment.rows.take(positions[low:high] - start)
            for segment, start, (low, high) in zip(
                catalogue.segments, catalogue.starts, spans, strict=False
            )
            if low < high
        ]
        by_key = catalogue.keys[positions].argsort()
        sample = MailSample.of(keys, Rows.join(parts).pick(by_key, np.int32))
    open_mail.keep(sample)
