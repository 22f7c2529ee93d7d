import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.sources import fetch, unpacking
from mailglass.util.errors import UnreadableMail
from tests.core.sources.building import (
    TAKEOUT,
    folders_by_subject,
    found_in,
    found_in_file,
    mail,
    mbox,
    problems,
    with_damage,
    write,
    zipped,
)

METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED]


@pytest.mark.parametrize("method", METHODS)
def test_takeout_as_it_is_delivered(tmp_path, method):
    messages = [mail(label, headers=f"X-Gmail-Labels: {label}\n") for label in ("Inbox", "Spam")]
    files = {
        "Takeout/archive_browser.html": b"<html>",
        "Takeout/Mail/All mail Including Spam and Trash.mbox": mbox(*messages, envelope=TAKEOUT),
        "__MACOSX/Takeout/a.eml": b"\0\5",
    }
    assert folders_by_subject(write(tmp_path, {"t.zip": zipped(files, method)})) == {
        "Inbox": "t/Takeout/Mail/Inbox",
        "Spam": "t/Takeout/Mail/Spam",
    }


@pytest.mark.parametrize("codec", ["utf-8", "gbk"])
def test_names_in_the_packers_own_encoding(tmp_path, codec):
    name = "垃圾邮件/关于项目总结会的通知.eml".encode(codec)
    stand_in = "x" * len(name)
    data = zipped({stand_in: mail("a")}).replace(stand_in.encode(), name)
    assert folders_by_subject(write(tmp_path, {"a.zip": data}) / "a.zip") == {"a": "垃圾邮件"}


def test_odd_and_repeated_names_lose_nothing(tmp_path):
    files = {
        "../../a.eml": mail("a"),
        "x\\b.eml": mail("b"),
        "c.eml": mail("c"),
        "d.eml": mail("d"),
    }
    write(tmp_path, {"a.zip": zipped(files).replace(b"d.eml", b"c.eml")})
    assert folders_by_subject(tmp_path / "a.zip") == {"a": "", "b": "x", "c": "", "d": ""}


def test_nesting_limit(tmp_path):
    data = zipped({"4.eml": mail("4")})
    for level in (3, 2, 1):
        data = zipped({f"{level}.eml": mail(level), "inner.zip": data})
    found = found_in_file(tmp_path, "a.zip", data)
    assert [message.raw for message in found] == [mail(1), mail(2), mail(3), b""]
    assert problems(found) == ["Archives are nested more than 3 deep here."]


def test_expansion_is_limited_over_all_levels(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "FREE_EXPANSION_BYTES", 1_500_000)
    inner = zipped({"a.eml": mail("a", "x" * 1_000_000)})
    found = found_in_file(tmp_path, "a.zip", zipped({"1.zip": inner, "2.zip": inner}))
    assert [bool(message.raw) for message in found] == [True, False]
    assert "more than 100 times its size" in problems(found)[0]


def with_directory_field(data, offset, value):
    start = data.rindex(b"PK\1\2") + offset
    return data[:start] + value + data[start + len(value) :]


@pytest.mark.parametrize(
    ("offset", "value", "reason"),
    [
        (8, b"\1\0", "b.eml has a password"),
        (10, b"\x09\0", "b.eml is packed in an unusual way"),
        (16, b"\0\0\0\0", "b.eml in the archive is damaged"),
        (24, b"\5\0\0\0", "b.eml in the archive is damaged"),
        (24, b"\0\5\0\0", "b.eml in the archive is damaged"),
    ],
)
def test_one_bad_member_does_not_stop_the_rest(tmp_path, offset, value, reason):
    data = with_directory_field(zipped({"c.eml": mail("c"), "b.eml": mail("b")}), offset, value)
    bad, good = found_in_file(tmp_path, "a.zip", data)
    assert str(bad.problem).startswith(reason)
    assert good.raw == mail("c")


def test_an_unfinished_download_is_reported(tmp_path):
    write(tmp_path, {"a.zip": zipped({"a.eml": mail("a")})[:-30]})
    assert problems(found_in(tmp_path)) == ["It is damaged or incomplete."]


def test_a_replaced_archive_never_gives_another_message(tmp_path):
    (found,) = found_in_file(tmp_path, "a.zip", zipped({"a.eml": mail("a")}))
    write(tmp_path, {"a.zip": zipped({"a.eml": mail("b")})})
    with pytest.raises(UnreadableMail, match="no longer"):
        fetch(found.place)


@given(st.lists(st.tuples(st.integers(4, 1000), st.integers(0, 255)), max_size=4))
def test_damage_gives_a_report_or_the_right_bytes(tmp_path_factory, changes):
    data = zipped({"a.eml": mail("a"), "d/b.mbox": mbox(mail("b"), mail("c"))})
    found = found_in_file(tmp_path_factory.mktemp("z"), "a.zip", with_damage(data, changes))
    assert {message.raw for message in found} <= {mail("a"), mail("b"), mail("c"), b""}
