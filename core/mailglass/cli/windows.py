"""What the shell and the locale do for a command elsewhere, and Windows leaves to the program."""

import errno
import glob
import io
import os
import sys

from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase
from mailglass.util.text import printable

IS_WINDOWS = sys.platform == "win32"


def expanded(argument: str) -> list[str]:
    """Expand `~`, `*` and `?`. No name has the last two, so a pattern must match."""
    path = argument.removesuffix('"')  # what Windows makes of the end of "my mail\"
    if path.replace("\\", "/").partition("/")[0] == "~":
        path = os.path.expanduser(path)
    drive, rest = os.path.splitdrive(path)  # the drive may be \\?\C:
    if "*" not in rest and "?" not in rest:
        return [path]
    if found := glob.glob(drive + rest.replace("[", "[[]")):  # [Gmail] is a name
        return sorted(found)
    raise MailglassError(phrase("{path} does not exist.", path=printable(path)))


def use_utf8_streams() -> None:
    """Pipes and files would get the system's code page, which lacks most of the world's letters."""
    if not os.environ.get("PYTHONIOENCODING"):
        for stream in sys.stdin, sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of the output has gone, which Windows calls an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (IS_WINDOWS and is_invalid)
