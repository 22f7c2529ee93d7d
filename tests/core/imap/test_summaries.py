import random
import tracemalloc

import pytest

from mailglass.imap.responses import Summary
from mailglass.imap.summaries import Summaries


@pytest.mark.parametrize("seed", range(5))
def test_it_holds_what_a_dict_would(seed):
    chance = random.Random(seed)

    def summary():
        flags = chance.choice([(), ("\\Seen",), ("\\Seen", "$Junk")])
        return Summary(chance.randrange(2**40), flags, "", chance.choice([0, 7, 2**64 - 1]))

    expected = {uid: summary() for uid in chance.sample(range(1, 60), 20)}
    summaries = Summaries(expected)
    for _ in range(300):
        uid = chance.randrange(1, 60)
        if chance.random() < 0.5:
            summaries[uid] = expected[uid] = summary()
        else:
            assert summaries.pop(uid, None) == expected.pop(uid, None)
        assert list(summaries.items()) == sorted(expected.items())
    assert summaries.flags() == {uid: each.flags for uid, each in expected.items()}
    assert set(summaries.with_gmail_ids({7})) == {u for u in expected if expected[u].gmail_id == 7}


def test_a_number_beyond_64_bits_counts_as_not_told():
    told = Summary.of({b"RFC822.SIZE": b"%d" % 2**64, b"X-GM-MSGID": b"%d" % (2**64 - 1)})
    assert Summaries({1: told})[1] == Summary(0, (), "", 2**64 - 1)


def test_a_message_takes_a_few_bytes():
    tracemalloc.start()
    try:
        summaries = Summaries({uid: Summary(uid, (), "", uid << 40) for uid in range(50_000)})
        used = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert used < 50 * len(summaries)
