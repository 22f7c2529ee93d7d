import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from mailglass.util import cache

ARRAYS = {"odd": np.arange(13, dtype=np.uint8), "wide": np.arange(1, 6, dtype=np.int64)}
some_arrays = arrays(
    st.sampled_from([np.uint8, np.int16, np.int32, np.uint64]), array_shapes(min_side=0, max_dims=2)
)


@given(st.dictionaries(st.text(max_size=3), some_arrays, min_size=1, max_size=4))
def test_arrays_come_back_as_they_were(saved):
    with tempfile.TemporaryDirectory() as folder:
        cache.save(path := f"{folder}/file", "1", {name: array.T for name, array in saved.items()})
        loaded = cache.load(path, "1", saved)
        np.testing.assert_equal({name: array.T for name, array in loaded.items()}, saved)
        assert cache.load(path, "2", saved) is None


@pytest.mark.parametrize("way", ["read", "mapped"])
def test_no_changed_or_missing_byte_gives_other_numbers(tmp_path, way):
    cache.save(str(tmp_path / "whole"), "1", ARRAYS)
    whole = (tmp_path / "whole").read_bytes()
    refused = 0
    for at in range(len(whole)):
        flipped = whole[:at] + bytes([whole[at] ^ 0x81]) + whole[at + 1 :]
        for number, damaged in enumerate((flipped, whole[:at])):
            Path(path := f"{tmp_path}/{at}-{number}").write_bytes(damaged)
            stored = cache.find(path, "1", ARRAYS)
            if found := stored and getattr(stored, way)(ARRAYS):  # only padding was hit
                np.testing.assert_equal(found, ARRAYS)
            else:
                refused += 1
    assert refused > 1.8 * len(whole)
