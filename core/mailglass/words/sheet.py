"""Words as the rows of a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from mailglass.model import Override
from mailglass.util.progress import Progress
from mailglass.util.spreadsheet import Cell
from mailglass.words.vocabulary import Positions, Vocabulary


def word_columns(labels: Sequence[str]) -> list[str]:
    return [
        *("word", "leans to", "pull", "pinned", "messages"),
        *(f"messages in {label}" for label in labels),
        *(f"log P(word | {label})" for label in labels),
    ]


def word_rows(
    vocabulary: Vocabulary,
    positions: Positions,
    overrides: Mapping[str, Override],
    progress: Progress,
) -> Iterator[Sequence[Cell]]:
    pinned = {vocabulary.position_of(word) for word in overrides}
    for done, position in enumerate(positions):
        progress.report(done, len(positions))
        word, leaning, pull, messages, counts, log_p = vocabulary[position]
        yield word, leaning, pull, "yes" if position in pinned else None, messages, *counts, *log_p
