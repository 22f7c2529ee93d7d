"""The kinds of warning that a message can get."""

import json
from enum import StrEnum
from typing import NamedTuple

from mailglass.util.phrases import Phrase

_MAX_QUOTED_CHARACTERS = 80


class WarningKind(StrEnum):
    """The gravest comes first."""

    FORGED_SENDER = "forged-sender"
    IMPERSONATION = "impersonation"
    RISKY_ATTACHMENT = "risky-attachment"
    MISLEADING_LINK = "misleading-link"
    REPLY_ELSEWHERE = "reply-elsewhere"
    MALFORMED_SENDER = "malformed-sender"
    UNVERIFIED_SENDER = "unverified-sender"


class MailWarning(NamedTuple):
    kind: WarningKind
    text: Phrase  # one plain sentence

    def to_json(self) -> str:
        return json.dumps([self.kind, self.text.to_json()])

    @staticmethod
    def from_json(stored: str) -> "MailWarning":
        kind, text = json.loads(stored)
        return MailWarning(WarningKind(kind), Phrase.from_json(text))


def shortened(text: str) -> str:
    """Cut a name from the mail to fit a sentence. Its end stays: that shows a host's owner."""
    return text if len(text) <= _MAX_QUOTED_CHARACTERS else "…" + text[-_MAX_QUOTED_CHARACTERS:]
