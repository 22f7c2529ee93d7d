import pytest

from mailglass.reading import read_message
from mailglass.reading.evidence import BODY
from mailglass.tokens import evidence_of, occurrences


def counted_words(html):
    raw = b"Content-Type: text/html\n\n" + html.encode()
    evidence = evidence_of(read_message(raw, mark_hidden=False))
    shown = read_message(raw)
    assert evidence == evidence_of(shown)
    found = occurrences(evidence)
    assert all(shown.text[o.start : o.end] == o.word for o in found if o.field == BODY)
    return {o.word for o in found}


@pytest.mark.parametrize(
    "padding",
    [
        '<DIV STYLE="Display: None"><div>agenda</div><b class=x>agenda</b></DIV>',
        '<span style="color:red;font-size:1px">agenda<br>agenda</span>',
        "<font color=#FFFFFF>agenda</font>",
        '<p style="visibility:hidden">agenda<p>',
        '<span style="opacity:0">agenda</span>',
    ],
)
def test_plainly_hidden_words_are_no_evidence(padding):
    words = counted_words(f"cheap {padding} pills")
    assert "agenda" not in words
    assert {"cheap", "pills", "has:hidden-text", "opening:cheap pills"} <= words


@pytest.mark.parametrize(
    "html",
    [
        '<div style="font-size:0"><div style="font-size:14px">agenda</div></div>',
        '<body bgcolor="black"><font color="white">agenda</font>',
        '<span style="font-size:12px;opacity:0.9;text-decoration:none">agenda</span>',
        '<div style="mso-display:none;border-color:white">agenda</div>',
    ],
)
def test_legible_words_still_count(html):
    words = counted_words(html)
    assert "agenda" in words
    assert "has:hidden-text" not in words
