import sys
from datetime import UTC, datetime
from email import message_from_bytes, policy

import compressed_rtf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.reading import read_message
from mailglass.reading.outlook.items import Tag
from mailglass.reading.outlook.rtf import rtf_body
from mailglass.sources import fetch
from mailglass.util.errors import UnreadableMail
from tests.core.sources.building import (
    folders_by_subject,
    found_in,
    found_in_file,
    problems,
    with_damage,
    write,
    zipped,
)
from tests.core.sources.outlook_files import Ansi, compound_file, msg_storage, pst_file

SENT = datetime(2024, 3, 5, 1, 30, tzinfo=UTC)
NOTE = {
    Tag.MESSAGE_CLASS: "IPM.Note",
    Tag.SUBJECT: "会议 agenda",
    Tag.SENDER_NAME: 'Lee, "Ann"',
    Tag.SENDER_ADDRESS: "/O=EXAMPLE/CN=ANN",
    Tag.SENDER_SMTP_ADDRESS: "ann@example.org",
    Tag.SUBMIT_TIME: SENT,
    Tag.BODY: "See you at nine.",
}
RECIPIENTS = [
    {Tag.DISPLAY_NAME: "Bo", Tag.ADDRESS: "bo@example.com", Tag.RECIPIENT_TYPE: 1},
    {Tag.DISPLAY_NAME: "Cy", Tag.ADDRESS: "cy@example.com", Tag.RECIPIENT_TYPE: 2},
]
ATTACHMENT = {Tag.FILE_NAME: "计划.pdf", Tag.ATTACHMENT_DATA: bytes(300), 0x3705: 1}
WRAPPED_HTML = (
    rb"{\rtf1\ansi\ansicpg936\fromhtml1{\fonttbl{\f0 Arial;}}"
    rb'{\*\htmltag84 <a href="https://example.net/">}\htmlrtf {\field{\fldrslt\ul\htmlrtf0 '
    rb"\'bb\'e1\'d2\'e9\htmlrtf }}only RTF\htmlrtf0 {\*\htmltag92 </a>}}"
)


@pytest.fixture(params=["msg", "pst"])
def converted(request, tmp_path):
    """An item's RFC 822 bytes, from each kind of file in turn."""
    if request.param == "pst":
        pytest.importorskip("pypff")

    def convert(*item):
        is_msg = request.param == "msg"
        data = compound_file(msg_storage(*item)) if is_msg else pst_file({"Inbox": {None: [item]}})
        (found,) = found_in_file(tmp_path, "unnamed", data)
        assert found.problem is None
        return found.raw

    return convert


def test_properties_become_headers_text_and_attachments(converted):
    raw = converted(NOTE, RECIPIENTS, [ATTACHMENT])
    message = read_message(raw)
    assert (message.subject, message.text) == ("会议 agenda", "See you at nine.")
    assert message.date == SENT.timestamp()
    parsed = message_from_bytes(raw, policy=policy.default)
    (sender,) = parsed["From"].addresses
    assert (sender.display_name, sender.addr_spec) == ('Lee, "Ann"', "ann@example.org")
    assert (parsed["To"], parsed["Cc"]) == ("Bo <bo@example.com>", "Cy <cy@example.com>")
    (attachment,) = parsed.iter_attachments()
    assert (attachment.get_filename(), attachment.get_content()) == ("计划.pdf", bytes(300))


def test_the_bytes_that_labels_hang_on_never_vary(converted):
    assert converted({Tag.SUBJECT: "Hi", Tag.BODY: "abc", Tag.DELIVERY_TIME: SENT}) == (
        b"Subject: Hi\nDate: Tue, 05 Mar 2024 01:30:00 +0000\nMIME-Version: 1.0\n"
        b"Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: base64\n\nYWJj\n"
    )


