import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.util import safe_name, save_download


@pytest.mark.parametrize(
    "name, safe",
    [
        ("报告 1.pdf", "报告 1.pdf"),
        ("..\\..\\Startup\\a.bat", "a.bat"),
        ("", "attachment"),
        ("..", "attachment"),
        (".bashrc", "_bashrc"),
        ("nul.txt", "nul_.txt"),
        ("a.txt:stream", "a.txt_stream"),
        ("bill\u202efdp.exe", "bill_fdp.exe"),
        ("长" * 300 + ".exe", "长" * 66 + ".exe"),
    ],
)
def test_a_name_stays_in_its_folder_and_shows_its_ending(name, safe):
    assert safe_name(name) == safe


@given(st.text(), st.sampled_from([1, 100]))
def test_any_name_becomes_one_that_a_disk_takes(name, times):
    safe = safe_name(name * times)
    assert 0 < len(safe.encode()) <= 255
    assert os.path.basename(safe) == safe and not safe.startswith(".")


def test_a_saved_file_is_whole_and_marked_or_not_executable(tmp_path):
    path = tmp_path / "a.sh"
    save_download(str(path), b"\0data")
    assert path.read_bytes() == b"\0data"
    if sys.platform == "win32":
        with open(f"{path}:Zone.Identifier", "rb") as mark:
            assert b"ZoneId=3" in mark.read()
    else:
        assert not path.stat().st_mode & 0o111
