import pytest

from mailglass.reading import content_key

RAW = b"From: a@example.org\nSubject: One two\n\nHello\n>From here\n\xe9\n"


def test_the_key_never_changes():
    """Every stored label hangs on it."""
    assert content_key(RAW) == -8073175463246453374


@pytest.mark.parametrize(
    "copy",
    [
        RAW.replace(b"\n", b"\r\n"),
        RAW + b"\n\n",
        b"\xef\xbb\xbf" + RAW,
        b"From a@example.org Tue Mar  5 09:30:00 2024\n" + RAW,
        b"X-Gmail-Labels: Spam,\n Unread\nStatus: RO\n" + RAW,
        RAW.replace(b"\n\n", b"\nX-Mozilla-Status: 0001\nContent-Length: 9\n\n"),
        RAW.replace(b"One two", b"One\n\ttwo"),
        RAW.replace(b">From", b"From"),
        RAW.replace(b">From", b">>From"),
    ],
)
def test_copies_share_a_key(copy):
    assert content_key(copy) == content_key(RAW)


def test_a_text_file_keeps_its_key_in_every_unicode_form():
    codecs = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
    assert len({content_key("A note, 你好\r\n".encode(codec)) for codec in codecs}) == 1


def test_other_messages_have_other_keys():
    changes = [
        (b"One", b"Uno"),
        (b"a@", b"b@"),
        (b"Hello", b"hello"),
        (b"\xe9", b"\xe8"),
        (b"", b""),
    ]
    assert len({content_key(RAW.replace(old, new)) for old, new in changes}) == len(changes)
