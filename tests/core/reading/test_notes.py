import pytest

from mailglass.reading import content_key, read_message

NOTE = "Subject: Order\nItem: 自行车 and\n a bell\nDate: Monday\nStatus: paid\n\nThanks.\n"


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_note_keeps_its_lines(codec, ending):
    message = read_message(NOTE.replace("\n", ending).encode(codec), keyed=True)
    assert (message.subject, message.text) == ("Order", NOTE.partition("\n")[2].strip())
    assert message.key == content_key(NOTE.encode())


def test_its_lines_tell_it_from_another_but_filing_does_not():
    key = content_key(NOTE.encode())
    assert content_key(NOTE.replace("paid", "due").encode()) != key
    filed = "X-Spam-Flag: YES\n" + NOTE.replace("\n\n", "\nStatus: RO\nContent-Length: 8\n\n")
    assert content_key(filed.encode()) == key
    assert content_key(b"Subject: a\nItem: b\n") == content_key(b"Subject: a\nItem: b\n\n")


@pytest.mark.parametrize(
    "sign", ["From: ann@example.org", "Received: by a", "Message-ID: <1@a>", "MIME-Version: 1.0"]
)
def test_mail_is_no_note(sign):
    raw = f"Subject: a\n{sign}\nImportance: high\n\nBody".encode()
    assert read_message(raw).text == "Body"
    assert content_key(raw) == content_key(raw.replace(b"Importance: high\n", b""))


def test_padded_header_names_are_read_and_the_key_stays():
    raw = b"Subject: Old\nFrom  : ann@example.org\nTo\t: bob@example.org\n\nBody"
    message = read_message(raw, keyed=True)
    assert (message.sender, message.text) == ("ann@example.org", "Body")
    assert message.key == content_key(raw) == -1746843451323771832
