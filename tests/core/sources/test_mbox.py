import mailbox
import tracemalloc
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.reading import content_key
from mailglass.sources import fetch, fetch_many, mbox_splitting, messages_in, walk
from mailglass.util.errors import UnreadableMail
from tests.core.sources.building import (
    ENVELOPE,
    TAKEOUT,
    THUNDERBIRD,
    folders_by_subject,
    found_in,
    found_in_file,
    mail,
    mbox,
    problems,
    write,
)

CASES = Path(__file__).parents[2] / "data" / "mail-cases"
A, B, C = mail("a"), mail("b"), mail("c")
LINES = [
    "From here on",
    ">From you",
    ">>From me",
    "From ",
    "To: you",
    "",
    "x",
    ENVELOPE.decode()[:-1],
]
bodies = st.lists(st.sampled_from(LINES), max_size=8).map(lambda lines: "\n".join([*lines, ""]))


def split(directory, data):
    return [found.raw for found in found_in_file(directory, "a.mbox", data)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("from-lines.mbox", {"First": "", "Second": ""}),
        ("thunderbird", {"Kept": "Inbox", "Newest": "Inbox"}),
        ("takeout.mbox", {"Prize": "垃圾邮件", "Lunch": "Inbox"}),
        ("maildir", {"Read one": "", "New one": ""}),
        ("1042.partial.emlx", {"From Apple Mail": ""}),
        ("folder-with-clutter", {"Only message": ""}),
    ],
)
def test_mail_cases(name, expected):
    assert list(folders_by_subject(CASES / name).items()) == list(expected.items())


def test_from_lines_in_a_body_escaped_or_not():
    first, _ = found_in(CASES / "from-lines.mbox")
    assert first.raw.endswith(
        b"\n\nFrom what I hear it went well.\n\nFrom now on we meet weekly.\n"
    )


@given(st.lists(bodies, min_size=1, max_size=5), st.booleans(), st.integers(1, 200))
def test_mboxrd_round_trips_at_any_chunk_size(tmp_path_factory, texts, crlf, chunk):
    messages = [mail(index, text) for index, text in enumerate(texts)]
    ending = b"\r\n" if crlf else b"\n"
    with patch.object(mbox_splitting, "CHUNK_BYTES", chunk):
        raws = split(tmp_path_factory.mktemp("m"), mbox(*messages).replace(b"\n", ending))
    assert raws == [message.replace(b"\n", ending) for message in messages]


@given(st.lists(bodies, min_size=1, max_size=5))
def test_mboxcl2_is_split_by_content_length(tmp_path_factory, texts):
    messages = [mail("s", text, f"Content-Length: {len(text)}\n") for text in texts]
    raws = split(tmp_path_factory.mktemp("m"), b"".join(ENVELOPE + m + b"\n" for m in messages))
    assert list(map(content_key, raws)) == list(map(content_key, messages))


@given(st.lists(bodies, min_size=1, max_size=4))
def test_labels_survive_the_standard_librarys_mboxo(tmp_path_factory, texts):
    path = tmp_path_factory.mktemp("m") / "a.mbox"
    messages, writer = [mail("s", text) for text in texts], mailbox.mbox(path)
    for message in messages:
        writer.add(message)
    writer.close()
    assert [content_key(f.raw) for f in found_in(path)] == list(map(content_key, messages))


@pytest.mark.parametrize("length", [0, 3, 40, 10**6, 10**10 - 1])
def test_a_wrong_content_length_is_ignored(tmp_path, length):
    first = mail("a", headers=f"Content-Length: {length}\n")
    assert split(tmp_path, mbox(first, B, C)) == [first, B, C]


def test_a_stale_content_length_that_ends_at_a_separator_hides_no_message(tmp_path):
    body = A.partition(b"\n\n")[2]
    first = mail("a", headers=f"Content-Length: {len(body) + 1 + len(ENVELOPE + B)}\n")
    assert split(tmp_path, mbox(first, B, C)) == [first, B, C]


@pytest.mark.parametrize(
    "envelope",
    [
        "From ",
        "From - ",
        "From - Tue Mar 05 09:30:00 2024",
        "From 1844347792267117879@xxx",
        "From 17@xxx Tue Mar 05 01:30:00 +0000 2024",
        "From ann at example.org  Tue Mar  5 09:30:00 2024",
        "From MAILER-DAEMON Tue Mar  5 09:30:00 CET 2024",
        'From "Ann Lee"@example.org Tue, 5 Mar 2024 09:30:00 +0100',
        "From ???@??? Tue Mar 05 09:30 2024",
        "From ann@example.org 2024-03-05 09:30:00",
        "From  Tue Mar  5 09:30:00 2024",
        "From ann Tue Mar  5 09:30:00 2024\n>From ann Tue Mar  5 09:29:00 2024 remote from host",
    ],
)
def test_separators(tmp_path, envelope):
    assert split(tmp_path, mbox(A, B, envelope=f"{envelope}\n".encode())) == [A, B]


@pytest.mark.parametrize(
    "text",
    [
        "From Russia with love\nYear: 1963\n",
        "From 10:30 until noon in 2024\nDate: Friday\n",
        "From Mon 9:00 to Fri 17:00, all of 2024\nPlace: here\n",
        "From here\nTo: there\n",
        ENVELOPE.decode() + "\nwas the first line.\n",
    ],
)
def test_prose_is_no_separator(tmp_path, text):
    first = mail("a", f"Hello.\n\n{text}")
    assert split(tmp_path, ENVELOPE + first + b"\n" + ENVELOPE + B) == [first, B]


@pytest.mark.parametrize("start", [b"\xef\xbb\xbf", b"\n\n", b"\xef\xbb\xbf\r\n"])
def test_what_editors_put_first(tmp_path, start):
    assert [found.raw for found in found_in_file(tmp_path, "x", start + mbox(A, B))] == [A, B]


