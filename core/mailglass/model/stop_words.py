"""The user's own list of stop words."""

import re
from unicodedata import normalize

from mailglass.reading.charsets import decode_text
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import cause_of, phrase

MAX_BYTES = 1_000_000

_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")  # Word, Excel, TextEdit
_COMMENT = re.compile(r"(?:^|(?<=\s))#.*|^sep=.$")
# The tokenizer ends a word at an apostrophe, so "don't" must be listed as its halves.
_BETWEEN_WORDS = re.compile(r"""[\s,;|，；、"'“”‘’\[\]\ufeff\u200b\x1a]+""")


def read_stop_words(path: str) -> tuple[str, ...]:
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise MailglassError(
            phrase("The list {path} cannot be read: {reason}", path=path, reason=cause_of(error))
        ) from error
    if len(data) > MAX_BYTES:
        raise MailglassError(phrase("{path} is over 1 MB, too long for stop words.", path=path))
    text = decode_text(data)
    if data.startswith(_DOCUMENTS) or "\0" in text:
        raise MailglassError(
            phrase("{path} is not plain text. Save it as text in UTF-8, a word a line.", path=path)
        )
    if words := words_in(text):
        return words
    raise MailglassError(phrase("{path} has no words in it.", path=path))


def words_in(text: str) -> tuple[str, ...]:
    """They are divided by lines, spaces, commas or semicolons. A # starts a comment."""
    entries = _BETWEEN_WORDS.split(" ".join(_COMMENT.sub("", line) for line in text.splitlines()))
    words = {normalize("NFC", word).lower() for word in entries if any(map(str.isalnum, word))}
    return tuple(sorted(words))
