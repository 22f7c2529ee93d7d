from urllib.parse import quote

import pytest
from publicsuffixlist import PSLFILE, PublicSuffixList

from mailglass.reading import read_message, registrable_domain
from mailglass.reading.domains import ascii_host
from mailglass.reading.evidence import FIELDS, evidence_of
from mailglass.reading.links import shown_links


def safe_link(target):
    return f"https://eur01.safelinks.protection.outlook.com/?url={quote(target, '')}&data=05"


def linked(text, target):
    return read_message(f'Content-Type: text/html\n\n<a href="{target}">{text}</a>'.encode())


@pytest.mark.parametrize(
    ("host", "domain"),
    [
        ("Mail.Example.co.uk.", "example.co.uk"),
        ("a.ann.github.io", "ann.github.io"),
        ("co.uk", "co.uk"),
        ("a.bank.example", "bank.example"),
        ("192.0.2.1", "192.0.2.1"),
        ("www.example.公司.cn", "example.xn--55qx5d.cn"),
        ("", ""),
    ],
)
def test_registrable_domain(host, domain):
    assert registrable_domain(host) == domain


@pytest.mark.parametrize(
    ("text", "target", "misleading"),
    [
        ("Log in at bank.pl now", "https://evil.example", True),
        ("news.example.co.uk", "https://click.example.co.uk", False),
        ("bank.co.uk", "https://evil.co.uk", True),
        ("github.io", "https://evil.github.io", True),
        ("Big sale.Today only, see setup.py", "https://example.com", False),
        ("example.com", safe_link("https://example.com"), False),
        ("example.com", safe_link("https://evil.example"), True),
        ("example.com", "https://evil.example/?" + safe_link("https://example.com"), True),
    ],
)
def test_a_link_misleads_when_the_owner_differs(text, target, misleading):
    assert [link.misleading for link in shown_links(linked(text, target))] == [misleading]


@pytest.mark.parametrize(
    "target",
    [
        safe_link("https://wiki.example.com/a?b=c"),
        safe_link(safe_link("https://wiki.example.com/")),
        "https://urldefense.com/v3/__https://wiki.example.com/a__;!!abc$",
        "https://urldefense.proofpoint.com/v2/url?u=https-3A__wiki.example.com_a&d=x",
    ],
)
def test_wrapped_links_count_by_where_they_lead(target):
    for message in linked("Agenda", target), read_message(f"See {target} now".encode()):
        assert evidence_of(message)[FIELDS.index("link")] == "wiki.example.com"
        assert [link[2:5] for link in shown_links(message)] == [(target, "wiki.example.com", False)]


def test_the_list_read_in_parts_answers_as_the_whole_does():
    whole = PublicSuffixList()
    with open(PSLFILE, encoding="utf-8") as file:
        rules = [line.strip() for line in file if line.strip() and not line.startswith("//")]
    for rule in [*rules, "unlisted"]:
        host = ascii_host("a.b." + rule.lstrip("!").replace("*", "c"))
        assert registrable_domain(host) == whole.privatesuffix(host)
