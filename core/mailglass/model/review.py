"""Where the user's attention helps most."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

import numpy as np
from numpy.typing import NDArray

from mailglass.model.duplicates import BINS, are_alike, duplicate_groups, sketches_of
from mailglass.model.model import Model
from mailglass.model.sums import row_sums
from mailglass.model.verdicts import HAM, SPAM, UNSURE, Hold, Verdicts
from mailglass.tokens import Rows
from mailglass.tokens.vocabulary import factorize
from mailglass.util.csr import starts_of

MAX_GROUPS = 100
MAX_HELD_GROUPS = 40
MAX_GROUPED = 10_000  # of the least certain messages; keeps a million as quick as this many
# An unsure message's stake is its chance of being wrong.
CHECK_STAKE = 0.1
HELD_STAKES, HELD_STAKE_LABELS = (0.15, 2.0), (60, 200)
LATE_AIM, AIM_LABELS = 1.3, (100, 200)
_MIN_WORDS = 8  # two messages that say only "Re: hello" are no campaign
_LENGTH_POWER = 0.65  # a long message teaches more words, but each of them less
_NOVELTY_POWER = 12
_MIN_DOUBT_ODDS = 3  # below it, most of the list would be right labels on borderline mail
_SCATTER = np.uint64(0x9E3779B97F4A7C15)


def review_queue(
    model: Model, blocks: Sequence[Rows], verdicts: Verdicts, waiting: NDArray[np.bool_]
) -> list[NDArray[np.intp]]:
    """Groups of near-duplicates, the one whose label would teach most first.

    A waiting message that has a verdict is a spot check.
    """
    is_held, is_sure = verdicts.held == Hold.UNLIKE_LABELLED_SPAM, verdicts.verdict != UNSURE
    unsure, held, checks = (
        np.flatnonzero(waiting & kind) for kind in (~is_held & ~is_sure, is_held, is_sure)
    )
    aim = _aim(model)
    certainty = (
        np.abs(verdicts.score[unsure] - aim) if len(model.labels) > 1 else _scattered(unsure)
    )
    groups = [
        *_first_groups(blocks, unsure, certainty, MAX_GROUPS),
        *_first_groups(blocks, held, _scattered(held), MAX_HELD_GROUPS),
        *_first_groups(blocks, checks, _scattered(checks), MAX_HELD_GROUPS),
    ]
    if not groups:
        return []
    leaders = np.array([group[0] for group in groups])
    stakes = 1 / (1 + np.exp(np.abs(verdicts.score[leaders] - aim).clip(max=50)))
    stakes[is_sure[leaders]] = CHECK_STAKE
    stakes[is_held[leaders]] = _held_stake(model)
    stakes *= np.sqrt([len(group) for group in groups])
    return [groups[at] for at in _by_expected_gain(model, _words_of(blocks, leaders), stakes)]


def _aim(model: Model) -> float:
    """The score to ask about: even odds at first, and later the mail that is nearly called spam."""
    if model.shortage or sorted(model.labels) != [HAM, SPAM]:
        return 0
    return float(np.interp(model.familiarity.distinct.sum(), AIM_LABELS, (0, LATE_AIM)))


def _held_stake(model: Model) -> float:
    """The more spam labels have all missed a kind of mail, the likelier it is no spam."""
    if not model.can_hold:
        return 0
    spam = model.familiarity.distinct[model.labels.index(SPAM)]
    return float(np.interp(spam, HELD_STAKE_LABELS, HELD_STAKES))


def _scattered(positions: NDArray[np.intp]) -> NDArray[np.float64]:
    """An order in which the first are a fair sample."""
    return (positions.astype(np.uint64) * _SCATTER) / 2.0**64


def _first_groups(
    blocks: Sequence[Rows], positions: NDArray[np.intp], order: NDArray[np.float64], count: int
) -> list[NDArray[np.intp]]:
    if not len(positions):
        return []
    pool = np.argpartition(order, min(MAX_GROUPED, len(order) - 1))[:MAX_GROUPED]
    pool = positions[pool[np.lexsort((pool, order[pool]))]]
    return [pool[group] for group in islice(_groups(blocks, pool), count)]


def _groups(blocks: Sequence[Rows], positions: NDArray[np.intp]) -> Iterator[NDArray[np.intp]]:
    """Each message that is in no group yet, followed by its near-duplicates.

    One key labels them all, so it is not enough that a chain links them to it.
    """
    sketches = np.zeros((len(positions), BINS), np.uint32)
    for which, block, rows in _rows_by_block(blocks, positions):
        sketches[which] = sketches_of(block, rows)
    linked = duplicate_groups(sketches)
    for leader in range(len(positions)):
        if linked[leader] >= 0:
            others = np.flatnonzero(linked == linked[leader])[1:]
            members = others[are_alike(sketches[others], sketches[leader], _MIN_WORDS)]
            linked[group := np.append(leader, members)] = -1
            yield group


def _rows_by_block(
    blocks: Sequence[Rows], positions: NDArray[np.intp]
) -> Iterator[tuple[NDArray[np.intp], Rows, NDArray[np.intp]]]:
    """For positions that run through the blocks: which of them a block has, and as which rows."""
    order = np.argsort(positions)
    firsts = starts_of([len(block) for block in blocks])
    cuts = pairwise(positions.searchsorted(firsts, sorter=order).tolist())
    for block, first, (low, high) in zip(blocks, firsts, cuts, strict=False):
        if low < high:
            yield order[low:high], block, positions[order[low:high]] - first


def _words_of(blocks: Sequence[Rows], positions: NDArray[np.intp]) -> list[NDArray[np.uint64]]:
    messages = [np.zeros(0, np.uint64)] * len(positions)
    for which, block, rows in _rows_by_block(blocks, positions):
        for at, row in zip(which, rows, strict=True):
            messages[at] = block.words.take(
                block.columns[block.starts[row] : block.starts[row + 1]]
            )
    return messages


def _by_expected_gain(
    model: Model, messages: list[NDArray[np.uint64]], stakes: NDArray[np.float64]
) -> list[int]:
    """A label teaches most through words that few labels cover and other doubtful mail has."""
    sizes = np.array([len(words) for words in messages])
    starts = starts_of(sizes)
    words, columns = factorize(np.concatenate(messages))
    spread = np.bincount(columns)
    at_stake = np.bincount(columns, (stakes / np.sqrt(sizes + 1)).repeat(sizes))
    worth = at_stake * (1 - 1 / spread) * np.log(len(messages) / spread)
    positions = model.positions_of(words)
    known = positions < len(model.words)
    covered = np.ones(len(words))
    covered[known] += model.counts[positions[known]].sum(axis=1)
    appeal = stakes / (sizes + 1) ** _LENGTH_POWER
    if len(model.labels) == 1:  # the missing label is likeliest on mail unlike all that was seen
        appeal *= (row_sums(1.0 - known[columns], starts) / (sizes + 1)) ** _NOVELTY_POWER
    order: list[int] = []
    for _ in messages:
        lessons = appeal * row_sums((worth / covered**2).take(columns), starts)
        lessons[order] = -1
        order.append(best := int(lessons.argmax()))
        covered[columns[starts[best] : starts[best + 1]]] += 1  # so that the next one differs
    return order


def doubtful_labels(model: Model) -> NDArray[np.intp]:
    """The labelled messages that the other labels contradict, most contradicted first."""
    if len(model.labels) < 2:
        return np.zeros(0, np.intp)
    odds = model.held_out_odds
    contradiction = odds.max(axis=0) - odds[model.codes, np.arange(len(model.codes))]
    contradicted = np.flatnonzero(contradiction > np.log(_MIN_DOUBT_ODDS))
    return contradicted[np.argsort(-contradiction[contradicted], kind="stable")]


def caution_preview(model: Model, caution: float) -> NDArray[np.intp]:
    """[label, verdict]: how labelled mail would fare unseen. The last column is UNSURE."""
    verdicts = model._replace(settings=model.settings.changed(caution=caution)).held_out()
    table = np.zeros((len(model.labels), len(model.labels) + 1), np.intp)
    np.add.at(table, (model.codes, verdicts.verdict), 1)
    return table
