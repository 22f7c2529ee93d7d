"""Cuts CSS into rules and declarations.

Signs inside strings, escapes and brackets are masked first, so that plain splitting is right.
tinycss2's tokenizer would take longer than all the rest of reading.
"""

import re
from collections.abc import Iterator

_MASK_BASE = 0xF0000  # a private-use plane
_MASK = {ord(sign): _MASK_BASE + ord(sign) for sign in "{}()[];:,!>+~&@.#*\"'\\/ \t\n"}
_UNMASK = {masked: sign for sign, masked in _MASK.items()}
_BLOCK_MASK = {ord(sign): _MASK[ord(sign)] for sign in "{};"}
_CLOSING = {"(": ")", "[": "]", "{": "}"}

_ESCAPE = re.compile(r"\\(?:([0-9a-fA-F]{1,6})[ \t\n]?|(.))", re.DOTALL)
_OPAQUE = re.compile(
    r"""/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?"""
    r"""|\((?<=[uU][rR][lL]\()(?!\s*+["'])(?:[^)\\]++|\\.)*+\)?"""
    r"|\\(?:[0-9a-fA-F]{1,6}[ \t\n]?|.)",
    re.DOTALL,
)
_PLAIN_BRACKETS = re.compile(r"(?:[^(\[]++|\([^()\[{};]*+\)|\[[^(\[\]{};]*+\])*+")
_SIGN = re.compile(r"([{}()\[\];])")
_BRACE = re.compile(r"([{}])")
_COMMA_OR_BRACKET = re.compile(r"([,()\[\]])")


def masked(css: str, *, is_inline: bool = False) -> str:
    """The CSS without comments, where each remaining `{`, `}` and `;` is part of its structure."""
    if "(" in css or '"' in css or "'" in css or "/*" in css or "\\" in css:
        css = _OPAQUE.sub(_mask_token, css)
    has_block = is_inline and ("{" in css or "}" in css)
    if not has_block and (("(" not in css and "[" not in css) or _PLAIN_BRACKETS.fullmatch(css)):
        return css
    pieces = _SIGN.split(css)
    expected: list[str] = []
    for at in range(1, len(pieces), 2):
        sign = pieces[at]
        if expected or sign in "([" or (is_inline and sign == "{"):
            pieces[at] = sign.translate(_BLOCK_MASK)
            if sign in _CLOSING:
                expected.append(_CLOSING[sign])
            elif sign == expected[-1]:
                expected.pop()
    return "".join(pieces)


def unmasked(text: str) -> str:
    return text.translate(_UNMASK)


def escaped(selector: str) -> str:
    """A masked selector as CSS again."""
    if selector.isascii():
        return selector
    return "".join(f"\\{_UNMASK[ord(c)]:x} " if ord(c) in _UNMASK else c for c in selector)


def _mask_token(match: re.Match[str]) -> str:
    token = match[0]
    if token[0] == "/":
        return " "
    if token[0] == "(":
        return "(x)" if token.strip("() ") else "()"
    is_string = token[0] != "\\"
    text = token[1:].removesuffix(token[0]) if is_string else token
    text = (_ESCAPE.sub(_character, text) if "\\" in text else text).translate(_MASK)
    return f'"{text}"' if is_string else text


def _character(escape: re.Match[str]) -> str:
    if not escape[1]:
        return escape[2].strip("\n")
    code = int(escape[1], 16)
    return chr(code) if 0 < code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"


def blocks(sheet: str) -> Iterator[tuple[str, str | None]]:
    """At each brace of a masked sheet, the declarations before it and the prelude that it opens.

    The prelude is None at a closing brace.
    """
    pieces = _BRACE.split(sheet.replace("<!--", " ").replace("-->", " "))
    depth = 0
    stray = ""  # a stray sign spoils the selector after it
    for text, brace in zip(pieces[::2], [*pieces[1::2], "}"], strict=True):
        if brace == "{":
            before, _, prelude = text.rpartition(";")
            if not depth and ";" in text and not before.lstrip().startswith("@"):
                stray = ";"
            yield before, stray + prelude.strip()
            depth, stray = depth + 1, ""
        elif depth:
            yield text, None
            depth -= 1
        else:
            stray = "}"


def comma_separated(text: str) -> list[str]:
    """Split at the commas outside brackets."""
    if "(" not in text:
        return [item.strip() for item in text.split(",")]
    items: list[list[str]] = [[]]
    depth = 0
    for piece in _COMMA_OR_BRACKET.split(text):
        depth += (piece in ("(", "[")) - (piece in (")", "]"))
        if piece == "," and not depth:
            items.append([])
        else:
            items[-1].append(piece)
    return ["".join(item).strip() for item in items]
