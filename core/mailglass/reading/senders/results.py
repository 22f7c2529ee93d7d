"""Parses Authentication-Results headers: RFC 8601, and Microsoft's form without a server name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mailglass.reading.header_values import header_text

_MAX_CHARACTERS = 20_000
_PIECE = re.compile(r'(?s)[^"\\();]++|"(?:[^"\\]++|\\.)*+"?|\\.?|.')
_COMMENT_SIGN = re.compile(r"(?s)\\.|[()]")
_PAIR = re.compile(
    r'(?s)\s*+([\w.-]++)(?:\s*+/\s*+\d++)?\s*+=\s*+((?:"(?:[^"\\]++|\\.)*+"?|[^\s"]++)*+)'
)
_DOMAIN_PROPERTIES = {
    "spf": ("smtp.mailfrom", "smtp.mail", "smtp.mfrom", "envelope-from", "smtp.helo"),
    "dkim": ("header.d", "header.i"),
    "dmarc": ("header.from",),
}


class Result(NamedTuple):
    """The outcome of one check, in lower case."""

    method: str  # such as "spf", "dkim", "dmarc", "arc" or "compauth"
    outcome: str  # such as "pass", "fail" or "none"
    properties: dict[str, str]

    @property
    def identity(self) -> str:
        """The address or the domain that was checked, if the result names one."""
        values = map(self.properties.get, _DOMAIN_PROPERTIES.get(self.method, ()))
        return next((value for value in values if value and value != "none"), "").strip('"<>')

    @property
    def domain(self) -> str:
        return self.identity.rpartition("@")[2]


def parse_results(value: str) -> tuple[str, list[Result]]:
    """The name of the server that wrote the header, if it gives one, and its results."""
    value = value[:_MAX_CHARACTERS]
    if value.lstrip().startswith("=?"):  # Exchange encodes all of a header that is not ASCII
        value = header_text(value, "")
    server, results = "", []
    for at, clause in enumerate(_clauses(value.lower())):
        if first := _PAIR.match(clause):
            results.append(Result(first[1], first[2], _properties(clause, first.end())))
        elif not at:
            server = "".join(clause.split()[:1]).strip('"').partition("/")[0]
    return server, results


def _properties(clause: str, at: int) -> dict[str, str]:
    found: dict[str, str] = {}
    while pair := _PAIR.match(clause, at):
        found.setdefault(pair[1], pair[2])
        at = pair.end()
    return found


def _clauses(value: str) -> Iterator[str]:
    """Split at semicolons. Comments and quotes repeat the sender's words, so none counts there."""
    pieces: list[str] = []
    at = 0
    while piece := _PIECE.match(value, at):
        at = piece.end()
        if piece[0] == ";":
            yield "".join(pieces)
            pieces.clear()
        elif piece[0] == "(":
            at = _comment_end(value, at)
            pieces.append(" ")
        else:
            pieces.append(piece[0])
    yield "".join(pieces)


def _comment_end(value: str, start: int) -> int:
    depth = 1
    for sign in _COMMENT_SIGN.finditer(value, start):
        depth += (sign[0] == "(") - (sign[0] == ")")
        if not depth:
            return sign.end()
    return len(value)
