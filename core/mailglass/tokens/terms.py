"""A plain name for each term of the model, and the part of the message that it belongs to."""

from enum import StrEnum

from mailglass.tokens.delivery_terms import describe_delivery, is_about_the_sender
from mailglass.tokens.normalization import DISGUISED_LETTERS, INVISIBLE_CHARACTERS
from mailglass.tokens.tokenizer import tag_of
from mailglass.util.phrases import Phrase, phrase


class MessagePart(StrEnum):
    SENDER = "sender"
    SUBJECT = "subject"
    TEXT = "text"
    LINKS = "links"
    DELIVERY = "delivery"

    @property
    def phrase(self) -> Phrase:
        """Its title."""
        return _TITLES[self]


_TITLES = {
    MessagePart.SENDER: phrase("Sender"),
    MessagePart.SUBJECT: phrase("Subject"),
    MessagePart.TEXT: phrase("Text"),
    MessagePart.LINKS: phrase("Links"),
    MessagePart.DELIVERY: phrase("Delivery"),
}
_PARTS = {
    "subject:": MessagePart.SUBJECT,
    "from:": MessagePart.SENDER,
    "sender:": MessagePart.SENDER,
    "link:": MessagePart.LINKS,
    "to:": MessagePart.DELIVERY,
    "mailer:": MessagePart.DELIVERY,
}
_FORMATS = {
    "html": phrase("Formatted as HTML"),
    "hidden-text": phrase("Has hidden text"),
    "tangled-html": phrase("Has very tangled HTML"),
    INVISIBLE_CHARACTERS: phrase("Has invisible characters"),
    DISGUISED_LETTERS: phrase("Has disguised letters"),
}


def part_of_term(spelling: str) -> MessagePart:
    """A plain word or a piece of the opening counts as text, though it may stand in the subject."""
    tag = tag_of(spelling)
    if tag == "delivery:":
        return _part_of_delivery(spelling.removeprefix(tag))
    return _PARTS.get(tag, MessagePart.TEXT)


def _part_of_delivery(word: str) -> MessagePart:
    if word == "warning=misleading-link":
        return MessagePart.LINKS
    return MessagePart.SENDER if is_about_the_sender(word) else MessagePart.DELIVERY


def describe_term(spelling: str) -> Phrase:
    """Name a term, spelled as explanations spell it, in a few plain words."""
    tag = tag_of(spelling)
    word = spelling.removeprefix(tag)
    if tag == "delivery:":
        return describe_delivery(word)
    return {
        "": phrase("The word “{word}”", word=word),
        "subject:": phrase("“{word}” in the subject", word=word),
        "from:": phrase("“{word}” in From", word=word),
        "to:": phrase("“{word}” in To", word=word),
        "mailer:": phrase("“{word}” in the mail program", word=word),
        "sender:": phrase("Sent by {sender}", sender=word),
        "link:": phrase("A link to {host}", host=word),
        "has:": _FORMATS.get(word) or phrase("Attached: {type}", type=word),
        "opening:": phrase("“{word}” near the start", word=word),
    }[tag]
