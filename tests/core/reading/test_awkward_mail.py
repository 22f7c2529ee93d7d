import pytest

from mailglass.reading import all_headers, read_message, sender_parts, source_text


@pytest.mark.parametrize(
    "lead_in", [b"", b"\xef\xbb\xbf", b"\n\n", b"From a@example.org Tue Mar  5 09:30:00 2024\n"]
)
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r", b"\r\r\n"])
def test_lead_ins_and_line_ends(lead_in, line_end):
    raw = lead_in + b"From: a@example.org\nSubject: One\n two\n\nFirst\n\nSecond\n"
    message = read_message(raw.replace(b"\n", line_end))
    assert (message.subject, message.text) == ("One two", "First\n\nSecond")


@pytest.mark.parametrize(
    "text",
    [
        "Date: Monday\nPlace: room 4\n\nBring the keys.",
        "From here on it is all downhill.\nReally.",
        "https://example.org/a\nhttps://example.org/b",
        "<ann> hello\n<bob> hi",
    ],
)
def test_a_note_is_not_mistaken_for_mail(text):
    message = read_message(text.encode())
    assert (message.text, message.headers) == (text, {})


@pytest.mark.parametrize(
    "body",
    [
        "see you there",
        "https://example.org/offer\nis the place",
        "Note: keys",
        "Hi\nFrom: Bob\nBye",
    ],
)
def test_body_with_no_blank_line_before_it(body):
    message = read_message(f"Subject: Lunch\n{body}\n".encode())
    assert (message.subject, message.text) == ("Lunch", body)


@pytest.mark.parametrize(
    ("value", "subject"),
    [
        ("=?utf-8?q?caf=C3=A9_au?= =?latin1?Q?_lait_=E9?=", "café au lait é"),
        ("Re: =?utf-8?b?5L2g5aW9?= there", "Re: 你好 there"),
        ("=?utf-8*en?q?with spaces?=", "with spaces"),
        ("=?utf-8?q?=E4=BD=A0?=", "你"),
        ("=?utf-8?b?5L2g5aW9", "你好"),
        ("=?utf-8?b?5L2g\n5aW9?=", "你好"),
        ("=?utf-8?b?5L2g?=\n\n =?utf-8?b?5aW9?=", "你好"),
        ("=?iso-2022-jp?B?GyRCRnwbKEI=?=\n =?iso-2022-jp?B?GyRCS1wbKEI=?=", "日本"),
        ("=?no-such-charset?q?caf=C3=A9?=", "café"),
        ("=?utf-8?q?a=0D=0Ab=1B[2J=00=E2=80=AEc?=", "a b[2Jc"),
        ("1 + 1 =? 2", "1 + 1 =? 2"),
    ],
)
def test_subjects(value, subject):
    message = read_message(f"To: b@example.org\nSubject: {value}\nFrom: Ann\n\nBody".encode())
    assert (message.subject, message.sender, message.text) == (subject, "Ann", "Body")


def test_only_content_headers_are_kept_but_all_can_be_shown():
    raw = b"X-Spam-Flag: YES\nReceived: a\n\tb\nRECEIVED: c\nTo: =?utf-8?q?Zo=C3=AB?=\n\nHi\x1b\r\n"
    assert read_message(raw).headers == {"received": "a\tb\nc", "to": "Zoë"}
    assert all_headers(raw) == [
        ("X-Spam-Flag", "YES"),
        ("Received", "a b"),
        ("RECEIVED", "c"),
        ("To", "Zoë"),
    ]
    assert source_text(raw) == raw.decode().replace("\x1b\r", "")


@pytest.mark.parametrize(
    ("sender", "parts"),
    [
        ("Ann Lee <Ann@Example.org>", ("Ann Lee", "ann@example.org")),
        ('"Lee, \\"Ann\\"" <ann@example.org>', ('Lee, "Ann"', "ann@example.org")),
        ("ann@example.org", ("", "ann@example.org")),
        ("ann@example.org (Ann Lee)", ("Ann Lee", "ann@example.org")),
        (
            '"Bank <help@bank.example>" <x@evil.example>',
            ("Bank <help@bank.example>", "x@evil.example"),
        ),
        (
            "x@evil.example (Bank <help@bank.example>)",
            ("Bank <help@bank.example>", "x@evil.example"),
        ),
        ('x@evil.example ("help@bank.example")', ('"help@bank.example"', "x@evil.example")),
        ("<x@evil.example> (<help@bank.example>)", ("<help@bank.example>", "x@evil.example")),
        ("Ann <ann@example.org> (work)", ("Ann", "ann@example.org")),
        ("张三<zhang@example.cn>", ("张三", "zhang@example.cn")),
        ("Mail Delivery System <>", ("Mail Delivery System", "")),
        ("Ann", ("Ann", "")),
        ("", ("", "")),
    ],
)
def test_sender_parts(sender, parts):
    assert sender_parts(sender) == parts


def test_a_text_file_loses_only_its_stray_controls():
    assert read_message(b"Build \x1b[1;32mpassed\x1b[0m\0 today\x1a").text == "Build passed today"


def test_half_a_character_reaches_no_name_and_no_quoted_header():
    half = b"=?utf-7?Q?a+2AA-b?="
    forwarded = b"From: a@b.c\nContent-Type: message/rfc822\n\nSubject: %b\n\nHello" % half
    assert read_message(forwarded).text == "Subject: ab\n\nHello"
    attached = b"From: a@b.c\nX-Note: %b\nContent-Type: image/png; name=%b\n\nabc" % (half, half)
    assert read_message(attached).attachments[0].name == "ab"
    assert ("X-Note", "ab") in all_headers(attached)
