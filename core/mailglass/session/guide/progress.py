"""The filter's readiness in plain words."""

from mailglass.model import Readiness
from mailglass.util.phrases import Count, Phrase, phrase

_NINETEEN_IN_TWENTY, _NEARLY_ALL = 0.94, 0.98


def describe_caught(readiness: Readiness) -> Phrase:
    """It is an estimate, so it is coarse, and it is rounded down rather than up."""
    if (caught := readiness.caught) is None:
        return phrase("There is too little spam to tell how much of it is caught.")
    if caught >= _NEARLY_ALL:
        return phrase("Nearly all spam is caught now.")
    if caught >= _NINETEEN_IN_TWENTY:
        return phrase("About 19 in 20 spam are caught now.")
    if tenths := int(caught * 10 + 0.2):
        return phrase("About {tenths} in 10 spam are caught now.", tenths=tenths)
    return phrase("Little spam is caught so far.")


def describe_lacking(readiness: Readiness) -> Phrase:
    """What must happen before the filter has earned automatic moving."""
    if (count := len(readiness.to_label)) == 1:
        return phrase("One more label will show whether the filter can move spam by itself.")
    if count:
        return phrase(
            "{count} more labels will show whether the filter can move spam by itself.",
            count=Count(count),
        )
    return phrase(
        "The filter has seen too little mail to move spam by itself. "
        "It lacks {spam} spam and {good} good labels: give them as mail arrives.",
        spam=readiness.spam_needed,
        good=readiness.good_needed,
    )
