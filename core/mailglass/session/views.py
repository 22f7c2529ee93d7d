"""The views that a list of mail can show."""

from dataclasses import dataclass
from enum import StrEnum, auto

_LABEL = "label:"


class StandardView(StrEnum):
    ALL = auto()
    REVIEW = auto()
    CHANGED = auto()  # by the last retraining
    DOUBTFUL = auto()  # labels that the other labels contradict
    UNREADABLE = auto()


@dataclass(frozen=True)
class LabelView:
    """The mail that has a label, whether from the user, a rule or the model."""

    label: str

    def __str__(self) -> str:
        return _LABEL + self.label


View = StandardView | LabelView


def parse_view(text: str) -> View:
    """Turn `str(view)` back into the view. One that this version lacks becomes all mail."""
    if text.startswith(_LABEL):
        return LabelView(text.removeprefix(_LABEL))
    return StandardView(text) if text in list(StandardView) else StandardView.ALL
