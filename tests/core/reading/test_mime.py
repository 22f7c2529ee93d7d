import base64
import email
from email import policy
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mailglass.reading import Attachment, read_message
from mailglass.reading.mime import find_parts, outermost_part
from mailglass.reading.transfer_encoding import decode_transfer

WORDS = st.text("abcXYZ019é中文=_?-", min_size=1, max_size=30)
PHRASES = st.lists(WORDS.filter(lambda word: "=?" not in word), min_size=1, max_size=8).map(
    " ".join
)
TEXTS = st.lists(PHRASES | st.sampled_from(["", "--", "-- ", "From x"]), max_size=6).map("\n".join)


@st.composite
def text_parts(draw):
    part = EmailMessage()
    part.set_content(
        draw(TEXTS),
        charset=draw(st.sampled_from(["utf-8", "gb18030"])),
        cte=draw(st.sampled_from(["8bit", "base64", "quoted-printable"])),
    )
    return part


@st.composite
def files(draw):
    part = EmailMessage()
    data = draw(st.binary(max_size=300))
    part.set_content(data, "application", "pdf", filename=draw(PHRASES))
    return part


def multipart(children):
    part = EmailMessage()
    part.make_mixed()
    part.preamble, part.epilogue = "Before", "After"
    for child in children:
        part.attach(child)
    return part


TREES = st.recursive(
    text_parts() | files(), lambda part: st.lists(part, min_size=1, max_size=3).map(multipart),
    max_leaves=6,
)  # fmt: skip


def leaves(part):
    return [leaf for child in part.children for leaf in leaves(child)] if part.children else [part]


@settings(max_examples=100)
@given(TREES, PHRASES, st.sampled_from(["\n", "\r\n"]))
def test_agrees_with_the_standard_library(tree, subject, line_end):
    tree["Subject"] = subject
    raw = tree.as_bytes(policy=policy.default.clone(linesep=line_end))
    oracle = email.message_from_bytes(raw, policy=policy.default)
    parts = [part for part in oracle.walk() if not part.is_multipart()]
    find_parts(root := outermost_part(raw))
    assert [(leaf.media_type, leaf.content()) for leaf in leaves(root)] == [
        (part.get_content_type(), part.get_payload(decode=True)) for part in parts
    ]
    message = read_message(raw)
    assert message.subject == " ".join(oracle["subject"].split())
    texts = [part.get_content() for part in parts if not part.is_attachment()]
    assert message.text.split() == " ".join(texts).split()
    assert message.attachments == [
        (part.get_filename(), "application/pdf", len(part.get_content()))
        for part in parts
        if part.is_attachment()
    ]


def multi(subtype, *parts):
    body = "".join(f"--b\n{part}\n" for part in parts)
    return f"Content-Type: multipart/{subtype}; boundary=b\n\n{body}--b--\n".encode()


def test_the_html_version_is_shown_unless_it_has_no_words():
    html = "Content-Type: text/html\n\n"
    assert read_message(multi("alternative", "\nPlain", html + "<b>Rich</b>")).text == "Rich"
    assert read_message(multi("alternative", "\nPlain", html + "<img src=a>")).text == "Plain"


def test_spans_follow_the_text_of_earlier_parts():
    html = 'Content-Type: text/html\n\n<a href="http://a.example">link</a> <i hidden>secret</i>'
    message = read_message(multi("mixed", "\nIntro", html))
    assert [message.text[start:end] for start, end, _ in message.links] == ["link"]
    assert message.hidden == [(len("Intro\n\nlink"), "secret")]


@pytest.mark.parametrize("encode", [False, True])
def test_a_forwarded_message_is_shown_in_place(encode):
    inner = "From: Bob\nSubject: Old\nX-Spam: yes\n\nInner words"
    if encode:
        inner = base64.b64encode(inner.encode()).decode()
    encoding = "base64" if encode else "7bit"
    part = f"Content-Type: message/rfc822\nContent-Transfer-Encoding: {encoding}\n\n{inner}"
    text = read_message(multi("mixed", "\nSee below", part)).text
    assert text == "See below\n\nFrom: Bob\nSubject: Old\n\nInner words"


