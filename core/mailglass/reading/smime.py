"""The content of an opaque S/MIME signature (RFC 5652). The signature is not checked.

asn1crypto takes quadratic time to join the pieces that streaming signers cut the content into.
"""

_SIGNED_DATA = bytes.fromhex("2a864886f70d010702")
_IDENTIFIER, _CONSTRUCTED, _SEQUENCE, _EXPLICIT = 0x06, 0x20, 0x30, 0xA0


class _Reader:
    """Walks forward through BER, in which a constructed value need not state its length."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._position = 0

    def _header(self) -> tuple[int, int | None]:
        """The next value's tag and end. The position is then at its content."""
        tag, length = self._take(self._position + 2)
        if length == 0x80:
            return tag, None
        if length > 0x80:
            length = int.from_bytes(self._take(self._position + length - 0x80))
        return tag, self._position + length

    def _take(self, end: int | None) -> bytes:
        if end is None or end > len(self._data):
            raise ValueError("a value has no end")
        start, self._position = self._position, end
        return self._data[start:end]

    def enter(self, expected: int) -> int | None:
        tag, end = self._header()
        if tag != expected:
            raise ValueError("unexpected tag")
        return end

    def is_at(self, end: int | None) -> bool:
        return self._position == end

    def value(self, expected: int) -> bytes:
        return self._take(self.enter(expected))

    def leaves(self) -> bytes:
        """The primitive contents of the next value, joined."""
        content = bytearray()
        ends: list[int | None] = []
        while True:
            tag, end = self._header()
            if tag & _CONSTRUCTED:
                ends.append(end)
            elif tag or not ends:
                content += self._take(end)
            else:  # the marker that closes a value of unstated length
                ends.pop()
            while ends and ends[-1] == self._position:
                ends.pop()
            if not ends:
                return bytes(content)


def signed_content(data: bytes) -> bytes:
    """Empty where it is encrypted, damaged, or only certificates."""
    reader = _Reader(data)
    try:
        reader.enter(_SEQUENCE)
        if reader.value(_IDENTIFIER) != _SIGNED_DATA:
            return b""
        reader.enter(_EXPLICIT)
        reader.enter(_SEQUENCE)
        reader.leaves()  # the version
        reader.leaves()  # the digest algorithms
        end = reader.enter(_SEQUENCE)
        reader.value(_IDENTIFIER)
        if reader.is_at(end):
            return b""
        reader.enter(_EXPLICIT)
        return reader.leaves()
    except ValueError:
        return b""
