import struct
from base64 import encodebytes
from binascii import b2a_uu

import compressed_rtf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.reading import attached_files, content_key, read_message
from tests.core.sources.building import with_damage

FILE = bytes(range(256)) * 3


def leaf(kind, data, headers=""):
    head = f"Content-Type: {kind}\n{headers}Content-Transfer-Encoding: base64\n\n"
    return head.encode() + encodebytes(data)


def multipart(*parts, kind="mixed"):
    body = b"".join(b"--%b\n%b\n" % (kind.encode(), part) for part in parts)
    return f"Content-Type: multipart/{kind}; boundary={kind}\n\n".encode() + body


def plain(text):
    return leaf("text/plain; charset=utf-8", text.encode())


def read(part):
    raw = b"From: ann@example.org\n" + part
    message = read_message(raw, keyed=True)
    assert message.key == content_key(raw)
    assert {f.attachment for f in attached_files(raw)} == set(message.attachments)
    return message


def files(part):
    return [(f.attachment.name, f.content_id, f.read()) for f in attached_files(part)]


def value(tag, content):
    return bytes([tag, 0x84]) + len(content).to_bytes(4) + content


def open_ended(tag, content):
    return bytes([tag, 0x80]) + content + b"\0\0"


def signature(content, wrap=value):
    pieces = b"".join(value(4, content[at : at + 50]) for at in range(0, len(content), 50))
    kind = bytes.fromhex("2a864886f70d0107")
    inner = wrap(0x30, value(6, kind + b"\1") + wrap(0xA0, wrap(0x24, pieces)))
    signed_data = wrap(0x30, value(2, b"\1") + wrap(0x31, b"") + inner + wrap(0x31, b""))
    return wrap(0x30, value(6, kind + b"\2") + wrap(0xA0, signed_data))


def attribute(level, name, data):
    return struct.pack("<BHHI", level, name, 6, len(data)) + data + b"\0\0"


def properties(*listed):
    named = struct.pack("<HH16xII4sI", 3, 0x8001, 1, 2, b"a", 7)
    values = (
        struct.pack("<HHII", kind, tag, 1, len(data)) + data + bytes(-len(data) % 4)
        for tag, kind, data in listed
    )
    return struct.pack("<I", len(listed) + 1) + named + b"".join(values)


def tnef(*attributes):
    return bytes.fromhex("789f3e220000") + b"".join(attributes)


def tnef_body(*listed):
    return attribute(1, 0x9003, properties(*listed))


def winmail(*attributes):
    return leaf("application/octet-stream; name=WINMAIL.DAT", tnef(*attributes))


PICTURE = (
    attribute(2, 0x9002, bytes(14))
    + attribute(2, 0x8010, b"CHART~1.PNG\0")
    + attribute(2, 0x800F, FILE)
    + attribute(
        2,
        0x9005,
        properties((0x3707, 0x1F, "图表.png".encode("utf-16-le")), (0x3712, 0x1E, b"c@1")),
    )
)


@pytest.mark.parametrize("wrap", [value, open_ended])
@pytest.mark.parametrize("kind", ["x-pkcs7-mime", "octet-stream; name=smime.p7m"])
def test_signed_text_and_files(kind, wrap):
    content = multipart(plain("Approved"), leaf("image/png; name=a.png", FILE, "Content-ID: <x>\n"))
    part = leaf(f"application/{kind}", signature(content, wrap))
    assert (read(part).text, files(part)) == ("Approved", [("a.png", "x", FILE)])


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("smime.p7m", signature(plain("Secret")).replace(b"\x07\x02", b"\x07\x03")),
        ("invoice.pdf.p7m", signature(b"%PDF")),
        ("winmail.dat", FILE),
        ("a.eml", FILE),
        ("a.ics", FILE),
    ],
    ids=["encrypted", "signed document", "no TNEF", "no mail", "no calendar"],
)
def test_what_cannot_be_opened_stays_an_attachment(name, data):
    part = multipart(plain("Hello"), leaf(f"application/octet-stream; name={name}", data))
    assert (read(part).text, files(part)) == ("Hello", [(name, "", data)])


@pytest.mark.parametrize(
    "body",
    [
        attribute(1, 0x9007, struct.pack("<II", 936, 0))
        + attribute(1, 0x800C, "食堂 closes\0".encode("gbk")),
        tnef_body((0x1000, 0x1F, "食堂 closes\0".encode("utf-16-le"))),
        tnef_body((0x1013, 0x102, b"<p>&#39135;&#22530; <b>closes</b>")),
        tnef_body((0x1009, 0x102, compressed_rtf.compress(rb"{\rtf1 \u-26401?\u22530? closes}"))),
    ],
    ids=["old", "plain", "HTML", "RTF"],
)
def test_winmail_bodies_and_files(body):
    part = winmail(body, PICTURE)
    assert (read(part).text, files(part)) == ("食堂 closes", [("图表.png", "c@1", FILE)])


@pytest.mark.parametrize(
    ("beside", "text"), [("Closed today", "Closed today"), ("See this", "See this\n\nClosed today")]
)
def test_a_plain_copy_of_winmail_is_not_read_twice(beside, text):
    part = multipart(plain(beside), winmail(tnef_body((0x1013, 0x102, b"<p>Closed today"))))
    assert read(part).text == text


