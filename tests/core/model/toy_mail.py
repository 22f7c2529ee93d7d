"""Seeded mail of a few topics that overlap, so that a model makes some mistakes."""

import numpy as np

from mailglass.model import fit
from mailglass.reading import Message
from mailglass.tokens import evidence_of, tokenize, word_ids

TWO = ("ham", "spam")
FOUR = ("a", "b", "c", "d")


def rows_of(texts):
    return tokenize([evidence_of(Message("", "", None, text, {})) for text in texts])


def topical(count, labels=TWO, seed=0, on_topic=0.25):
    """Texts and their codes. A topic prefers words that other topics use too."""
    chance = np.random.default_rng(seed)
    codes = np.arange(count) % len(labels)
    texts = []
    for code in codes:
        numbers = (400 ** chance.random(chance.integers(8, 40))).astype(int)
        topics = np.where(
            chance.random(len(numbers)) < on_topic, code, chance.integers(9, size=len(numbers))
        )
        texts.append(
            " ".join(f"{'abcdefghi'[t]}w{n}" for t, n in zip(topics, numbers, strict=True))
        )
    return texts, codes


def fitted(count=80, labels=TWO, **options):
    texts, codes = topical(count, labels)
    return fit(rows_of(texts), codes, labels, **options)


def position(model, word):
    (at,) = model.positions_of(word_ids([word]))
    return at if at < len(model.words) else None


def kind(name, count, seed=0, borrows=None):
    """Texts of one kind: its own words, words that all mail has, and some of another kind's."""
    chance = np.random.default_rng([seed, *name.encode()])

    def words(prefix, size):
        return [f"{prefix}{n}x" for n in (300 ** chance.random(size)).astype(int)]

    parts = [(name, 25), ("any", 15), *([(borrows, 20)] if borrows else [])]
    return [" ".join(word for part in parts for word in words(*part)) for _ in range(count)]
