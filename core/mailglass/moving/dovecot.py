"""The files that Dovecot keeps beside a Maildir's messages: keywords and subscriptions."""

import errno
import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from string import ascii_lowercase

from mailglass.util.errors import MailglassError
from mailglass.util.files import atomic_write, private, remove_file
from mailglass.util.phrases import phrase

_KEYWORDS, _LOCK = "dovecot-keywords", "dovecot-uidlist.lock"
_KEYWORD_LINE = re.compile(rb"^(1?[0-9]|2[0-5]) (\S+)", re.MULTILINE)
_LOCK_TRIES, _LOCK_PAUSE_SECONDS = 40, 0.05
_STALE_LOCK_SECONDS = 120  # as Dovecot judges it


def keywords_of(maildir: str) -> dict[str, bytes]:
    """The keyword that each lower-case flag stands for in this folder."""
    with suppress(FileNotFoundError), open(os.path.join(maildir, _KEYWORDS), "rb") as file:
        return {ascii_lowercase[int(n)]: name for n, name in _KEYWORD_LINE.findall(file.read())}
    return {}


def translate_flags(flags: str, source: str, target: str) -> str:
    """The flags that mean in the Maildir `target` what these mean in `source`."""
    letters = [flag for flag in flags if flag.islower()]
    if not letters or source == target:
        return flags
    meanings = keywords_of(source)
    if not meanings and not keywords_of(target):
        return flags
    translated = [_letter_for(meanings[flag], target) for flag in letters if flag in meanings]
    return "".join(sorted({*translated, *filter(str.isupper, flags)}))


def subscribe(top: str, levels: Sequence[str]) -> None:
    """Many mail programs show only the folders that are subscribed to."""
    path = os.path.join(top, "subscriptions")
    with suppress(FileNotFoundError), open(path, "r+b") as file:
        listed = file.read()
        line = ("\t" if listed.startswith(b"V\t2\n") else ".").join(levels).encode()
        if line not in listed.splitlines():
            file.write(line + b"\n")


def _letter_for(keyword: bytes, maildir: str) -> str:
    if letter := _find(keyword, keywords_of(maildir)):
        return letter
    with _locked(maildir):
        keywords = keywords_of(maildir)
        free = (letter for letter in ascii_lowercase if letter not in keywords)
        if not (letter := _find(keyword, keywords) or next(free, "")):
            raise MailglassError(phrase("That folder has no room for this message's keywords."))
        _write(os.path.join(maildir, _KEYWORDS), {letter: keyword} | keywords)
    return letter


def _find(keyword: bytes, keywords: dict[str, bytes]) -> str:
    return next((flag for flag, name in keywords.items() if name.lower() == keyword.lower()), "")


def _write(path: str, keywords: dict[str, bytes]) -> None:
    before = os.stat(path) if os.path.exists(path) else None
    with atomic_write(path, mode=os.stat(os.path.dirname(path)).st_mode & 0o666) as file:
        for letter, name in sorted(keywords.items()):
            file.write(b"%d %s\n" % (ascii_lowercase.index(letter), name))
    if before:  # Dovecot reads it again only if its time, in whole seconds, has changed
        later = max(time.time(), int(before.st_mtime) + 1)
        os.utime(path, (later, later))


@contextmanager
def _locked(maildir: str) -> Iterator[None]:
    lock = os.path.join(maildir, _LOCK)
    for _ in range(_LOCK_TRIES):
        with suppress(FileExistsError):
            open(lock, "xb", opener=private).close()
            break
        with suppress(FileNotFoundError):
            if time.time() - os.stat(lock).st_mtime > _STALE_LOCK_SECONDS:
                remove_file(lock)
        time.sleep(_LOCK_PAUSE_SECONDS)
    else:
        raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), lock)
    try:
        yield
    finally:
        remove_file(lock)
