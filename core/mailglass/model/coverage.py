"""Keeps the absence of delivery words from favouring any label.

Mail that an earlier version stored has none, nor have text files. If only the good mail had them,
the commonest header would count as a sign of good mail.
"""

import numpy as np
from numpy.typing import NDArray

from mailglass.tokens import Rows
from mailglass.tokens.ids import are_in

HALF_TRUSTED = 10  # messages with delivery words, in a label whose other mail has none


class Coverage:
    """Which of the labelled rows have delivery words."""

    def __init__(self, rows: Rows, codes: NDArray[np.int16]) -> None:
        self._codes = codes
        self.words = np.flatnonzero(are_in(rows.words, ["delivery"]))
        self._is_covered = rows.delivery_sizes() > 0

    @property
    def trust(self) -> float:
        """The weight of a delivery word: 1 if all mail has some, and 0 if a label has none."""
        covered = np.bincount(self._codes, self._is_covered)
        lacking = 1 - covered / np.bincount(self._codes)
        return float(np.min(covered / (covered + HALF_TRUSTED * lacking), initial=1))

    def thinning(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """[label]: the factor for its counts that covers it as thinly as the thinnest label."""
        covered = np.bincount(self._codes, weights * self._is_covered)
        if not covered.all():
            return np.ones(len(covered))
        shares = covered / np.bincount(self._codes, weights)
        return np.asarray(shares.min(initial=1) / shares)
