"""Warnings about the name and the address in the From line."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from mailglass.reading.addresses import Address, parse_addresses
from mailglass.reading.domains import ascii_host, is_same_site, is_top_level_domain
from mailglass.reading.message import Message
from mailglass.reading.senders.authentication import Proof
from mailglass.reading.senders.brands import borrowed_brand
from mailglass.reading.senders.lists import is_bulk_mail, is_list_mail
from mailglass.reading.senders.providers import is_free_mail, own_name
from mailglass.reading.senders.trace import came_from_outside
from mailglass.reading.senders.warnings import MailWarning, WarningKind, shortened
from mailglass.util.phrases import Phrase, phrase

_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]++@((?:[a-z\d-]++\.)++([a-z]{2,}+))")
_ON_BEHALF = re.compile(r"\bvia\b|\bon behalf of\b|\bthrough\b|代表|通过")
_WORD = re.compile(r"[^\W\d_]{3,}+")
_HOST = re.compile(r"(?:[\w-]++\.)++([\w-]++)")
_NAME_CUT_OFF = re.compile(r"[,;][\s_(]*+<[^<>]++>[\s)]*+$")
_SURE_ENDINGS = frozenset({
    "com", "org", "net",
    "corp", "example", "home", "internal", "invalid", "lan", "local", "localdomain", "localhost",
    "test",  # these are for private networks
})  # fmt: skip
_ALPHABETS = frozenset({"LATIN", "CYRILLIC", "GREEK", "ARMENIAN", "CHEROKEE", "COPTIC", "LISU"})
_MAX_NAME_CHARACTERS = 500


def impersonation(message: Message, author: Address, proof: Proof) -> MailWarning | None:
    text = _disguised_domain(author) or _deceptive_name(message, author, proof)
    return MailWarning(WarningKind.IMPERSONATION, text) if text else None


def malformed_sender(message: Message, author: Address, proof: Proof) -> MailWarning | None:
    """Mail programs write a sound From line. A broken one is made to slip past DMARC."""
    line = message.headers.get("from")
    if line is None or proof is Proof.RELAYED:
        return None
    if not _is_real_domain(author.domain):
        if message.headers.get("return-path", "").strip() == "<>" and _is_report(message):
            return None
        text = phrase("The sender gives no real address.")
    elif _has_several_senders(message, line):
        text = phrase("The sender's line is built so that mail programs read it in different ways.")
    else:
        return None
    if is_list_mail(message) or not came_from_outside(message.header_block):
        return None
    return MailWarning(WarningKind.MALFORMED_SENDER, text)


def unicode_host(host: str) -> str:
    """The host as a mail program may show it."""
    if "xn--" in host:
        with suppress(UnicodeError):
            return host.encode().decode("idna")
    return host


def _is_report(message: Message) -> bool:
    return "report" in message.headers.get("content-type", "") or "daemon" in message.sender.lower()


def _is_real_domain(domain: str) -> bool:
    host = _HOST.fullmatch(domain)
    if not host:
        return False
    return host[1] in _SURE_ENDINGS or is_top_level_domain(host[1])


def _has_several_senders(message: Message, line: str) -> bool:
    if ("," in line or ";" in line) and _NAME_CUT_OFF.search(line[-_MAX_NAME_CHARACTERS:]):
        return True
    if line.count("@") < 2 or ("sender" in message.headers and "\n" not in line):
        return False  # joint authors name a Sender
    return len({mailbox.address for mailbox in parse_addresses(line)}) > 1


def _disguised_domain(author: Address) -> Phrase | None:
    domain = unicode_host(author.domain[-_MAX_NAME_CHARACTERS:])
    if domain.isascii() or not _mixes_alphabets(domain):
        return None
    return phrase(
        "The sender's domain is spelled with look-alike letters: it is really {domain}.",
        domain=shortened(ascii_host(author.domain)),
    )


def _mixes_alphabets(text: str) -> bool:
    return any(len(_ALPHABETS.intersection(map(_script, word))) > 1 for word in _WORD.findall(text))


@lru_cache(maxsize=4096)
def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _deceptive_name(message: Message, author: Address, proof: Proof) -> Phrase | None:
    if not author.name or not author.address:
        return None
    name = unicodedata.normalize("NFKC", author.name[:_MAX_NAME_CHARACTERS])
    if "@" in name and (shown := _other_address(message, name.lower(), author, proof)):
        return phrase(
            "The sender's name shows {shown}, but the message is from {address}.",
            shown=shortened(shown),
            address=shortened(author.address),
        )
    if not name.isascii() and _mixes_alphabets(name) and not is_list_mail(message):
        return phrase("The sender's name is spelled with look-alike letters from another alphabet.")
    brand = borrowed_brand(Address(name, author.address))
    # Firms do send from further domains that bear their name, but they sign that mail.
    if brand and (is_free_mail(author.domain) or not _may_be_own(brand, author, proof)):
        return phrase(
            "The sender's name is “{name}”, but {address} is not known to be that firm's.",
            name=shortened(name),
            address=shortened(author.address),
        )
    return None


def _may_be_own(brand: str, author: Address, proof: Proof) -> bool:
    return proof not in (Proof.FORGED, Proof.UNVERIFIED) and brand in own_name(author.domain)


def _other_address(message: Message, name: str, author: Address, proof: Proof) -> str:
    """An address in the name that belongs to someone else, unless a service says whom it serves."""
    for shown in _ADDRESS.finditer(name):
        address, domain, ending = shown[0], shown[1], shown[2]
        if address == author.address or not _is_real_domain(f"example.{ending}"):
            continue
        if is_same_site(domain, author.domain) and not is_free_mail(domain):
            continue
        is_service = proof is Proof.VERIFIED or is_bulk_mail(message)
        says_so = _ON_BEHALF.search(name) or domain in author.address.rpartition("@")[0]
        is_relay = is_list_mail(message) and proof not in (Proof.FORGED, Proof.UNVERIFIED)
        if not is_relay and not (is_service and says_so):
            return address
    return ""
