"""Where the links in a message really lead."""

import re
from bisect import bisect_right
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote, urlsplit

from mailglass.reading.characters import one_line
from mailglass.reading.domains import ascii_host, is_same_site, is_top_level_domain
from mailglass.reading.message import Link, Message
from mailglass.reading.safe_links import unwrap_link, unwrap_links

_OPENABLE_SCHEMES = ("http", "https", "mailto")
# The patterns are compiled when first used, since that takes 4 ms of every start.
# Chinese text runs straight on after an address, so a bare one ends with its ASCII.
_BARE_ADDRESS = (
    r"(?i)(?<![a-z0-9@.-])(?:https?://|www\.|mailto:)(?=[\w\[])[!#-;=?-\[\]-_a-z~\xc0-\u052f]++"
)
_NAMED_HOST = (
    r"(?i)(?<![\w.-])(https?://|www\.)?((?:[\w-]{1,63}+\.){1,8}([\w-]{1,63}+))"
    r"(?(1)|(?![\w@-]))(?:[/?]\S*+)?"
)
# With no "www." or scheme, a name that ends like a file's is not taken for a host.
_FILE_ENDINGS = frozenset({
    "pdf", "doc", "docx", "xls", "xlsx", "ppt", "pptx", "odt", "csv", "txt", "md", "rtf", "ics",
    "zip", "rar", "gz", "exe", "dmg", "apk", "jpg", "jpeg", "png", "gif", "svg", "mov", "wav",
    "htm", "html", "php", "xml", "json", "yml", "yaml", "toml", "log", "js", "ts", "py", "rs",
})  # fmt: skip
_CHINESE = "[\u3000-\u9fff\uff00-\uffef]"


class ShownLink(NamedTuple):
    start: int
    end: int
    target: str
    host: str  # behind any gateway's wrapper; in ASCII, so that look-alike letters show as xn--
    misleading: bool  # its text names another host
    openable: bool


def shown_links(message: Message) -> list[ShownLink]:
    """Anchors and bare addresses in order. They never overlap."""
    anchors = [link for link in message.links if link.start < link.end]
    ends = [anchor.end for anchor in anchors]
    links = list(anchors)
    for match in re.finditer(_BARE_ADDRESS, message.text):
        address = _without_trailing_punctuation(match[0])
        start, end = match.start(), match.start() + len(address)
        following = bisect_right(ends, start)
        if following == len(anchors) or anchors[following].start >= end:
            scheme = "http://" if address.lower().startswith("www.") else ""
            links.append(Link(start, end, scheme + address))
    return [shown_link(link, message.text) for link in sorted(links)]


def _without_trailing_punctuation(address: str) -> str:
    stripped = address.rstrip(".,;:!?'*)]")
    for opening, closing in ("()", "[]"):
        if address.startswith(closing, len(stripped)) and (
            stripped.count(opening) > stripped.count(closing)
        ):
            return stripped + closing
    return stripped


def shown_link(link: Link, text: str) -> ShownLink:
    target = _as_browsers_read(link.target)
    scheme, host = _scheme_and_host(_as_browsers_read(unwrap_link(target)))
    named = _hosts_named_in(unwrap_links(text[link.start : link.end]))
    misleading = bool(scheme) and any(not is_same_site(name, host) for name in named)
    openable = bool(host) and scheme in _OPENABLE_SCHEMES
    return ShownLink(link.start, link.end, target, host, misleading, openable)


def _as_browsers_read(target: str) -> str:
    """A backslash is a slash, and the host shown must be the one that they would visit."""
    target = one_line(target)
    if not target.lower().startswith(("http:", "https:")):
        return target
    address, mark, query = target.partition("?")
    return address.replace("\\", "/") + mark + query


def _scheme_and_host(target: str) -> tuple[str, str]:
    try:
        parts = urlsplit(target)
    except ValueError:
        return "", ""
    host = parts.hostname or ""
    if parts.scheme == "mailto":
        host = unquote(parts.path).partition(",")[0].partition("@")[2].strip("> ")
    return parts.scheme, ascii_host(one_line(unquote(host)))


def _hosts_named_in(text: str) -> list[str]:
    text = re.sub(_CHINESE, " ", normalize("NFKC", text))
    hosts = []
    for match in re.finditer(_NAMED_HOST, text):
        sign, host, ending = match.groups()
        is_alone = match[0] == text and len(ending) > 1 and ending.isalpha() and ending.islower()
        # "Sale.Today" lacks a space, though "today" is a top-level domain.
        is_sentence = ending.istitle() and ending not in ("Com", "Net", "Org")
        if sign or (
            ending.lower() not in _FILE_ENDINGS
            and (is_alone or (not is_sentence and is_top_level_domain(ending)))
        ):
            hosts.append(ascii_host(host))
    return hosts