def test_text_beside_a_winmail_of_files_stays():
    assert read(multipart(plain("Hello"), winmail(PICTURE))).text == "Hello"
    assert read(multipart(plain(":)"), winmail(PICTURE))).text == ":)"


def test_a_message_inside_winmail():
    inner = bytes(16) + tnef(attribute(1, 0x8004, b"Old\0"), attribute(1, 0x800C, b"Inner\0"))
    part = winmail(attribute(2, 0x9002, b""), attribute(2, 0x9005, properties((0x3701, 13, inner))))
    assert read(part).text == "Subject: Old\n\nInner"


@given(st.booleans(), st.lists(st.tuples(st.integers(0, 300), st.integers(0, 255)), max_size=4))
def test_a_damaged_wrapper_never_costs_the_rest(is_signed, changes):
    data = signature(plain("Inner")) if is_signed else tnef(tnef_body((0x1009, 0x102, FILE[:40])))
    kind = "application/pkcs7-mime" if is_signed else "application/ms-tnef"
    assert "Outer" in read(multipart(plain("Outer"), leaf(kind, with_damage(data, changes)))).text


@pytest.mark.parametrize(
    "kind", ['application/octet-stream; name="=?gbk?B?08q8/i5FTUw=?="', "text/plain; name=a.eml"]
)
def test_an_attached_eml_is_read_and_listed(kind):
    inner = b"\xef\xbb\xbfSubject: Watches\n" + plain("Cheap")
    part = multipart(plain("Junk"), leaf(kind, inner, "Content-Disposition: attachment\n"))
    assert read(part).text == "Junk\n\nSubject: Watches\n\nCheap"
    assert [data for *_, data in files(part)] == [inner]


def test_wrappers_nest_five_deep():
    part, texts = plain("Core"), []
    for _ in range(6):
        part = leaf("application/pkcs7-mime", signature(part))
        texts.append(read(part).text)
    assert texts == ["Core"] * 5 + [""]


CALENDAR = (
    "BEGIN:VCALENDAR\nBEGIN:VTIMEZONE\nDTSTART:16010101T000000\nEND:VTIMEZONE\nBEGIN:VEVENT\n"
    'DESCRIPTION;ALTREP="cid:a":Bring\\, please\\ntea\nDTSTART;TZID=Asia/Shanghai:20240312T100000\n'
    "BEGIN:VALARM\nDESCRIPTION:Reminder\nEND:VALARM\nsummary:会议\nEND:VEVENT\nEND:VCALENDAR\n"
).encode().replace(b"\xbc", b"\xbc\r\n ")  # fmt: skip
EVENT = "会议\n2024-03-12 10:00 Asia/Shanghai\nBring, please\ntea"
INLINE = leaf("text/calendar", CALENDAR)
ATTACHED = leaf("application/ics; name=a.ics", CALENDAR, "Content-Disposition: attachment\n")


@pytest.mark.parametrize(
    ("part", "text"),
    [
        (INLINE, EVENT),
        (ATTACHED, EVENT),
        (multipart(plain(""), ATTACHED), EVENT),
        (multipart(plain("Hi"), INLINE), f"Hi\n\n{EVENT}"),
        (multipart(multipart(plain(" "), INLINE, kind="alternative"), ATTACHED), EVENT),
        (multipart(multipart(plain("Hi"), INLINE, kind="alternative"), ATTACHED), "Hi"),
    ],
    ids=range(6),
)
def test_invitations(part, text):
    assert (read(part).text, files(part)[-1][2]) == (text, CALENDAR)


@pytest.mark.parametrize(
    ("options", "body", "text"),
    [
        ("", "one \r\ntwo \r\n From three\r\nfour", "one two From three\nfour"),
        ("", "> one \n> two \n>> three \n>> four\nfive", "> one two \n>> three four\nfive"),
        ("", "one \n\ntwo \n-- \nAnn", "one \n\ntwo \n-- \nAnn"),
        ("", "  code\n >no quote", " code\n >no quote"),
        ("; DelSp=Yes", "al \nlot  \nment", "allot ment"),
        ("; delsp=yes; charset=iso-2022-jp", "\x1b$BF|\x1b(B \n\x1b$BK\\\x1b(B", "日本"),
    ],
)
def test_flowed_text(options, body, text):
    assert read(leaf(f'text/plain; Format="Flowed"{options}', body.encode())).text == text


def uuencoded(name, data):
    lines = b"".join(b2a_uu(data[at : at + 45], backtick=True) for at in range(0, len(data), 45))
    return b"begin 644 %b\n%b`\nend\n" % (name, lines)


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b" \n"])
@pytest.mark.parametrize("wrap", [b"Subject: a\n\n".__add__, lambda data: leaf("text/plain", data)])
def test_uuencoded_files_leave_the_text(wrap, ending):
    body = b"One\n" + uuencoded(b'a "b".dat', FILE) + b"Two\n" + uuencoded(b"c", b"x")
    part = wrap(body.replace(b"\n", ending))
    assert (read(part).text, files(part)) == (
        "One\n\nTwo",
        [('a "b".dat', "", FILE), ("c", "", b"x")],
    )


def test_prose_is_not_uuencoded():
    text = "begin 100 days of offers\nMAKE MONEY\nat home\nend"
    assert read(plain(text)).text == text
