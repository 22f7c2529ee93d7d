"""What file and folder names tell, and how mail programs show them."""

import os
import re
from binascii import a2b_base64

from mailglass.patterns import regex

MAILBOX_SUFFIXES = frozenset({"mbox", "mbx", "mbs"})
TEXT_SUFFIXES = frozenset({"", "txt", "text"})

_MAILDIR_NAME = regex(r"\A\d{9,}+(?:[._].+\.|\.eml\Z)|[:;!]2,[A-Za-z]*+\Z")
_SHIFTED = regex(r"&([A-Za-z0-9+,]*)-")
_CONTROL = regex(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def suffix_of(path: str) -> str:
    """The file type in lower case. Serial numbers and checksums after a dot are not types."""
    _, dot, suffix = path[-8:].rpartition(".")
    return suffix.lower() if dot and suffix.isalnum() and not suffix.isdigit() else ""


def in_maildir(path: str) -> bool:
    """Anyone may have a folder called "new", so the file's name or the folder's twin must agree."""
    directory, name = os.path.split(path)
    maildir, level = os.path.split(directory)
    if level not in ("cur", "new"):
        return False
    twin = os.path.join(maildir, "new" if level == "cur" else "cur")
    return is_maildir_name(name) or os.path.isdir(twin)


def is_maildir_name(name: str) -> bool:
    return _MAILDIR_NAME.search(name) is not None


def printable(name: str) -> str:
    """Undecodable bytes and control characters in a name become replacement characters."""
    return _CONTROL.sub("\ufffd", name)


def shown_name(name: str) -> str:
    """Programs that mirror an IMAP server keep its modified UTF-7 names on disk."""
    try:
        return printable(_SHIFTED.sub(_unshift, name))
    except ValueError:
        return printable(name)


def _unshift(match: re.Match[str]) -> str:
    if not match[1]:
        return "&"
    text = a2b_base64(match[1].replace(",", "/") + "==").decode("utf-16-be")
    if not text.isprintable() or min(text) < "\x80":
        raise ValueError("an ordinary ampersand")
    return text


def mailbox_name(path: str) -> str:
    directory, name = os.path.split(path)
    if name == "mbox" and suffix_of(directory) == "mbox":
        return ""  # Apple Mail's export: the directory carries the name
    if suffix_of(name) in MAILBOX_SUFFIXES | {"zip", "pst", "ost"}:
        name = name.rpartition(".")[0]
    return shown_name(name)


def below(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder and name else folder or name
