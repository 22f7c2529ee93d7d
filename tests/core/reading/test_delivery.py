from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.reading import read_message
from mailglass.tokens import FIELDS, evidence_of, occurrences, word_ids
from mailglass.tokens.terms import MessagePart, describe_term, part_of_term

HEADERS = """\
Return-Path: <bounce-17@mail.sender.example>
Authentication-Results: mx.example.com; spf=softfail; dkim=none; dmarc=fail
Received: from out.sender.example ([192.0.2.1]) by mx.example.com id 4XyZ; 1 Mar 2024 09:30 +0000
Received: by out.sender.example
From: Bank <help@bank.co.uk>
Reply-To: desk@replies.bank.co.uk
To: a@example.com, b@example.com
Date: Fri, 1 Mar 2024 09:30:00 -0500
Message-ID: <20240301.A7f@host.sender.example>
Content-Type: Text/Plain; charset="UTF-8"
"""
CASES = sorted((Path(__file__).parents[2] / "data" / "senders").rglob("*.eml"))


def terms(raw):
    found = occurrences(evidence_of(read_message(raw)))
    return {o.word: o.id for o in found if FIELDS[o.field] == "delivery"}


def words(headers):
    return {term.removeprefix("delivery:") for term in terms(f"{headers}\nHello\n".encode())}


def test_the_words_of_a_forged_message():
    assert words(HEADERS) == {
        *("proof=forged", "spf=softfail", "dkim=none", "dmarc=fail"),
        *("reply-to=bank.co.uk", "same-site=reply-to"),
        *("return-path=sender.example", "other-site=return-path"),
        *("message-id=sender.example", "other-site=message-id", "id-shape=9.a"),
        *("type=text/plain", "charset=utf-8", "zone=-0500", "hops=2", "recipients=2-3"),
    }


def test_dates_queue_ids_verdicts_and_filing_are_no_words():
    noted = "X-Spam-Flag: YES\nX-Mailglass: spam\nStatus: RO\nX-Gmail-Labels: Spam\n"
    later = HEADERS.replace("2024", "2031").replace("09:30", "23:01").replace("4XyZ", "77b")
    assert words(noted + later) == words(HEADERS)


def test_mail_that_was_never_sent_has_none():
    assert words("Subject: A note\nFrom: me@example.com\n") == set()


def test_every_word_of_the_sender_cases_has_a_name_of_its_own():
    found = {term for path in CASES for term in terms(path.read_bytes())}
    names = {str(describe_term(term)) for term in found}
    assert len(names) == len(found) > 20
    assert not [name for name in names if name.endswith("in the headers")]
    assert part_of_term("delivery:proof=forged") is MessagePart.SENDER
    assert part_of_term("delivery:warning=misleading-link") is MessagePart.LINKS
    assert part_of_term("delivery:hops=2") is MessagePart.DELIVERY


@pytest.mark.parametrize("name", ["Message-ID", "Reply-To", "Content-Type", "Date"])
@given(value=st.text("aZ9@.<>;=\"' \t-+:/é中\u00a0\u200b", max_size=30))
def test_any_header_gives_named_words_that_can_be_overridden(name, value):
    found = terms(f"Received: by a\nFrom: a@b.example\n{name}: {value}\n\nHello\n".encode())
    assert word_ids(list(found)).tolist() == list(found.values())
    assert not [term for term in found if str(describe_term(term)).endswith("in the headers")]
