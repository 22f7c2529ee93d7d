"""Writing the files that the user asks for: named for any system, and whole or not at all."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mailglass.store.files import put_in_place
from mailglass.util.errors import MailglassError, cause_of, phrase

_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\ud800-\udfff]|^[. ]|[. ]$')
_DEVICE = re.compile(r"^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(?=\.|$)", re.IGNORECASE)


def portable_name(text: str) -> str:
    """A visible file name that Windows, macOS and Linux all accept."""
    return _DEVICE.sub(r"\1_", _FORBIDDEN.sub("_", text))


@contextmanager
def draft_beside(path: str) -> Iterator[str]:
    """A hidden, unused name in the same folder. Whatever still has it at the end is removed."""
    draft = os.path.join(os.path.dirname(path), f".mailglass-{os.urandom(6).hex()}")
    try:
        yield draft
    finally:
        with suppress(OSError):
            os.remove(draft)


@contextmanager
def replacing(path: str, *, private: bool = False) -> Iterator[str]:
    """An empty file to write, which becomes `path` only if the block succeeds.

    As when writing in place, a link is followed and a file is opened to nobody new.
    """
    target = os.path.realpath(path)
    try:
        with draft_beside(target) as draft:
            mode = 0o600 if private else 0o666
            with suppress(FileNotFoundError):
                mode &= os.stat(target).st_mode | 0o600
            os.close(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode))
            yield draft
            put_in_place(draft, target)
    except OSError as error:
        raise MailglassError(
            phrase("{path} cannot be saved: {reason}", path=path, reason=cause_of(error))
        ) from error
