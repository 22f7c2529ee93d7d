import csv
import io
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.util.errors import Cancelled, MailglassError
from mailglass.util.spreadsheet import save_csv, write_rows


def written(*cells):
    file = io.StringIO(newline="")
    write_rows(file, ["title"], [cells])
    return file.getvalue()


def test_a_file_has_a_byte_order_mark_and_keeps_numbers_and_chinese(tmp_path):
    save_csv(str(tmp_path / "a.csv"), ["词", "pull"], [("发票, 优惠", -1.5), (None, float("nan"))])
    expected = '\ufeff词,pull\r\n"发票, 优惠",-1.5\r\n,\r\n'
    assert (tmp_path / "a.csv").read_bytes() == expected.encode()


@given(st.lists(st.text('=+-@＝;,"\t\r\n a1\0', max_size=8), min_size=1, max_size=3))
def test_no_text_starts_a_formula_whichever_the_list_separator(cells):
    for separator in ",;\t":
        rows = list(csv.reader(io.StringIO(written(*cells), newline=""), delimiter=separator))
        assert len(rows) == 2
        assert not any(cell.strip().startswith(tuple("=+-@＝")) for cell in rows[1])


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("e-mail a@b.example", "e-mail a@b.example"),
        ("2024", "2024"),
        ("007", "'007"),
        ("6222020200112233445", "'6222020200112233445"),
        ("odd \udcff name\x1b[2J", "odd \ufffd name [2J"),
        pytest.param("x" * 50_000, "x" * 32_000, id="long"),
    ],
)
def test_text_survives_a_spreadsheet(text, cell):
    assert written(text).splitlines()[1] == cell


def test_a_failed_export_leaves_the_old_file(tmp_path):
    def rows():
        yield ["new"]
        raise Cancelled

    (tmp_path / "a.csv").write_text("old")
    with pytest.raises(Cancelled):
        save_csv(str(tmp_path / "a.csv"), ["title"], rows())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
    with pytest.raises(MailglassError, match="cannot be saved"):
        save_csv(str(tmp_path / "missing" / "a.csv"), ["title"], [])


@pytest.mark.skipif(os.name == "nt", reason="needs links and permission bits")
def test_saving_over_a_file_keeps_it_private_and_its_link_whole(tmp_path):
    file, link = tmp_path / "a.csv", tmp_path / "link.csv"
    file.touch(0o600)
    link.symlink_to(file)
    save_csv(str(link), ["title"], [])
    assert link.is_symlink()
    assert file.read_text("utf-8-sig") == "title\n"
    assert file.stat().st_mode & 0o777 == 0o600
