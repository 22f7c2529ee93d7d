from hypothesis import given, settings
from hypothesis import strategies as st

from mailglass_gui.features.reader import paging
from mailglass_gui.features.reader.paging import Parts, overlapping
from mailglass_gui.features.reader.paragraphs import Paragraph, Run

RUNS = st.tuples(
    st.sampled_from(["x", "word ", "\n", "a\n", "😀", "中文。"]),
    st.sampled_from([1, 7, 2_000, 40_000]),
)


@settings(max_examples=20)
@given(st.lists(RUNS, max_size=4))
def test_parts_are_small_and_show_every_character_in_its_place(runs):
    text = "".join(piece * times for piece, times in runs)
    cut, shown = Parts(text), []
    for number in range(cut.number_at(len(text)) + 1):
        lines = cut.lines(number)
        assert len(lines) <= paging.MAX_LINES + 60
        assert sum(len(line.text) for line in lines) <= paging.MAX_CHARACTERS
        assert max(len(line.text) for line in lines) <= paging.MAX_LINE_LENGTH
        assert all(text.startswith(line.text, line.start) for line in lines)
        shown += [line.text for line in lines]
    assert "".join(shown) == text.replace("\n", "")


@given(st.text("a中😀𠀀", max_size=12))
def test_positions_survive_the_trip_through_utf16(text):
    line = Paragraph(100, [Run(100, text)])
    for position in range(100, 101 + len(text)):
        astral = sum(character > "\uffff" for character in text[: position - 100])
        assert line.to_qt(position) == position - 100 + astral
        assert line.from_qt(line.to_qt(position)) == position


def test_overlapping_leaves_out_spans_that_only_abut():
    spans = [(0, 3), (3, 5), (8, 9), (9, 12)]
    assert overlapping(spans, 3, 9) == [(3, 5), (8, 9)]
    assert overlapping(spans, 5, 8) == []
