"""Shorthands for looking at the words of a message."""

from mailglass.reading.evidence import BODY, FIELDS
from mailglass.tokens import occurrences

INVISIBLE, DISGUISED = "has:invisible-characters", "has:disguised-letters"


def evidence(body="", **fields):
    return tuple({"body": body, **fields}.get(name, "") for name in FIELDS)


def words(text, segmenter="auto"):
    return [o.word for o in occurrences(evidence(text), segmenter) if o.field == BODY]


def tinted(text):
    return [text[o.start : o.end] for o in occurrences(evidence(text)) if o.field == BODY]


def all_words(mail):
    return {o.word for o in occurrences(mail)}


def disguises(text):
    return all_words(evidence(text)) & {INVISIBLE, DISGUISED}
