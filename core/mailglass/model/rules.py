"""Rules that decide by sender: an address such as `ann@example.org`, or a domain."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mailglass.reading import sender_parts
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase


class Rule(NamedTuple):
    pattern: str
    label: str


def rule_pattern(typed: str) -> str:
    """The form in which a rule is kept, from what a person types or pastes."""
    pattern = (sender_parts(typed).address if "<" in typed else typed).strip().lower()
    pattern = pattern.removeprefix("mailto:").lstrip("*").lstrip("@.").rstrip(".")
    if not re.fullmatch(r"[^\s@<>]+@[\w.-]+|[\w-]+(\.[\w-]+)+", pattern):
        raise MailglassError(phrase("“{text}” is neither an address nor a domain.", text=typed))
    return pattern


def rule_for(address: str, rules: Mapping[str, str]) -> Rule | None:
    """The most particular rule that covers a lower-case address. A domain covers its subdomains."""
    if "@" not in address:
        return None
    pattern, rest = address, address.rpartition("@")[2][-255:]
    while pattern:
        if pattern in rules:
            return Rule(pattern, rules[pattern])
        pattern, rest = rest, rest.partition(".")[2]
    return None