def test_transport_headers_are_kept_but_not_their_mime_structure(converted):
    headers = (
        "Microsoft Mail Internet Headers Version 2.0\r\nReceived: from a\r\n\tby b\r\n"
        "From: real@example.org\r\nContent-Type: multipart/mixed;\r\n boundary=x\r\n\r\n"
        "--x\r\nX-Part: 1\r\n"
    )
    raw = converted(NOTE | {Tag.TRANSPORT_HEADERS: headers})
    assert raw.startswith(b"Received: from a\n\tby b\nFrom: real@example.org\nSubject:")
    assert read_message(raw).text == "See you at nine."


def test_a_line_break_in_a_property_adds_no_header(converted):
    raw = converted(NOTE | {Tag.SUBJECT: "One\r\nX-Forged: yes"})
    assert message_from_bytes(raw)["X-Forged"] is None


def test_html_wrapped_in_rtf_keeps_its_links(converted):
    message = read_message(converted({Tag.RTF: compressed_rtf.compress(WRAPPED_HTML)}))
    assert message.text == "会议"
    assert [link.target for link in message.links] == ["https://example.net/"]


def test_a_body_in_real_rtf_becomes_its_text(converted):
    rtf = compressed_rtf.compress(rb"{\rtf1\ansi Caf\'e9 at \b ten\b0\par Bring <keys>}")
    assert read_message(converted({Tag.RTF: rtf})).text == "Café at ten\nBring <keys>"


def test_damaged_rtf_gives_way_to_the_plain_body(converted):
    assert read_message(converted(NOTE | {Tag.RTF: b"x" * 40})).text == "See you at nine."


@pytest.mark.parametrize(
    ("hint", "text", "codec"),
    [
        ({Tag.CODEPAGE: 1251}, "Привет", "cp1251"),
        ({Tag.MAIL_CODEPAGE: 50220}, "日本語", "cp932"),
        ({Tag.MAIL_CODEPAGE: 65001, Tag.LOCALE: 0x0804}, "会议", "gbk"),
        ({Tag.LOCALE: 0x0404}, "會議", "big5"),
        ({}, "Grüße", "cp1252"),
    ],
)
def test_eight_bit_properties(converted, hint, text, codec):
    encoded = Ansi(text.encode(codec))
    message = read_message(converted({Tag.SUBJECT: encoded, Tag.BODY: encoded, **hint}))
    assert (message.subject, message.text) == (text, text)


def test_html_is_in_the_mail_code_page(converted):
    html = "<p>Привет</p>".encode("koi8-r")
    assert read_message(converted({Tag.HTML: html, Tag.MAIL_CODEPAGE: 20866})).text == "Привет"


def test_signed_mail_shows_its_content(converted):
    entity = b"Content-Type: multipart/signed; boundary=s\r\n\r\n--s\r\n\r\nSigned.\r\n--s--\r\n"
    attachment = ATTACHMENT | {Tag.MIME_TYPE: "multipart/signed", Tag.ATTACHMENT_DATA: entity}
    assert read_message(converted({Tag.SUBJECT: "S"}, [], [attachment])).text == "Signed."


def test_embedded_messages_are_followed_ten_deep(tmp_path):
    storage = msg_storage({Tag.SUBJECT: "level 13"}, header_size=24)
    for level in range(12, -1, -1):
        own = {Tag.SUBJECT: f"level {level}"}
        storage = msg_storage(own, [], [{"message": storage}], 24 if level else 32)
    (found,) = found_in_file(tmp_path, "a.msg", compound_file(storage))
    subjects = [part["Subject"] for part in message_from_bytes(found.raw).walk()]
    assert [s for s in subjects if s] == [f"level {level}" for level in range(11)]


def test_office_documents_are_clutter_unless_named(tmp_path):
    write(tmp_path, {"letter.doc": compound_file({"WordDocument": b"text"})})
    assert found_in(tmp_path) == []
    assert problems(found_in(tmp_path / "letter.doc")) == ["It is not an Outlook message."]


def note(subject):
    return (NOTE | {Tag.SUBJECT: subject},)


