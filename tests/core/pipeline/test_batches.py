import pytest

from mailglass.pipeline.batches import batches_under


def batch_sizes(folder, count, size):
    paths = [str(folder / f"{number:04}.eml") for number in range(count)]
    for path in paths:
        with open(path, "wb") as file:
            file.truncate(size)
    batches = list(batches_under(folder, pytest.fail))
    assert [piece.path for batch in batches for piece in batch] == paths
    return list(map(len, batches))


@pytest.mark.parametrize(("count", "sizes"), [(0, []), (100, [64, 36]), (449, [64, 128, 256, 1])])
def test_a_short_job_is_not_divided_further(tmp_path, count, sizes):
    assert batch_sizes(tmp_path, count, 10) == sizes


def test_a_long_job_ends_in_small_batches(tmp_path):
    assert batch_sizes(tmp_path, 1572, 10) == [64, 128, 256, 512, *[128] * 4, *[25] * 4]


def test_attachments_do_not_make_the_batches_tiny(tmp_path):
    assert batch_sizes(tmp_path, 30, 700_000) == [10, 10, 10]
