"""The cascade of a message's style sheets: which declarations win on each element."""

import re
from collections.abc import Iterator
from typing import Any

from selectolax.lexbor import LexborNode

from mailglass.reading.html.css_properties import parse_declarations
from mailglass.reading.html.css_syntax import blocks, comma_separated, masked, unmasked
from mailglass.reading.html.css_values import media_matches
from mailglass.reading.html.parsing import Document
from mailglass.reading.html.selectors import (
    NAME,
    Matcher,
    TooComplex,
    is_valid,
    specificity,
    split_pseudo_element,
)

Matched = tuple[tuple[str, Any, bool], ...]  # property, value and whether it is important
_Specificity = tuple[int, int, int]
_Rank = tuple[bool, bool, _Specificity, int]  # importance, layer, specificity, order
_Winners = dict[str, tuple[_Rank, Any]]

_SIMPLE = re.compile(rf"[.#]?{NAME}|\*")
_SIMPLE_SPECIFICITY = {"#": (1, 0, 0), ".": (0, 1, 0), "*": (0, 0, 0)}
_MAX_NESTED_LENGTH = 20_000
_MAX_PROPERTIES = 400  # only variables can make so many


class StyleSheet:
    """Every rule that applies on a desktop screen. Raises TooComplex."""

    def __init__(self, document: Document, sheets: list[str], matcher: Matcher) -> None:
        self._has_quirks = document.has_quirks
        self._matcher = matcher
        self._by_name: dict[str, _Winners] = {}  # for a selector of one tag, class or id
        self._by_element: dict[int, _Winners] = {}
        self._generated: dict[str, dict[int, _Winners]] = {"before": {}, "after": {}}
        self._known: dict[tuple[str, str | None, str | None], Matched] = {}
        rules = (rule for sheet in sheets for rule in _rules(sheet))
        for order, (selectors, block, is_layered) in enumerate(rules):
            if used := [selector for selector in selectors if matcher.may_match(selector)]:
                self._add(selectors, used, block, is_layered, order)
        self.is_empty = not (self._by_name or self._by_element or any(self._generated.values()))
        self.generates_text = any(self._generated.values())

    def _add(
        self, selectors: list[str], used: list[str], block: str, is_layered: bool, order: int
    ) -> None:
        declared = parse_declarations(block, self._has_quirks)
        # One invalid selector voids its whole rule.
        if not any(declared) or not all(_SIMPLE.fullmatch(s) or is_valid(s) for s in selectors):
            return
        may_reveal = any("font-size" in values or "color" in values for values in declared)
        for selector in used:
            weight, targets = self._targets(selector, may_reveal)
            self._matcher.spend_on_styles(len(targets) * sum(map(len, declared)))
            for is_important, values in zip((False, True), declared, strict=True):
                rank = is_important, is_layered == is_important, weight, order
                for winners in targets:
                    for name, value in values.items():
                        if name not in winners or winners[name][0] <= rank:
                            winners[name] = rank, value
                    if len(winners) > _MAX_PROPERTIES:
                        raise TooComplex

    def _targets(self, selector: str, may_reveal: bool) -> tuple[_Specificity, list[_Winners]]:
        if _SIMPLE.fullmatch(selector):
            is_mark = selector[0] in ".#"
            key = self._matcher.fold(unmasked(selector)) if is_mark else selector.lower()
            return _SIMPLE_SPECIFICITY.get(key[0], (0, 0, 1)), [self._by_name.setdefault(key, {})]
        selector, pseudo = split_pseudo_element(selector)
        if pseudo == "first-line" and may_reveal:
            raise TooComplex  # only a layout could tell which words it shows
        table = self._generated.get(pseudo) if pseudo else self._by_element
        if table is None or not (found := self._matcher.matches(selector)):
            return (0, 0, 0), []
        return specificity(selector), [table.setdefault(element, {}) for element in found]

    def matched(self, node: LexborNode, tag: str, attributes: dict[str, str | None]) -> Matched:
        key = tag, attributes.get("class"), attributes.get("id")
        own = self._by_element.get(node.mem_id)
        if not own and (known := self._known.get(key)) is not None:
            return known
        classes, identifier = self._matcher.fold(key[1] or ""), self._matcher.fold(key[2] or "")
        names = ["*", tag, f"#{identifier}", *[f".{name}" for name in set(classes.split())]]
        winners: _Winners = dict(own or ())
        for rule in filter(None, map(self._by_name.get, names)):
            for name, ranked in rule.items():
                if name not in winners or winners[name][0] < ranked[0]:
                    winners[name] = ranked
        matched = _without_ranks(winners)
        if not own:
            self._known[key] = matched
        return matched

    def generated(self, node: LexborNode, pseudo: str) -> Matched:
        """The style of the element's `::before` or `::after`."""
        return _without_ranks(self._generated[pseudo].get(node.mem_id, {}))


def _without_ranks(winners: _Winners) -> Matched:
    return tuple([(name, value, rank[0]) for name, (rank, value) in winners.items()])


def sheets_in(document: Document) -> list[str]:
    return [
        node.text()
        for node in document.tree.tags("style")
        if (node.attributes.get("type") or "text/css").lower() == "text/css"
        and media_matches(node.attributes.get("media") or "")
    ]


def _rules(sheet: str) -> Iterator[tuple[list[str], str, bool]]:
    """Each rule's selectors, its block, and whether it is in a layer."""
    if "{" not in sheet:
        return
    # The selectors of each open block: none at the top, and None where nothing applies.
    scopes: list[tuple[list[str] | None, bool]] = [([], False)]
    for block, prelude in blocks(masked(sheet)):
        selectors, is_layered = scopes[-1]
        if selectors and ":" in block:
            yield selectors, block, is_layered
        if prelude is None:
            scopes.pop()
        elif selectors is None:
            scopes.append((None, False))
        elif prelude.startswith("@"):
            prelude = prelude.lower()
            scopes.append(
                (selectors if _applies(prelude) else None, is_layered or prelude[:6] == "@layer")
            )
        else:
            scopes.append((_nested(comma_separated(prelude), selectors), is_layered))


def _applies(at_rule: str) -> bool:
    if at_rule.startswith("@media"):
        return media_matches(at_rule[6:].strip())
    if at_rule.startswith("@supports"):
        condition = at_rule[9:].strip()
        is_foreign = bool(re.search(r"\(\s*+(?:-moz-|-ms-|mso-)", condition))
        return condition.startswith("not") == is_foreign
    return at_rule.startswith("@layer")


def _nested(selectors: list[str], parents: list[str]) -> list[str] | None:
    if not parents:
        return selectors
    own = [selector if "&" in selector else f"& {selector}" for selector in selectors]
    if sum(map(len, own)) * sum(map(len, parents)) > _MAX_NESTED_LENGTH:
        raise TooComplex
    return [selector.replace("&", parent) for selector in own for parent in parents]
