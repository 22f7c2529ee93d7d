from base64 import b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.model.rules import rule_for, rule_pattern
from mailglass.reading import read_message, sender_parts
from mailglass.reading.evidence import FIELDS, evidence_of


def read(value, header="From"):
    return read_message(f"{header}: {value}\nSubject: Hi\n\nText".encode())


@pytest.mark.parametrize(
    ("value", "name", "address"),
    [
        ("Prize (a) <x@example.net> (<ann@example.com>)", "Prize", "x@example.net"),
        ("Ann (the chair) <ann(home)@example.com(her host)>", "Ann", "ann@example.com"),
        ("x@example.net (a (b) <ann@example.com>)", "a (b) <ann@example.com>", "x@example.net"),
        ("x@example.net (<ann@example.com>", "", "x@example.net"),
        ("a@mx.example, b@mx.example:News <n@example.com>", "b@mx.example:News", "n@example.com"),
        ("Club: Ann <ann@example.com>, bob@example.com;", "Ann", "ann@example.com"),
        ("Club: ann@example.com;", "", "ann@example.com"),
        ("Lee, Ann <ann@example.com>", "Lee, Ann", "ann@example.com"),
        ('"Ann <ann@example.com>', "Ann", "ann@example.com"),
        ("Ann :-( <ann@example.com>", "Ann :-(", "ann@example.com"),
        ("Ann <ann@example.com> <x@example.net>", "Ann <ann@example.com>", "x@example.net"),
        ("ann@example.com <x@example.net>", "ann@example.com", "x@example.net"),
        ('"ann@example.com"@example.net', "", '"ann@example.com"@example.net'),
        ('<"ann"@example.com>', "", "ann@example.com"),
        ("<@relay.example:ann@example.com>", "", "ann@example.com"),
        ("Vouchers <Deals@Example.com.>", "Vouchers", "deals@example.com"),
        ("ann at example.com (Ann Lee)", "Ann Lee", "ann@example.com"),
        ("Ann <ann at example.com>", "Ann", "ann@example.com"),
        ("Ann at example.com <x@example.net>", "Ann at example.com", "x@example.net"),
        ("=?utf-8?q?=3Ca=40b.example=3E=0C?= <x@example.net>", "<a@b.example>", "x@example.net"),
        ("Ann\f<x@example.net>", "Ann", "x@example.net"),
        ("=?utf-8?q?Ann_=3Cann=40example.com=3E?=", "Ann <ann@example.com>", ""),
        ("=?utf-8?q?ann_at_example.com?=", "ann at example.com", ""),
        ('"=?utf-8?b?5byg5LiJ?=" <z@example.cn>', "张三", "z@example.cn"),
        ("<MAILER-DAEMON>", "MAILER-DAEMON", ""),
    ],
)
def test_the_sender(value, name, address):
    message = read(value)
    assert message.author == (name, address)
    counted = evidence_of(message)[FIELDS.index("sender")]
    assert counted.split() == ([address, message.author.domain] if address else [])


def test_a_name_whose_bytes_look_like_signs():
    raw = 'From: "ソ" <a@example.jp>\nContent-Type: text/plain; charset=shift_jis\n\nText'
    assert read_message(raw.encode("shift_jis")).author == ("ソ", "a@example.jp")


def test_other_address_headers():
    message = read("=?utf-8?q?a=40b.example=2C?= <A@x.example>, Club: b@x.example;, None:;", "Cc")
    assert message.addresses("cc") == [("a@b.example,", "a@x.example"), ("", "b@x.example")]
    assert read("<>", "Return-Path").addresses("return-path") == []


def test_a_long_name_does_not_push_the_address_out():
    evidence = evidence_of(read(f'"{"ann@example.com " * 500}" <x@example.net>'))
    assert sender_parts(evidence[FIELDS.index("from")]).address == "x@example.net"


def test_rules_meet_the_parsed_address():
    rules = {rule_pattern("Example.com."): "ham"}
    assert rule_for(read("ann@example.com.").author.address, rules)
    assert not rule_for(read("=?utf-8?q?ann=40example.com=0C?= <x@a.test>").author.address, rules)


SIGNS = st.sampled_from([*'<>()"\\,:;@ \f\n\0\u202e', "ann@example.com", " at ", "é", "=?", "?="])
SOUP = st.lists(SIGNS, max_size=12).map("".join)


@given(SOUP, st.sampled_from(["{} <x@example.net>", '"{}" <x@example.net>', "x@example.net ({})"]))
def test_no_encoded_name_changes_the_address(name, form):
    word = f"=?utf-8?b?{b64encode(name.encode()).decode()}?="
    assert read(form.format(word)).author.address == "x@example.net"


@given(SOUP)
def test_a_mailbox_written_out_reads_back(value):
    author = sender_parts(value)
    assert sender_parts(str(author)).address == author.address


@pytest.mark.parametrize("piece", ["(", '"\\', "<", "a@b,", "=?a?q?", "[a", "a at "])
def test_a_huge_header_is_read(piece):
    assert read(f"<x@example.net>, {piece * 30_000}").author.address == "x@example.net"
