"""Who owns a host name, by the public suffix list."""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from mailglass.util.memo import Memo

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList

_MAX_HOST_LENGTH = 255


def ascii_host(host: str) -> str:
    """The host in lower case, with letters outside ASCII in their `xn--` form."""
    host = host.lower().rstrip(".")
    try:
        return host if host.isascii() else host[-_MAX_HOST_LENGTH:].encode("idna").decode()
    except UnicodeError:
        return host.encode("ascii", "backslashreplace").decode()


def registrable_domain(host: str) -> str:
    """The part that one owner holds, in ASCII: `example.co.uk` for `mail.example.co.uk`.

    An IP address or a public suffix stands for itself.
    """
    return _owned[host]


def _owned_part(host: str) -> str:
    host = ascii_host(host)[-_MAX_HOST_LENGTH:]
    labels = host.split(".")
    if labels[-1].isdecimal() or ":" in host or host.startswith("["):
        return host
    spelled = ".".join(map(_unicode_label, labels)) if "xn--" in host else host
    owned = _suffixes(spelled).privatesuffix(spelled)
    return ".".join(labels[-owned.count(".") - 1 :]) if owned else host


def is_same_site(first: str, second: str) -> bool:
    """Whether two hosts have one owner."""
    return first == second or registrable_domain(first) == registrable_domain(second)


def is_top_level_domain(label: str) -> bool:
    return _is_listed[label]


def _is_listed_ending(label: str) -> bool:
    name = f"example.{_unicode_label(label.lower())}"
    return _suffixes(name).publicsuffix(name, accept_unknown=False) is not None


_owned = Memo(_owned_part, entries=8192, longest=_MAX_HOST_LENGTH)
_is_listed = Memo(_is_listed_ending, entries=512, longest=_MAX_HOST_LENGTH)


def _unicode_label(label: str) -> str:
    if label.startswith("xn--"):
        with suppress(UnicodeError):
            return label[4:].encode().decode("punycode")
    return label


def _suffixes(name: str) -> PublicSuffixList:
    """The part of the list that bears on a name. All of it takes a tenth of a command's start."""
    ending = name.removesuffix(".").rpartition(".")[2].lower()
    return _list_for(ending if ending in _rules_by_ending() else "")


@cache
def _list_for(ending: str) -> PublicSuffixList:
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList(_rules_by_ending().get(ending, []), accept_encoded_idn=False)


@cache
def _rules_by_ending() -> dict[str, list[str]]:
    from publicsuffixlist import PSLFILE

    rules = defaultdict(list)
    with open(PSLFILE, encoding="utf-8") as file:
        for rule in re.findall(r"\n([^/\s]\S*+)", file.read()):
            rules[rule.rpartition(".")[2]].append(rule)
    return rules
