import gzip
import io
import random
import tarfile
import zlib
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.sources import fetch, streams, unpacking
from mailglass.util.errors import UnreadableMail
from tests.core.sources.building import (
    folders_by_subject,
    found_in,
    found_in_file,
    mail,
    mbox,
    problems,
    tarred,
    with_damage,
    write,
    zipped,
)

A, B, C = mail("a"), mail("b"), mail("c")
DAMAGED = "It is damaged or incomplete."


def test_compressed_files_read_as_the_files_inside(tmp_path):
    files = {
        "Junk.mbox.gz": gzip.compress(mbox(A)) + gzip.compress(mbox(B)) + bytes(100),
        "2024-March.txt.gz": gzip.compress(mbox(C, mail("d"))),
        "e.EML.GZ": gzip.compress(mail("e")),
        "Box/cur/1709602200.M1.host!2,S": gzip.compress(mbox(mail("f"))),
        "access.log.gz": gzip.compress(b"GET /"),
        "old.tgz": gzip.compress(tarred({"./Spam/g.eml.gz": gzip.compress(mail("g"))})),
    }
    assert folders_by_subject(write(tmp_path, files)) == {
        **dict.fromkeys("ab", "Junk"),
        **dict.fromkeys("cd", "2024-March.txt"),
        "e": "",
        "f": "Box",
        "g": "old/Spam",
    }


@pytest.mark.parametrize("dialect", [tarfile.USTAR_FORMAT, tarfile.GNU_FORMAT, tarfile.PAX_FORMAT])
@pytest.mark.parametrize("codec", ["utf-8", "gbk"])
def test_names_in_any_dialect_and_encoding(tmp_path, dialect, codec):
    data = tarred({"垃圾邮件/关于项目总结会的通知.eml": A}, format=dialect, encoding=codec)
    assert folders_by_subject(write(tmp_path, {"a.tar": data})) == {"a": "a/垃圾邮件"}


def test_links_and_odd_names_reach_nothing_outside(tmp_path):
    write(tmp_path, {"outside.eml": mail("outside")})
    files = {
        "../../a.eml": A,
        "/abs/b.eml": B,
        "soft.eml": (tarfile.SYMTYPE, str(tmp_path / "outside.eml")),
        "hard.eml": (tarfile.LNKTYPE, "outside.eml"),
        "loop.eml": (tarfile.LNKTYPE, "loop.eml"),
        "pipe.eml": (tarfile.FIFOTYPE, ""),
        "Junk/b.eml": (tarfile.LNKTYPE, "/abs/b.eml"),
        "._a.eml": b"\0\5",
    }
    found = found_in_file(tmp_path, "a.tar", tarred(files))
    assert [(m.raw, *m.folders) for m in found] == [(A, ""), (B, "abs"), (B, "Junk")]


def test_a_repeated_name_loses_nothing(tmp_path):
    data = tarred({"a.eml": A})[:1024] + tarred({"a.eml": B})
    assert [found.raw for found in found_in_file(tmp_path, "a.tar", data)] == [A, B]


def test_a_replaced_tar_never_gives_another_message(tmp_path):
    (found,) = found_in_file(tmp_path, "a.tar", tarred({"a.eml": A}))
    write(tmp_path, {"a.tar": tarred({"a.eml": B})})
    with pytest.raises(UnreadableMail, match="no longer"):
        fetch(found.place)


BIG = mail("a", "x" * 1_000_000)
LINKS = {f"{n}.eml": (tarfile.LNKTYPE, "a.eml") for n in range(200)}


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(BIG),
        gzip.compress(tarred({"a.eml": BIG})),
        zipped({"a.eml.gz": gzip.compress(BIG)}),
        tarred({"a.eml": BIG, **LINKS}),
    ],
    ids=["gzip", "tgz", "gzip in zip", "hard links"],
)
def test_bombs_are_refused(tmp_path, monkeypatch, data):
    monkeypatch.setattr(unpacking, "FREE_EXPANSION_BYTES", 100_000)
    (found,) = found_in_file(tmp_path, "a", data)
    assert "more than 100 times its size" in str(found.problem)


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: tarred({"a": data})])
def test_nesting_ends(tmp_path, pack):
    data = A
    for _ in range(5):
        data = pack(data)
    assert "nested more than 3" in problems(found_in_file(tmp_path, "a", data))[0]


def test_a_header_that_claims_to_be_huge_is_damage(tmp_path):
    header = tarfile.TarInfo("name")
    header.type, header.size = tarfile.GNUTYPE_LONGNAME, 2**40
    data = tarred({"a.eml": A})[:1024] + header.tobuf(tarfile.GNU_FORMAT) + bytes(2048)
    found = found_in_file(tmp_path, "a.tar", data)
    assert (found[0].raw, problems(found)) == (A, [DAMAGED])


MANY = [mail(n, random.Random(n).randbytes(300).hex() + "\n") for n in range(300)]
AS_TAR = tarred({f"{n}.eml": message for n, message in enumerate(MANY)})


@pytest.mark.parametrize(
    "data", [gzip.compress(mbox(*MANY)), AS_TAR, gzip.compress(AS_TAR)], ids=["gz", "tar", "tgz"]
)
def test_an_unfinished_download_gives_whole_messages_and_a_report(tmp_path, data):
    *whole, last = found_in_file(tmp_path, "a", data[: len(data) // 2])
    assert len(whole) > 100 and [found.raw for found in whole] == MANY[: len(whole)]
    assert str(last.problem) == DAMAGED


def test_a_fetch_unpacks_only_what_lies_near_its_message(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK_BYTES", 2048)
    found = found_in_file(tmp_path, "a.tgz", gzip.compress(AS_TAR))
    inflate = streams.Bookmark.inflate
    with patch.object(streams.Bookmark, "inflate", autospec=True, side_effect=inflate) as calls:
        assert fetch(found[-1].place) == MANY[-1]
    assert calls.call_count < 20 < len(AS_TAR) // 2048 // 10


@given(st.booleans(), st.lists(st.tuples(st.integers(0, 2600), st.integers(0, 255)), max_size=4))
def test_damage_never_gets_past_as_an_error(tmp_path_factory, compressed, changes):
    data = tarred({"a.eml": A, "d/" + "é" * 60 + ".mbox": mbox(B, C)})
    data = with_damage(gzip.compress(data, mtime=0) if compressed else data, changes)
    assert found_in_file(tmp_path_factory.mktemp("t"), "a.tar", data)


@given(st.booleans(), st.lists(st.tuples(st.integers(0, 70_000), st.integers(0, 900))))
def test_packed_data_can_be_read_anywhere(is_gzip, reads):
    content = bytes(random.Random(0).choices(b"abc \n", k=65_536))
    if is_gzip:
        packed, checksum = gzip.compress(content[:5000]) + gzip.compress(content[5000:]), 0
    else:
        packed, checksum = zlib.compress(content, wbits=-15), zlib.crc32(content)
    with patch.object(streams, "BLOCK_BYTES", 100):
        bookmarks = streams.Bookmarks(is_gzip)
        inflated = streams.Inflated(io.BytesIO(packed), len(content), bookmarks, checksum)
        reader = io.BufferedReader(inflated, 64)
        for offset, size in reads:
            reader.seek(offset)
            assert reader.read(size) == content[offset : offset + size]


def test_an_empty_archive_in_a_folder_is_passed_over(tmp_path):
    assert found_in(write(tmp_path, {"a.tar": tarred({}), "b.mbox.gz": gzip.compress(b"")})) == []
