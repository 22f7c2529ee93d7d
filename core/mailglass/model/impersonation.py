"""Notices a known name on a strange address, and a domain that imitates a known one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from mailglass.reading import registrable_domain
from mailglass.reading.senders import Channel, MailWarning, Origin, WarningKind
from mailglass.reading.senders.brands import is_department
from mailglass.reading.senders.from_line import unicode_host
from mailglass.reading.senders.lists import is_robot
from mailglass.reading.senders.providers import is_free_mail, own_name
from mailglass.reading.senders.warnings import shortened
from mailglass.tokens.look_alikes import in_latin
from mailglass.util.phrases import Phrase, phrase

_WORD = re.compile(r"[^\W_]++")
_SAME_SHAPE = str.maketrans("0135i", "olesl", "-")
_LURE = re.compile(
    r"(?:^|-)(?:accounts?|alerts?|billing|com|log[io]n|secur(?:e|ity)|signin|support|verif\w++)"
    r"(?=-|$)"
)
_NEAR_COM = frozenset({"cam", "cm", "co", "com", "om"})
_MIN_IMITATED = 4  # letters in a domain's name; shorter ones resemble each other by chance
_MIN_MISSPELLED = 7
_MAX_NAMES = 3  # an address with more passes on the messages of many people
_CACHED = 1 << 16


class Acquaintances:
    """The names and domains that the user knows."""

    def __init__(self, names: Mapping[str, Collection[str]]) -> None:
        """`names` has those that each known address goes by."""
        self.names = names
        self._by_name: dict[str, list[str]] = defaultdict(list)
        self._firms: set[str] = set()
        for address in sorted(names):
            for name in names[address]:
                key, is_firm = _name_key(name), _is_firms_own(name, address)
                is_person = _is_full_name(name) and len(names[address]) <= _MAX_NAMES
                if key and (is_firm or (is_person and not is_robot(address))):
                    self._by_name[key].append(address)
                    self._firms.update([key] * is_firm)
        self._sites = {_site(address) for address in names}
        self._own_names = {site.partition(".")[0] for site in self._sites}
        self._by_spelling: dict[str, list[str]] = defaultdict(list)
        for site in sorted(self._sites):
            for spelling in _spellings(site):
                self._by_spelling[spelling].append(site)

    def warning(self, origin: Origin) -> MailWarning | None:
        if not self.names or not origin.address or origin.address in self.names:
            return None
        text = self._imitated_domain(origin) or self._borrowed_name(origin)
        return MailWarning(WarningKind.IMPERSONATION, text) if text else None

    def _imitated_domain(self, origin: Origin) -> Phrase | None:
        domain, site = origin.address.rpartition("@")[2], _site(origin.address)
        if site in self._sites or is_free_mail(site):
            return None
        for known in self._models_of(domain, site):
            return phrase(
                "The sender's domain {domain} only looks like {known}, which you know.",
                domain=shortened(domain if known in domain else site),
                known=shortened(known),
            )
        return None

    def _models_of(self, domain: str, site: str) -> Iterator[str]:
        name, _, ending = site.partition(".")
        labels = domain.split(".")[:10]
        for size in (2, 3):  # as in example.com.example.net
            starts = range(len(labels) - size)
            yield from self._sites.intersection(".".join(labels[at : at + size]) for at in starts)
        for spelling in _spellings(site):
            for known in self._by_spelling.get(spelling, ()):
                known_name, _, known_ending = known.partition(".")
                if known_name == name:  # a firm has its name under many endings
                    if {ending, known_ending} <= _NEAR_COM:
                        yield known
                elif name not in self._own_names and _is_one_slip(_shape(name), _shape(known_name)):
                    yield known
        if (bare := _LURE.sub("", name).strip("-")) != name:
            shape = _shape(bare)
            known_sites = self._by_spelling.get(shape, ())
            yield from (known for known in known_sites if _shape(own_name(known)) == shape)

    def _borrowed_name(self, origin: Origin) -> Phrase | None:
        key = _name_key(origin.name)
        known = self._by_name.get(key)
        if not known or origin.channel is Channel.LIST:
            return None
        if origin.channel is Channel.SERVICE and key not in self._firms:
            return None
        site = _site(origin.address)
        if not is_free_mail(site) and any(_site(address) == site for address in known):
            return None
        if any(_untagged(address) == _untagged(origin.address) for address in known):
            return None
        return phrase(
            "You know “{name}” as {known}, but this is from {address}.",
            name=shortened(origin.name),
            known=shortened(known[0]),
            address=shortened(origin.address),
        )


@lru_cache(maxsize=_CACHED)
def _site(address: str) -> str:
    return registrable_domain(address.rpartition("@")[2])


def _untagged(address: str) -> str:
    return re.sub(r"\+[^@]*+@", "@", address)


def _shape(text: str) -> str:
    """One spelling for all that look the same at a glance."""
    text = unicode_host(text)
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", in_latin(text, text))
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return text.casefold().translate(_SAME_SHAPE).replace("rn", "m").replace("vv", "w")


@lru_cache(maxsize=_CACHED)
def _spellings(site: str) -> tuple[str, ...]:
    """Its name's shape, whole and without each letter. Two near names have one in common."""
    shape = _shape(site.partition(".")[0])
    if len(shape) < _MIN_IMITATED:
        return ()
    is_long = len(shape) >= _MIN_MISSPELLED
    return shape, *(shape[:at] + shape[at + 1 :] for at in range(1, len(shape) * is_long))


def _is_one_slip(first: str, second: str) -> bool:
    """Of two names with a spelling in common: a letter is added, changed or swapped, or none."""
    if len(first) != len(second):
        return True
    differing = [
        at for at, pair in enumerate(zip(first, second, strict=True)) if len(set(pair)) > 1
    ]
    if len(differing) == 2:
        return differing[1] == differing[0] + 1 and sorted(first) == sorted(second)
    return len(differing) < 2


def _words(name: str) -> list[str]:
    """Without a department, so that "Example Bank Support" is the bank."""
    words = _WORD.findall(unicodedata.normalize("NFKC", name).casefold())
    return [word for word in words if not is_department(word)]


@lru_cache(maxsize=_CACHED)
def _name_key(name: str) -> str:
    """The same for "Ann Lee" and "LEE, Ann"."""
    return "" if "@" in name else " ".join(sorted(map(_shape, _words(name))))


@lru_cache(maxsize=_CACHED)
def _is_full_name(name: str) -> bool:
    """Many people are called Ann. A Chinese name has no space."""
    words = [word for word in _words(name) if len(word) > 1]
    return len(words) > 1 or (len(words) == 1 and unicodedata.east_asian_width(words[0][0]) == "W")


@lru_cache(maxsize=_CACHED)
def _is_firms_own(name: str, address: str) -> bool:
    """Whether the domain bears the name, as example.com does that of "Example Bank"."""
    joined = "".join(_words(name))
    site = _site(address)
    is_named = len(joined) >= _MIN_IMITATED and joined in own_name(site).replace("-", "")
    return is_named and not is_free_mail(site)
