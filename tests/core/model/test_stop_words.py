import pytest

from mailglass.model.stop_words import MAX_BYTES, read_stop_words
from mailglass.util.errors import MailglassError

WORDS = "the and 我们 他们 因为 所以 但是 如果 这个 那个 已经 可以 没有 什么 自己".split()


def read(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    return read_stop_words(str(tmp_path / "list"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", "\r", " \t\n", ", ", "、", '";\n"'])
def test_a_list_as_people_save_it(tmp_path, encoding, between):
    text = "# my own list\n" + between.join(WORDS).upper() + " # the end\n？\n"
    assert read(tmp_path, text.encode(encoding)) == tuple(sorted(WORDS))


def test_entries_are_spelled_as_the_words_of_mail_are(tmp_path):
    assert read(tmp_path, "Don’t\ncafe\u0301".encode()) == ("café", "don", "t")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\n, ;\n", "no words"),
        (rb"{\rtf1\ansi the and}", "not plain text"),
        (b"PK\x03\x04\x14", "not plain text"),
        pytest.param(b"a\n" * MAX_BYTES, "over 1 MB", id="long"),
    ],
)
def test_what_is_no_list_is_refused_with_the_cause(tmp_path, data, reason):
    with pytest.raises(MailglassError, match=reason):
        read(tmp_path, data)
