from mailglass.util.memo import Memo


def test_a_short_text_is_worked_on_once_and_a_long_one_is_not_kept():
    calls = []
    memo = Memo(lambda text: calls.append(text) or text.upper(), entries=9, longest=3)
    assert [memo[text] for text in ("abc", "long", "abc", "long")] == ["ABC", "LONG"] * 2
    assert calls == ["abc", "long", "long"]


def test_it_never_outgrows_its_bound():
    memo = Memo(int, entries=9, longest=3)
    assert all(memo[str(number)] == number and len(memo) <= 9 for number in range(100))
