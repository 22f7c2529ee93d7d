"""What the user can choose about the model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from mailglass.tokens.ids import MAX_COUNTED_LENGTH
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase

CHOICES = {"counting": ("set", "bag", "tfidf"), "distribution": ("multinomial", "bernoulli")}
RANGES: dict[str, tuple[float, float]] = {
    "smoothing": (0.0001, 1000),
    "shortest_word": (1, MAX_COUNTED_LENGTH),
    "longest_word": (0, MAX_COUNTED_LENGTH - 1),
    "drop_commonest": (0, 1_000_000_000),
    "keep_at_most": (0, 1_000_000_000),
    "caution": (-1, 1),
}


class Override(NamedTuple):
    """Pin a word's log-ratio for `label` over every other label, or with no label ignore it."""

    label: str | None
    pull: float = 0.0


class Settings(NamedTuple):
    """The defaults are the Recommended preset."""

    counting: str = "set"
    distribution: str = "multinomial"  # Bernoulli knows only presence, so it ignores `counting`
    smoothing: float = 1.0
    textbook_denominator: bool = False  # totals start at 2 × smoothing, whatever the vocabulary
    weighting: bool = True  # scale by length, balance labels, stress hard mail; multinomial only
    calibrated: bool = True
    unsure_band: bool = True
    caution: float = 0.0  # from -1 (aggressive) to 1 (cautious)
    header_words: bool = True  # evidence other than the words of the subject and the body
    shortest_word: int = 1
    stop_words: bool = False  # the built-in English and Chinese lists
    own_stop_words: tuple[str, ...] = ()
    drop_numbers: bool = False
    drop_commonest: int = 0
    keep_at_most: int = 0  # 0 keeps all
    longest_word: int = 0  # 0 keeps all

    @property
    def is_bernoulli(self) -> bool:
        return self.distribution == "bernoulli"

    @property
    def is_weighted(self) -> bool:
        return self.weighting and not self.is_bernoulli

    @property
    def counts_repeats(self) -> bool:
        return self.counting != "set" and not self.is_bernoulli

    @property
    def is_tfidf(self) -> bool:
        return self.counting == "tfidf" and not self.is_bernoulli

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "own_stop_words": list(self.own_stop_words)}

    @staticmethod
    def from_dict(values: Mapping[str, Any]) -> Settings:
        return Settings().changed(**values)

    def changed(self, /, **values: Any) -> Settings:
        """A copy with other values, or a `MailglassError` that names the wrong one."""
        return self._replace(**{name: _checked(name, value) for name, value in values.items()})


def _checked(name: str, value: Any) -> Any:
    if name not in Settings._fields:
        raise MailglassError(phrase("There is no model setting called {name}.", name=name))
    kind = type(Settings._field_defaults[name])
    if name in CHOICES:
        if value not in CHOICES[name]:
            choices = ", ".join(CHOICES[name])
            raise MailglassError(phrase("{name} must be one of: {all}.", name=name, all=choices))
    elif name in RANGES:
        low, high = RANGES[name]
        if type(value) not in (int, float) or not low <= value <= high:
            raise MailglassError(
                phrase(
                    "{name} must be a number from {low} to {high}.", name=name, low=low, high=high
                )
            )
        if value != kind(value):
            raise MailglassError(phrase("{name} must be a whole number.", name=name))
    elif kind is bool:
        if not isinstance(value, bool):
            raise MailglassError(phrase("{name} must be true or false.", name=name))
    elif not isinstance(value, list | tuple) or not all(isinstance(word, str) for word in value):
        raise MailglassError(phrase("{name} must be a list of words.", name=name))
    return kind(value)


PRESETS = {
    "recommended": Settings(),
    "textbook": Settings(
        textbook_denominator=True,
        weighting=False,
        calibrated=False,
        unsure_band=False,
        header_words=False,
        shortest_word=3,
    ),
    "chinese-news": Settings(
        weighting=False,
        calibrated=False,
        unsure_band=False,
        header_words=False,
        shortest_word=2,
        longest_word=4,
        stop_words=True,
        drop_numbers=True,
        drop_commonest=100,
        keep_at_most=1000,
    ),
}
