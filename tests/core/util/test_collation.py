import random

import numpy as np
import pytest

from mailglass.util.collation import sorted_positions
from mailglass.util.strings import Strings


def in_order(texts, cut=0):
    columns = [Strings.of(texts[:cut]), Strings.of(texts[cut:])]
    return [texts[at] for at in sorted_positions(columns, np.arange(len(texts)))]


@pytest.mark.parametrize(
    "texts",
    [
        [],
        ["", "a", "Émile", "emma", "Ｆrank", "Łukasz", "Øystein", "paul", "\u200bzed", "Zoë"],
        ["анна", "Борис", "вера", "Ёж", "жук"],
        ["STRASSE a", "Straße b", "strasse c"],
        ["cafe\u0301 a", "Café b", "cafe c"],
        ["关于下周项目会议的安排：一", "关于下周项目会议的安排：二"],
        [f"Re: [a-long-list-name] the same start {end}" for end in ("a", "B", "c")],
        ["가", "\u1102\u1161", "다", "\udc80"],
    ],
)
def test_case_accents_and_width_make_no_difference(texts):
    assert in_order(texts[::-1]) == texts


@pytest.mark.parametrize("seed", range(20))
def test_the_whole_text_counts_and_ties_keep_their_order(seed):
    chance = random.Random(seed)
    starts = ["".join(chance.choices("abAя", k=chance.randrange(40))) for _ in range(6)]
    texts = [
        chance.choice(starts) + "".join(chance.choices("abBЯя", k=chance.randrange(4)))
        for _ in range(200)
    ]
    assert in_order(texts, chance.randrange(200)) == sorted(texts, key=str.lower)
