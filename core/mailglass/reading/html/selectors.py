"""Finds the elements that a CSS selector matches, within a budget of work.

The parser's library matches each compound, such as `td.a:first-child`. They are joined here as
sets, since its own backtracking through `div div div …` takes exponential time.
"""

import re
from functools import cached_property, lru_cache

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from mailglass.reading.html.css_syntax import comma_separated, escaped, unmasked
from mailglass.reading.html.parsing import Document
from mailglass.reading.limits import MAX_HTML_DEPTH
from mailglass.util.memo import Memo

# Written as what they leave out, since a range over all of Unicode is slow to compile.
_NAME_START, _NAME_PART = r"[^\0-@\[-^`{-\x7f]", r"[^\0-,./:-@\[-^`{-\x7f]"
NAME = rf"(?:-?{_NAME_START}|--){_NAME_PART}*+"
_MARK = re.compile(rf"[.#]{_NAME_PART}++")
_PIECE = re.compile(r"[()\[\]]|[\s>+~]++|[^()\[\]\s>+~]++")
_PSEUDO_ELEMENT = re.compile(
    r"(?i)::?(before|after|first-l(?:ine|etter))$|::(selection|marker|backdrop|placeholder|-webkit-[\w-]+)$",
    re.I,
)
# Pseudo-classes that a fresh page never has or that the library lacks, and what stands for them.
_STAND_INS = {
    r":(?:hover|active|visited|target|focus(?:-within|-visible)?|invalid|default|indeterminate"
    r"|modal|autofill|fullscreen|host|in-range|popover-open|dir\(rtl\))(?![\w-])": ":not(*)",
    r":(?:defined|dir\(ltr\))(?![\w-])": ":is(*)",
    r":open(?![\w-])": "[open]",
    r":valid(?![\w-])": ":is(form,fieldset,input,select,textarea)",
    r":scope(?![\w-])": ":root",
    r":-webkit-any-link": ":any-link",
    r":-webkit-any\(": ":is(",
    r":lang\(([\w-]++)\)": r":is([lang|=\1 i],[lang|=\1 i] *)",
    r":(?:blank|lexbor-contains)": ":invalid-in-browsers",
}
_MAX_COMPOUND_LENGTH = 2_000
_MAX_BRACKETS = 12
# The budget is in the library's visits to an element. A step in Python costs about twenty.
_BASE_BUDGET, _BUDGET_PER_CHARACTER, _PYTHON_STEP = 20_000_000, 50, 20


class TooComplex(Exception):
    """Matching would take more work than a message of this size is given."""


def split_pseudo_element(selector: str) -> tuple[str, str]:
    found = _PSEUDO_ELEMENT.search(selector) if ":" in selector else None
    if not found:
        return selector, ""
    subject = selector[: found.start()]
    return subject + "*" * (subject[-1:] in " >+~"), (found[1] or found[2]).lower()


def _specificity(selector: str) -> tuple[int, int, int]:
    """How many ids, classes and tags the selector names."""
    ids = classes = tags = 0
    selector = re.sub(r"\[[^\[\]]*+\]", ".a", selector)
    for compound in _steps(selector)[::2]:
        while inner := re.search(r":([\w-]++)\(((?:[^()]++|\([^()]*+\))*+)\)", compound):
            name = inner[1].lower()
            stand_in = "" if name == "where" else ".a"
            if name in ("is", "not", "has"):
                most = max(map(_specificity, comma_separated(inner[2])))
                stand_in, tags = "#a" * most[0] + ".a" * most[1], tags + most[2]
            compound = compound[: inner.start()] + stand_in + compound[inner.end() :]
        ids += compound.count("#")
        classes += compound.count(".") + compound.count(":")
        tags += compound[:1].isalpha()
    return ids, classes, tags


def _is_valid(selector: str) -> bool:
    steps = _steps(split_pseudo_element(selector)[0])
    return all(len(sign) < 2 for sign in steps[1::2]) and all(
        _is_valid_compound(_query(compound)) for compound in steps[::2]
    )


# Templates share most of their selectors.
specificity = Memo(_specificity, entries=2048, longest=200).__getitem__
is_valid = Memo(_is_valid, entries=2048, longest=200).__getitem__


