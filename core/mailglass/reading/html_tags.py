"""Cuts HTML into tags and text in one pass. No tree is built, so nesting costs nothing."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import unescape
from itertools import accumulate, repeat
from typing import NamedTuple

from mailglass.reading.characters import clean_text
from mailglass.reading.limits import MAX_HTML_DEPTH, MAX_HTML_TAGS
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

# Every branch runs to the end of the text rather than fail, so nothing is scanned twice.
_MARKUP = re.compile(
    r"""<(?:
        [sS](?i:tyle(?=[\s>]) (?>[^<]*+(?:<(?!/style)[^<]*+)*)
               |cript(?=[\s>]) (?>[^<]*+(?:<(?!/script)[^<]*+)*))
      | [tT][iI](?i:tle)(?:\s[^>]*+)?>[^<]*+
      | ([/a-zA-Z][^ \t\n/>]*+)
        (?:>|(
            [^>]*+(?<=[^= ]")  # the common case, quickly: it ends with a quoted value
          | (?>[^>=]*+(?:=\s*+(?:"[^"]*+"|'[^']*+'|)[^>=]*+)*)
        )>?)
      | !--(?:-?>|(?>[^-]*+(?:-(?!-!?>)[^-]*+)*)(?:--!?>)?)
      | [!?][^>]*+>?
    )""",
    re.VERBOSE | re.ASCII,
)
_VALUE = r"""\s*+=\s*+(?:"([^"]*+)"?|'([^']*+)'?|(\S*+))"""
_ATTRIBUTE = rf"([^\s=/]++)(?:{_VALUE})?"
_ENTITY = re.compile(r"(&#?\w{1,32}+;?)", re.ASCII)
_ADDRESS_ENTITY = re.compile(r"&(?:#\w{1,32}+;?|\w{1,32}+;)", re.ASCII)
_CONTAINERS = ("div", "table", "blockquote", "ul", "ol", "span", "section")
_DEPTH_CHANGE = dict.fromkeys(_CONTAINERS, 1) | {f"/{name}": -1 for name in _CONTAINERS}


class Tags(NamedTuple):
    """Parallel lists. End tags are named "/p"; comments, scripts and styles have no name."""

    names: list[str]
    attributes: list[str | None]
    texts: list[str]  # what follows each tag


def split_tags(html: str) -> Tags:
    pieces = _MARKUP.split("<!>" + html, MAX_HTML_TAGS + 2)
    if not pieces[-1] and not pieces[-3]:
        # A comment that is never closed must not swallow the message.
        closed, ending, rest = html.rpartition("-->")
        html = closed + ending + rest.replace("<!--", "<!")
        pieces = _MARKUP.split("<!>" + html, MAX_HTML_TAGS + 2)
    names = [name.lower() if name else "" for name in pieces[1::3]]
    if len(names) > MAX_HTML_TAGS + 1:
        raise UnreadableMail(
            phrase("The message's HTML has more than {limit} tags.", limit=MAX_HTML_TAGS)
        )
    if len(names) > MAX_HTML_DEPTH and _depth(names) > MAX_HTML_DEPTH:
        raise UnreadableMail(
            phrase("The message's HTML is nested more than {limit} deep.", limit=MAX_HTML_DEPTH)
        )
    return Tags(names, pieces[2::3], pieces[3::3])


def _depth(names: list[str]) -> int:
    return max(accumulate(map(_DEPTH_CHANGE.get, names, repeat(0))))


def attribute_values(attributes: str | None) -> dict[str, str]:
    """Lower-case name to value, entities not yet decoded. As in browsers, the first of two wins."""
    return {
        name.lower(): double or single or bare
        for name, double, single, bare in reversed(re.findall(_ATTRIBUTE, attributes or ""))
    }


def attribute_finder(name: str) -> Callable[[str | None], str]:
    """Reads one attribute, several times faster than `attribute_values` reads all."""
    other = r"""(?>[\s/]*+[^\s=]++(?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|\S*+))?)"""
    match = re.compile(rf"{other}*?[\s/]*+(?i:{name}){_VALUE}", re.ASCII).match

    def find(attributes: str | None) -> str:
        found = match(attributes or "")
        return found[found.lastindex or 0] if found else ""

    return find


def decode_entities(text: str) -> str:
    text = text.replace("&nbsp;", " ")
    if "&" not in text:
        return text
    pieces = _ENTITY.split(text)
    pieces[1::2] = map(_character, pieces[1::2])
    return "".join(pieces)


@lru_cache(maxsize=4096)
def _character(entity: str) -> str:
    return clean_text(unescape(entity))


def decode_address(address: str) -> str:
    """In an attribute, "&copy=1" is a query and not a copyright sign."""
    if ";" in address or "&#" in address:
        address = _ADDRESS_ENTITY.sub(lambda entity: _character(entity[0]), address)
    return address.strip().replace("\n", "").replace("\t", "")
