"""Windows code pages, by which Outlook names encodings."""

import codecs

WESTERN = 1252

_CODECS = {
    936: "gb18030",
    1200: "utf-16-le",
    20127: "cp1252",
    20866: "koi8-r",
    21866: "koi8-u",
    28591: "cp1252",
    **{28590 + part: f"iso8859-{part}" for part in (2, 3, 4, 5, 6, 7, 8, 9, 13, 15)},
    **dict.fromkeys((50220, 50221, 50222), "iso2022_jp_ext"),
    51932: "euc_jp",
    51936: "gb18030",
    51949: "cp949",
    52936: "hz",
    54936: "gb18030",
}
# Each system code page, with the mail code pages and the languages that go with it.
_SYSTEMS = {
    932: ((50220, 50221, 50222, 51932), (0x11,)),
    936: ((51936, 52936, 54936), (0x0804, 0x1004)),
    949: ((50225, 51949), (0x12,)),
    950: ((), (0x04,)),
    874: ((), (0x1E,)),
    1250: ((28592,), (0x05, 0x0E, 0x15, 0x18, 0x1A, 0x1B, 0x24)),
    1251: ((20866, 21866, 28595), (0x02, 0x19, 0x22, 0x23, 0x2F)),
    1253: ((28597,), (0x08,)),
    1254: ((28599,), (0x1F,)),
    1255: ((28598, 38598), (0x0D,)),
    1256: ((28596,), (0x01, 0x20, 0x29)),
    1257: ((28594, 28603), (0x25, 0x26, 0x27)),
    1258: ((), (0x2A,)),
}


def decoded(data: bytes, codepage: int) -> str:
    try:
        codec = codecs.lookup(_CODECS.get(codepage, f"cp{codepage}")).name
    except LookupError:
        codec = "cp1252"
    return data.decode(codec, "replace")


def system_codepage(mail_codepage: int, locale: int) -> int:
    """What 8-bit properties are written in, where an item names only these two."""
    for system, (mail_codepages, _) in _SYSTEMS.items():
        if mail_codepage == system or mail_codepage in mail_codepages:
            return system
    for system, (_, languages) in _SYSTEMS.items():
        if locale in languages or locale & 0x3FF in languages:
            return system
    return WESTERN
