"""What file and folder names tell, and how mail programs show them."""

import os
import re
from contextlib import suppress

from mailglass.util import modified_utf7
from mailglass.util.text import printable

MAILBOX_SUFFIXES = frozenset({"mbox", "mbx", "mbs"})
TEXT_SUFFIXES = frozenset({"", "txt", "text"})

_MAILDIR_NAME = re.compile(r"\A\d{9,}+(?:[._].+\.|\.eml\Z)|[:;!]2,[A-Za-z]*+\Z")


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


def unpacked_name(path: str) -> str:
    """What gunzip would call the file."""
    ending = {"gz": "", "gzip": "", "tgz": ".tar"}.get(suffix_of(path))
    return path if ending is None else path.rpartition(".")[0] + ending


def mailbox_name(path: str) -> str:
    directory, name = os.path.split(unpacked_name(path))
    if name == "mbox" and suffix_of(directory) == "mbox":
        return ""  # Apple Mail's export: the directory carries the name
    if suffix_of(name) in MAILBOX_SUFFIXES | {"zip", "tar", "pst", "ost"}:
        name = name.rpartition(".")[0]
    return shown_name(name)


def below(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder and name else folder or name


def shown_name(name: str) -> str:
    """Decode the modified UTF-7 that programs which mirror an IMAP server keep on disk."""
    if "&" in name and name.isascii():
        with suppress(UnicodeError):
            decoded = modified_utf7.decode(name.encode())
            if decoded.isprintable() and modified_utf7.encode(decoded) == name.encode():
                return decoded
    return printable(name)