@pytest.mark.parametrize(
    "header",
    [
        "Subject: No type",
        "Content-Type: multipart/mixed",
        'Content-Type: multipart/mixed; boundary="other"',
        "Content-Type: multipart/mixed;\n boundary==_a b",
    ],
)
def test_lost_boundary_and_missing_end(header):
    part = "Content-Type: text/plain\nContent-Transfer-Encoding: quoted-printable\n\ncaf=C3=A9"
    assert read_message(f"{header}\n\n--=_a b\n{part}".encode()).text == "café"


@pytest.mark.parametrize(
    ("encoding", "body", "text"),
    [
        ("base64", "SGVsbG8gd29ybGQ", "Hello world"),
        ("Base64", "SGk=\nIHRoZXJl\n", "Hi there"),
        ("base64", "SGVsbG8h\n\n-- \nThe list", "Hello!\n-- \nThe list"),
        ("base64", "SGVsbG8=\n\nThanks\nThe list", "Hello\nThanks\nThe list"),
        ("base64", "SGVsbG8= trailing words", "Hello\n trailing words"),
        ("base64", "YWJj" * 12 + "!\n" + "YWJj" * 12, "abc" * 24),
        ("base64", "Dear\nall, it was decoded.", "Dear\nall, it was decoded."),
        ("base64", "Thanks", "Thanks"),
        ("quoted-printable", "so= \r\nft =3d 100=% a=b", "soft = 100=% a=b"),
        ("x-uuencode", "begin 644 a\n%2&5L;&\\\n`\nend", "Hello"),
    ],
)
def test_transfer_encodings(encoding, body, text):
    raw = f"Subject: a\nContent-Transfer-Encoding: {encoding}\n\n{body}".encode()
    assert read_message(raw).text == text


def test_flowed_chinese_is_rejoined():
    raw = "Content-Type: text/plain; format=flowed; delsp=yes\n\n项 \n目\n-- \n张三".encode()
    assert read_message(raw).text == "项目\n-- \n张三"


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Content-Disposition: attachment; filename=a b.pdf", "a b.pdf"),
        ('Content-Disposition: attachment; filename="a;\\"b\\".pdf"', 'a;"b".pdf'),
        ('Content-Disposition: inline; filename="=?gbk?B?xOO6ww==?=.pdf"', "你好.pdf"),
        ("Content-Disposition: inline; filename*1=.pdf; filename*0*=gbk''%C4%E3", "你.pdf"),
        ("Content-Disposition: inline; filename*=utf-8''a%E2%80%AEfdp.exe", "afdp.exe"),
        ("X-Other: nothing", "fallback"),
    ],
)
def test_attachment_names(header, name):
    part = f"Content-Type: application/pdf; name=fallback\n{header}\n\n12345"
    assert read_message(multi("mixed", part)).attachments == [
        Attachment(name, "application/pdf", 5)
    ]


def test_attachment_sizes_are_estimated_closely():
    header = "Content-Type: image/png\nContent-Transfer-Encoding: base64\n"
    present = f"{header}\n{base64.encodebytes(bytes(300_000)).decode()}"
    kept_apart = f"{header}X-Apple-Content-Length: 405264\n"
    sizes = [file.size for file in read_message(multi("mixed", present, kept_apart)).attachments]
    assert sizes == pytest.approx([300_000, 300_000], rel=0.001)


def test_an_attached_text_is_read_only_when_there_is_no_other():
    attached = "Content-Disposition: attachment; filename=a.txt\n\nAttached"
    assert read_message(multi("mixed", "\nBody", attached)).text == "Body"
    assert read_message(multi("mixed", attached)).text == "Attached"


def test_an_empty_file_in_base64_has_no_bytes():
    assert decode_transfer(b"\r\n", "base64") == b""
