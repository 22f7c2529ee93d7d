"""The name and the address in a From header."""

import re

_BARE_ADDRESS = re.compile(r"""(?<![^\s<>(),;:"])[^\s<>(),;:"@]++@[^\s<>(),;:"]++""")


def sender_parts(sender: str) -> tuple[str, str]:
    """(name, lower-case address); either may be empty.

    The last address in angle brackets counts, since a name can imitate one.
    """
    name, bracket, rest = sender.rpartition("<")
    address, _, after = rest.partition(">")
    if bracket and ("@" in address or "@" not in after):
        return _unquoted(name or after), address.strip().lower()
    bare = list(_BARE_ADDRESS.finditer(sender))
    if not bare:
        return _unquoted(sender), ""
    # In the old form, "address (name)", it is the comment that can imitate.
    found = bare[0] if sender[bare[0].end() :].lstrip().startswith("(") else bare[-1]
    return _unquoted(sender[: found.start()] + sender[found.end() :]), found[0].lower()


def _unquoted(name: str) -> str:
    name = name.strip()
    if name[:1] + name[-1:] in ('""', "()", "''"):
        name = name[1:-1].strip()
    return re.sub(r'\\(["\\()])', r"\1", name) if "\\" in name else name