@lru_cache(maxsize=1024)
def _is_valid_compound(query: str) -> bool:
    try:
        LexborHTMLParser("").css(query)
    except SelectolaxError:
        return False
    return bool(query)


def _query(compound: str) -> str:
    if len(compound) > _MAX_COMPOUND_LENGTH or compound.count("(") > _MAX_BRACKETS:
        raise TooComplex
    for pattern, stand_in in _STAND_INS.items() if ":" in compound else ():
        compound = re.sub(pattern, stand_in, compound, flags=re.IGNORECASE)
    return escaped(compound)


def _steps(selector: str) -> list[str]:
    """Compounds, with the combinator between each two. That of descendants is empty."""
    steps: list[list[str]] = [[]]
    depth = 0
    for piece in _PIECE.findall(selector):
        depth += (piece in "([") - (piece in ")]")
        if not depth and piece[0] in " \t\n>+~":
            steps += [piece.split(), []]
        else:
            steps[-1].append(piece)
    return ["".join(step) for step in steps]


class Matcher:
    def __init__(self, document: Document, size: int, tags: int) -> None:
        self._document = document
        self._elements = tags + 3
        self._budget = _BASE_BUDGET + _BUDGET_PER_CHARACTER * size
        self._found: dict[str, list[LexborNode]] = {}

    def fold(self, name: str) -> str:
        """Classes and ids ignore case in quirks mode."""
        return name.lower() if self._document.has_quirks else name

    @cached_property
    def _marks(self) -> set[str]:
        marks: set[str] = set()
        for node in self._document.tree.css("[class],[id]"):
            attributes = node.attributes
            marks.update(f".{name}" for name in self.fold(attributes.get("class") or "").split())
            marks.add(f"#{self.fold(attributes.get('id') or '')}")
        return marks

    def may_match(self, selector: str) -> bool:
        """Most of a sheet names classes that its message never uses."""
        marks = _MARK.findall(self.fold(selector.partition("(")[0]))
        return not marks or self._marks.issuperset(
            marks if selector.isascii() else map(unmasked, marks)
        )

    def matches(self, selector: str) -> set[int]:
        """The `mem_id` of each element that a valid selector matches."""
        first, *steps = _steps(selector)
        found = {node.mem_id for node in self._compound(first)}
        for combinator, compound in zip(steps[::2], steps[1::2], strict=True):
            if not found:
                break
            known: dict[int, bool] = dict.fromkeys(found, True)
            found = {
                node.mem_id
                for node in self._compound(compound)
                if self._follows(node, combinator, known)
            }
        return found

    def _compound(self, compound: str) -> list[LexborNode]:
        if compound not in self._found:
            query = _query(compound)
            scans = len(re.findall("(?i):nth-|:has|-of-type", query))
            inner = "".join(re.findall(r"(?i):(?!nth-)[\w-]++\(.*", compound))
            walks = len(re.findall(r"(?i)[^\s,(>+~]\s++[^\s,)>+~]|:lang", inner))
            scans += inner.count("~")
            # Scans of siblings multiply only when one is inside another.
            scans = scans if inner or " of " in query.lower() else min(scans, 1)
            depth = min(self._elements, MAX_HTML_DEPTH) // 4 + 1
            each = (self._elements // 8 + 1) ** min(scans, 9) * depth ** min(walks, 9)
            self._spend(self._elements * each * (1 + len(query) // 20))
            self._found[compound] = self._document.tree.css(query)
        self._spend(_PYTHON_STEP * len(self._found[compound]))
        return self._found[compound]

    def _follows(self, node: LexborNode, combinator: str, known: dict[int, bool]) -> bool:
        """`known` tells of elements whether they match, or lie below or after one that does."""
        passed = []
        other: LexborNode | None = node
        result = False
        while other := other and (other.parent if combinator in ("", ">") else other.prev):
            if other.mem_id in known:
                result = known[other.mem_id]
                break
            passed.append(other.mem_id)
            if combinator in (">", "+") and other.is_element_node:
                break
        self._spend(_PYTHON_STEP * (1 + len(passed)))
        if combinator in ("", "~"):
            known.update(dict.fromkeys(passed, result))
        return result

    def _spend(self, work: int) -> None:
        self._budget -= work
        if self._budget < 0:
            raise TooComplex

    def spend_on_styles(self, count: int) -> None:
        self._spend(_PYTHON_STEP * count)
