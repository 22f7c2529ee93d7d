"""The names and addresses in From, Reply-To, To, Cc and Return-Path (RFC 5322, read leniently).

A header is parsed before its encoded words are decoded, so no name can pass for an address.
`address_text` keeps that true of the decoded headers in a Message, which are safe to parse.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mailglass.reading.characters import one_line
from mailglass.reading.header_values import header_text, raw_text
from mailglass.util.memo import Memo
from mailglass.util.text import printable

ADDRESS_HEADERS = frozenset({"from", "sender", "reply-to", "to", "cc", "return-path"})

_ENCODED_WORD = r"=\?[^?\s]++\?[bBqQ]\?[^?\s]*+\?="
_PLAIN_ADDRESS = r"[\w+=#-]++(?:\.[\w+=#-]++)*+@[\w-]++(?:\.[\w-]++)*+"
_PLAIN_MAILBOX = re.compile(
    rf"""(?:"([^"\\]*+)" *+|((?:[^"\\()<>@,:;=]++|{_ENCODED_WORD})*+))"""
    rf"< *+({_PLAIN_ADDRESS}) *+>|({_PLAIN_ADDRESS})"
)
_TOKEN = (
    rf"""(?s){_ENCODED_WORD}|"(?:[^"\\]++|\\.)*+"|\[[\w:.]++\]"""
    r"""|\s++|[^\s"\\()<>@,:;=\[]++|\\.|."""
)
_ARCHIVED_ADDRESS = r"\s*+([\w.+=-]++) at ([\w-]++(?:\.[\w-]++)++)\.?\s*+"


class Address(NamedTuple):
    """One mailbox. Either part may be empty."""

    name: str
    address: str  # in lower case

    @property
    def domain(self) -> str:
        return self.address.rpartition("@")[2]

    def __str__(self) -> str:
        name = self.name.replace("\\", "\\\\").replace('"', '\\"')
        return f'"{name}" <{self.address}>' if name else f"<{self.address}>"


def parse_addresses(text: str) -> list[Address]:
    """Every mailbox that has an address, those in groups included."""
    return [box for line in text.split("\n") for box, _ in _parsed[line] if box.address]


def sender_parts(text: str) -> Address:
    """The one mailbox that a From header stands for.

    A bare address before one in angle brackets is part of a badly quoted name.
    """
    mailboxes = _parsed[text.partition("\n")[0]]
    if len(mailboxes) > 1:
        mailboxes = sorted(mailboxes, key=lambda found: (not found[0].address, not found[1]))
    return mailboxes[0][0] if mailboxes else Address("", "")


def address_text(value: str, charset: str) -> str:
    """Decode one header, quoting its names anew if their text would change how it parses."""
    source = raw_text(value, charset)
    if "=?" not in source and source.isprintable():
        return source
    mailboxes = [
        (Address(_decoded[name], address), angled) for (name, address), angled in _parsed[source]
    ]
    text = one_line(header_text(value, charset))
    if _parsed[text] == mailboxes:
        return text
    return ", ".join(str(box) for box, _ in sorted(mailboxes, key=lambda found: not found[1]))


def _name_text(name: str) -> str:
    return one_line(header_text(name.encode().decode("latin-1"), "utf-8"))


def _mailboxes(text: str) -> list[tuple[Address, bool]]:
    """Each mailbox, and whether it has angle brackets."""
    if plain := _PLAIN_MAILBOX.fullmatch(text):
        quoted, name, angled, bare = plain.groups("")
        return [(Address(_tidy(quoted or name), (angled or bare).lower()), not bare)]
    found = []
    tokens: list[str] = []
    has_address = in_angle = False
    has_groups = ";" in text
    for token in _tokens(text):
        if in_angle or token not in (",", ";", ":"):
            in_angle = token == "<" or (in_angle and token != ">")
            has_address = has_address or token in ("@", "<")
            tokens.append(token)
        elif token == ":" and has_groups and not has_address:
            tokens.clear()
        elif token != ":" and has_address:
            found.append(_mailbox(tokens))
            tokens, has_address = [], False
        elif tokens:  # as in an unquoted "Lee, Ann"
            tokens.append(token)
    found.append(_mailbox(tokens))
    return [mailbox for mailbox in found if any(mailbox[0])]


