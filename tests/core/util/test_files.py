import threading

import pytest

from mailglass.util.files import atomic_write, remove_file


@pytest.fixture
def briefly_open(tmp_path):
    (path := tmp_path / "flags").write_bytes(b"old")
    with path.open("rb") as reader:
        (closing := threading.Timer(0.03, reader.close)).start()
        yield path
        closing.join()


def test_a_file_is_replaced_though_a_reader_had_it_open(briefly_open):
    with atomic_write(str(briefly_open), durable=False) as file:
        file.write(b"new")
    assert briefly_open.read_bytes() == b"new"


def test_a_file_is_removed_though_a_reader_had_it_open(briefly_open):
    remove_file(str(briefly_open))
    assert not briefly_open.exists()