def test_a_damaged_start_does_not_hide_the_rest(tmp_path):
    assert split(tmp_path, mbox(A, B, C)[60:])[1:] == [B, C]


@pytest.mark.parametrize("data", [mbox(A).decode().encode("utf-16"), mbox(A).replace(b"\n", b"\r")])
def test_a_converted_mailbox_names_the_cause(tmp_path, data):
    (problem,) = problems(found_in_file(tmp_path, "a.mbox", data))
    assert "UTF-16 or with old Mac line ends" in problem


@pytest.mark.parametrize("name", ["00026.c62c9f08db4ee1b9", "12", "a.eml", "note"])
def test_one_message_with_a_from_line_is_loose(tmp_path, name):
    message = mail("a", "From here\n")
    for data in (mbox(message), ENVELOPE + message):
        (found,) = found_in(write(tmp_path, {f"spam/{name}": data}))
        assert (found.place.within, found.folders, found.raw) == ("", ("spam",), message)


def test_one_message_in_a_mail_programs_file_is_a_mailbox(tmp_path):
    files = {
        "Work.mbox": mbox(A),
        "Junk": mbox(B),
        "2019": mbox(C, envelope=b"From - Tue Mar 05 09:30:00 2024\n"),
        "Old": mbox(mail("gone", headers="X-Mozilla-Status: 0009\n"), envelope=THUNDERBIRD),
    }
    assert folders_by_subject(write(tmp_path, files)) == {"a": "Work", "b": "Junk", "c": "2019"}


def test_a_maildir_file_is_never_split(tmp_path):
    (found,) = found_in(write(tmp_path, {"cur/1709602200.M1.host": mbox(A, B)}))
    assert found.raw == A + b"\n" + ENVELOPE + B


@pytest.mark.parametrize(
    ("labels", "folders"),
    [
        ("Inbox,Important,Opened", "Inbox + Important"),
        ('"Tax, 2023",Work/Clients,\n Unread', "Tax, 2023 + Work/Clients"),
        (
            "=?UTF-8?Q?Posteingang,Ge=C3=B6ffnet,Ums=C3?=\n =?UTF-8?Q?=A4tze?=",
            "Posteingang + Umsätze",
        ),
        ("收件箱,已打开", "收件箱"),
        ("Opened", "All mail"),
        pytest.param("Spam\nX-Gmail-Labels: Good", "Spam", id="the sender's own header"),
        pytest.param("a/" * 8000, "/".join("a" * 20), id="endless depth"),
        ("=?UTF-8?B?x?=", "=?UTF-8?B?x?="),
    ],
)
def test_gmail_labels_are_folders(tmp_path, labels, folders):
    write(
        tmp_path,
        {"All mail.mbox": mbox(mail("a", headers=f"X-Gmail-Labels: {labels}\n"), envelope=TAKEOUT)},
    )
    assert folders_by_subject(tmp_path) == {"a": folders}


def test_after_compacting_mail_is_found_again_or_said_to_be_gone(tmp_path):
    places = [found.place for found in found_in_file(tmp_path, "a.mbox", mbox(A, B, C))]
    write(tmp_path, {"a.mbox": mbox(B, C)})
    assert [found.raw for found in fetch_many(places)] == [b"", B, C]
    with pytest.raises(UnreadableMail, match="no longer in it"):
        fetch(places[0])


@pytest.mark.parametrize("replacement", [b"", B, b"\0\1", b"PK\3\4"])
def test_a_replaced_mailbox_gives_nothing(tmp_path, replacement):
    first, _ = found_in_file(tmp_path, "x", mbox(A, B))
    write(tmp_path, {"x": replacement})
    with pytest.raises(UnreadableMail):
        fetch(first.place)


def test_marking_as_read_in_thunderbird_keeps_the_place(tmp_path):
    unread, read = (mail("a", headers=f"X-Mozilla-Status: 000{flag}\n") for flag in "01")
    (before,) = found_in_file(tmp_path, "Inbox", mbox(unread))
    (after,) = found_in_file(tmp_path, "Inbox", mbox(read))
    assert (after.place, fetch(before.place)) == (before.place, read)


def test_a_mailbox_cut_at_any_point_of_a_delivery_keeps_its_earlier_mail(tmp_path):
    first, delivery = mbox(A, B), mbox(C)
    for written in range(len(delivery)):
        raws = split(tmp_path, first + delivery[:written])
        assert raws[0] == A and raws[1].startswith(B)


def test_compacting_during_a_read_is_reported(tmp_path):
    write(tmp_path, {"a.mbox": mbox(*[A] * 10_000)})
    reading = messages_in(next(walk(str(tmp_path), print)))
    next(reading)
    write(tmp_path, {"a.mbox": mbox(A)})
    assert "rewritten" in problems(reading)[0]


def test_an_oversized_message_is_listed_and_the_rest_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(mbox_splitting, "MAX_MESSAGE_BYTES", 100_000)
    huge = mail("huge", "x" * 1_000_000 + "\n")
    found = found_in_file(tmp_path, "a.mbox", mbox(A, huge, B, huge))
    assert [message.raw for message in found] == [A, b"", B, b""]
    assert "larger than" in problems(found)[0]
    with pytest.raises(UnreadableMail, match="larger than"):
        fetch(found[1].place)


def test_memory_stays_flat(tmp_path):
    write(tmp_path, {"a.mbox": mbox(mail("a", "word " * 2000 + "\n")) * 3000})
    tracemalloc.start()
    count = sum(1 for _ in messages_in(next(walk(str(tmp_path), print))))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (count, peak < 3_000_000) == (3000, True)