def test_pst_folders_hold_mail_only(tmp_path):
    pytest.importorskip("pypff")
    contents = {
        "Inbox": {None: [note("\x01\x05Re: a"), note("b")], "In/out": {None: [note("c")]}},
        "Forms": {None: [(NOTE | {Tag.MESSAGE_CLASS: "IPM.Other", Tag.SUBJECT: "e"},)]},
        "垃圾邮件": {None: [note("d")]},
        "Contacts": {None: [({Tag.MESSAGE_CLASS: "IPM.Contact", Tag.SUBJECT: "Ann"},)]},
    }
    expected = {"Re: a": "Inbox", "b": "Inbox", "c": "Inbox/In∕out", "d": "垃圾邮件", "e": "Forms"}
    write(tmp_path, {"old.pst": pst_file(contents)})
    assert folders_by_subject(tmp_path / "old.pst") == expected
    write(tmp_path, {"all.zip": zipped({"old.pst": pst_file(contents)})})
    assert folders_by_subject(tmp_path / "all.zip") == {s: f"old/{f}" for s, f in expected.items()}


def test_a_changed_pst_never_gives_another_message(tmp_path):
    pytest.importorskip("pypff")
    (found,) = found_in_file(tmp_path, "a.pst", pst_file({"Inbox": {None: [note("a")]}}))
    write(tmp_path, {"a.pst": pst_file({"Inbox": {None: [note("b")]}})})
    with pytest.raises(UnreadableMail, match="no longer"):
        fetch(found.place)


def test_without_the_extra_a_pst_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypff", None)
    (problem,) = problems(found_in(write(tmp_path, {"a.pst": pst_file({})})))
    assert "mailglass[pst]" in problem


@pytest.mark.parametrize("suffix", ["msg", "pst"])
@given(changes=st.lists(st.tuples(st.integers(8, 20_000), st.integers(0, 255)), max_size=12))
def test_damage_is_reported_and_never_raised(tmp_path_factory, suffix, changes):
    item = NOTE, RECIPIENTS, [ATTACHMENT]
    data = compound_file(msg_storage(*item)) if suffix == "msg" else pst_file({None: [item]})
    found = found_in_file(tmp_path_factory.mktemp("d"), f"a.{suffix}", with_damage(data, changes))
    assert found
    assert all(bool(message.raw) != bool(message.problem) for message in found)


@pytest.mark.parametrize("suffix", ["msg", "pst"])
def test_a_cut_off_file_is_reported(tmp_path, suffix):
    data = compound_file(msg_storage(NOTE)) if suffix == "msg" else pst_file({None: [note("a")]})
    assert len(problems(found_in(write(tmp_path, {f"a.{suffix}": data[:700]})))) == 1


@given(st.text(st.characters(codec="utf-8")))
def test_rtf_unicode_escapes_round_trip(text):
    encoded = text.encode("utf-16-le")
    escapes = b"".join(rb"\u%d\'3f" % unit for unit in memoryview(encoded).cast("h"))
    assert rtf_body(rb"{\rtf1\uc1 " + escapes + b"}").text == text


RTF_PIECES = (
    rb"{ } \ \' \* \u \uc \bin \f \fcharset \ansicpg \htmltag \htmlrtf - 9 134 d8 x".split()
)


@given(st.lists(st.sampled_from(RTF_PIECES) | st.binary(max_size=3), max_size=40))
def test_any_rtf_gives_text_no_longer_than_itself(pieces):
    rtf = b"{" + b"".join(pieces)
    assert len(rtf_body(rtf).text.encode().decode()) <= len(rtf)


def test_rtf_fonts_choose_the_encoding_and_pictures_are_skipped():
    rtf = (
        rb"{\rtf1{\fonttbl{\f0 Arial;}{\f1\fcharset134 SimSun;}}{\*\generator X;}"
        rb"{\pict\bin3 }}}}{\f1\'bb\'e1}\'e9\{}"
    )
    assert rtf_body(rtf) == ("会é{", False)
