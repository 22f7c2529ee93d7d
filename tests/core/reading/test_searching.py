import random

import pytest

from mailglass.reading.searching import find_beyond_base64


@pytest.mark.parametrize("sought", [b"\n--part", b"-From ", b"\n--" + b"long" * 600])
def test_it_finds_what_a_plain_search_finds(sought):
    chance = random.Random(0)
    for _ in range(3000):
        fillers = [b"A" * chance.randrange(2030, 2070), b"A" * (2048 + len(sought) - 3), b"A"]
        raw = b"".join(chance.choices([sought, sought[:-1], b"-", *fillers], k=6))
        start = chance.choice([0, chance.randrange(len(raw))])
        end = chance.choice([len(raw), chance.randrange(len(raw))])
        assert find_beyond_base64(raw, sought, b"-", start, end) == raw.find(sought, start, end)