# Several steps ask for a message's sender, and a mailbox has the same few recipients throughout.
_parsed = Memo(_mailboxes, entries=4096, longest=400)
_decoded = Memo(_name_text, entries=1024, longest=400)


def _tokens(text: str) -> Iterator[str]:
    """Words, signs, spaces, quoted strings and comments."""
    next_token = re.compile(_TOKEN).match
    at = 0
    has_address = is_unbalanced = False
    while found := next_token(text, at):
        token = found[0]
        end = _comment_end(text, at) if token == "(" and not is_unbalanced else found.end()
        if has_address and token in ("(", '"') and end <= found.end():
            return  # what is never closed cannot bring in a second address
        is_unbalanced = is_unbalanced or not end
        has_address = token == "@" or (has_address and token != ",")
        end = end or found.end()
        yield text[at:end]
        at = end


def _comment_end(text: str, start: int) -> int:
    """Zero if the comment is never closed."""
    depth = 0
    for sign in re.compile(r"\\.|[()]").finditer(text, start):
        depth += (sign[0] == "(") - (sign[0] == ")")
        if not depth:
            return sign.end()
    return 0


def _mailbox(tokens: list[str]) -> tuple[Address, bool]:
    comments = " ".join(_unescaped(token[1:-1]) for token in tokens if _is_comment(token))
    words = [token for token in tokens if not _is_comment(token)]
    if "<" in words:
        # The last brackets count, unless only earlier ones hold an address.
        last_sign = _last(words, "@") if "@" in words else len(words)
        start = _last(words[:last_sign] if "<" in words[:last_sign] else words, "<")
        end = words.index(">", start) if ">" in words[start:] else len(words)
        if start < last_sign < end or last_sign == len(words):
            inside = words[start + 1 : end]
            address = _address(inside[_last(inside, ":") + 1 :] if ":" in inside else inside)
            name = _phrase(words[:start]) or _phrase(words[end + 1 :]) or _tidy(comments)
            return Address(name or ("" if address else _phrase(inside)), address), True
    start, end = _bare_address(words)
    address = _address(words[start:end])
    name = _phrase(words[:start] + words[end:] if address else words)
    return Address(name or _tidy(comments), address), False


def _bare_address(words: list[str]) -> tuple[int, int]:
    if "@" not in words:
        return 0, len(words)
    sign = _last(words, "@")
    edges = [at for at, word in enumerate(words) if word.isspace() or word in "<>,:;"]
    return (
        max((at + 1 for at in edges if at < sign - 1), default=0),
        min((at for at in edges if at > sign + 1), default=len(words)),
    )


def _address(words: list[str]) -> str:
    if "@" not in words:
        archived = re.fullmatch(_ARCHIVED_ADDRESS, "".join(words))
        return f"{archived[1]}@{archived[2]}".lower() if archived else ""
    sign = _last(words, "@")
    local = "".join(word for word in words[:sign] if not word.isspace())
    domain = "".join("".join(words[sign + 1 :]).split()).rstrip(".")
    if local.startswith("'") and domain.endswith("'"):
        local, domain = local[1:], domain[:-1]
    if not re.fullmatch(r'"(?:[^"\\]|\\.)*+"|[^"\\()<>@,:;]*+', local):
        local = '"{}"'.format(re.sub(r'["\\]', "", local))
    local = re.sub(r'^"([\w.+-]++)"$', r"\1", local)
    if not local or not re.fullmatch(r'[^"\\()<>@,:;\[]++|\[[\w:.]++\]', domain):
        return ""
    return printable(f"{local}@{domain}".lower()).replace("\ufeff", "\ufffd")


def _phrase(words: list[str]) -> str:
    end = len(words)
    while end and words[end - 1] in (",", ";", " "):
        end -= 1
    return _tidy(
        "".join(_unescaped(word[1:-1]) if word[0] == '"' else word for word in words[:end])
    )


def _tidy(name: str) -> str:
    name = one_line(name)
    return name[1:-1].strip() if len(name) > 1 and name[0] == name[-1] == "'" else name


def _unescaped(text: str) -> str:
    return re.sub(r'\\(["\\()])', r"\1", text) if "\\" in text else text


def _is_comment(token: str) -> bool:
    return token[0] == "(" and len(token) > 1


def _last(words: list[str], sign: str) -> int:
    return len(words) - 1 - words[::-1].index(sign)
