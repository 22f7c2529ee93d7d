import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mailglass.reading import (
    all_headers,
    content_key,
    limits,
    read_message,
    read_messages,
    source_text,
)
from mailglass.reading.links import shown_links
from mailglass.util.errors import UnreadableMail

HTML = b"Content-Type: text/html\n\n"


def nested_parts(depth):
    level = b"Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n"
    return b"".join(level % (number, number) for number in range(depth)) + b"\nword"


def many_parts(count):
    return b"Content-Type: multipart/mixed; boundary=b\n\n" + b"--b\n\n" * count + b"word"


@pytest.mark.parametrize(
    ("build", "limit", "reason"),
    [
        (nested_parts, limits.MAX_MIME_DEPTH, "parts are nested"),
        (
            lambda n: b"Content-Type: message/rfc822\n\n" * n + b"word",
            limits.MAX_MIME_DEPTH,
            "nested",
        ),
        (many_parts, limits.MAX_MIME_PARTS, "10000 parts"),
        (lambda n: b"Subject: a\n\n" + b"word".ljust(n), limits.MAX_TEXT_BYTES, "16 MB of text"),
    ],
)
def test_read_at_the_limit_and_refused_past_it(build, limit, reason):
    assert read_message(build(limit), for_display=False).text == "word"
    with pytest.raises(UnreadableMail, match=reason):
        read_message(build(limit + 1))


def test_tags_past_the_limit_are_dropped_and_their_text_is_read():
    raw = HTML + b"<br>" * limits.MAX_HTML_TAGS + b"<p>one<p>t<b>wo"
    assert read_message(raw, for_display=False).text == "one two"


def test_huge_messages_and_headers_are_refused():
    with pytest.raises(UnreadableMail, match="larger than 256 MB"):
        read_message(bytes(limits.MAX_MESSAGE_BYTES + 1))
    with pytest.raises(UnreadableMail, match="headers are larger"):
        read_message(b"Received: by example.org\n" * 50_000 + b"\nword")


def test_a_binary_file_is_refused():
    with pytest.raises(UnreadableMail, match="neither mail nor text"):
        read_message(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))


FRAGMENTS = st.sampled_from([
    b"Subject: ", b"From: ", b"Date: ", b"Content-Type: ", b"text/html", b"message/rfc822",
    b"multipart/alternative; boundary=b", b"; charset=", b"utf-7", b"utf-16", b"gbk", b"+2AA-",
    b"Content-Transfer-Encoding: ", b"base64", b"uue", b"quoted", b"; name*0*=", b"\n--b\n", b"\n",
    b"\n\n", b"\r", b" ", b"=?", b"utf-8?b?", b"utf-7?q?", b"?=", b"\x1b$B", b"\xc2\x9b", b"&#13;",
    b"<a href=http://", b">", b"5 Mar 2024 ", b"9:30", b"\xff\xfe",
])  # fmt: skip


@settings(max_examples=400)
@given(st.lists(FRAGMENTS | st.binary(max_size=3), max_size=30).map(b"".join))
def test_any_bytes_give_safe_text(rest):
    raw = b"Received: by example.org\n" + rest
    message = read_message(raw)
    lines = [message.subject, message.sender, *(file.name for file in message.attachments)]
    lines += [value for _, value in all_headers(raw)]
    lines += [link.target for link in shown_links(message)]
    texts = [message.text, source_text(raw), *message.headers.values()]
    shown = "".join(lines) + "".join(texts).replace("\n", "").replace("\t", "")
    assert {"Cc", "Cs"}.isdisjoint(map(unicodedata.category, shown))
    assert -(2**63) <= content_key(raw) < 2**63


def test_a_refusal_leaves_the_rest_of_its_batch_alone():
    raws = [b"Subject: One\n\nHello", bytes(range(1, 8)) * 50, b"Subject: Two\n\nAgain"]
    first, refused, last = read_messages(raws, for_display=False, keyed=True)
    assert isinstance(refused, UnreadableMail)
    assert [first, last] == [read_message(raw, keyed=True) for raw in raws[::2]]
