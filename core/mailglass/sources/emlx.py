"""Apple Mail's message files: a byte count, the message, then a property list."""

import re
from collections.abc import Iterator

from mailglass.sources.containers import Container, Member, read_limited
from mailglass.sources.flags import flags_of_bits

START = re.compile(rb"(\d{1,10}) {0,16}\r?\n(?=[!-9;-~]{1,100}+:)")
_PROPERTY_LIST = re.compile(rb"<\?xml [^>]{0,100}+>\s*+(?:<!DOCTYPE plist[^>]{0,200}+>\s*+)?<plist")
_FLAGS = re.compile(rb"<key>flags</key>\s*+<integer>(\d{1,20})<")


class Emlx(Container):
    def entries(self) -> Iterator[Member]:
        data = read_limited(self.stream)
        start = data.find(b"\n") + 1
        end = start + int(data[:start])
        if not _PROPERTY_LIST.match(data[end : end + 512].lstrip()):
            # The count is wrong after a conversion of line ends, and in files of some versions.
            lists = [found.start() for found in _PROPERTY_LIST.finditer(data, start)]
            end = lists[-1] if lists else len(data)
        bits = _FLAGS.search(data, end)
        flags = flags_of_bits(int(bits[1]), read=1, answered=4, flagged=16) if bits else None
        yield Member("", ("",), data[start:end], None, flags)
