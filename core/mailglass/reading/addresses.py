"""The name and the address in a From header."""

import re

_BARE_ADDRESS = re.compile(r"""(?<![^\s<>(),;:"])[^\s<>(),;:"@]++@[^\s<>(),;:"]++""")
_ADDRESS_AND_COMMENT = re.compile(
    r"""(?:((?:"[^"]*+")?[^"<(]*+)<)?([^\s<>("@]++@[^\s<>(]++)>?\s*+(\(.*\))"""
)


def sender_parts(sender: str) -> tuple[str, str]:
    """(name, lower-case address); either may be empty.

    Names and comments can imitate an address, so the last one outside a comment counts.
    """
    if sender.endswith(")") and (old_form := _ADDRESS_AND_COMMENT.fullmatch(sender)):
        name = old_form[1] or old_form[3]
        return _unquoted(name), old_form[2].lower()
    name, bracket, rest = sender.rpartition("<")
    address, _, after = rest.partition(">")
    if bracket and ("@" in address or "@" not in after):
        return _unquoted(name or after), address.strip().lower()
    bare = list(_BARE_ADDRESS.finditer(sender))
    if not bare:
        return _unquoted(sender), ""
    found = bare[-1]
    return _unquoted(sender[: found.start()] + sender[found.end() :]), found[0].lower()


def _unquoted(name: str) -> str:
    name = name.strip()
    if name[:1] + name[-1:] in ('""', "()", "''"):
        name = name[1:-1].strip()
    return re.sub(r'\\(["\\()])', r"\1", name) if "\\" in name else name
