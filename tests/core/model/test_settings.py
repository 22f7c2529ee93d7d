import json

import pytest

from mailglass.model import PRESETS, Settings, fit
from mailglass.reading import Message, read_message
from mailglass.tokens import evidence_of, tokenize
from mailglass.util.errors import MailglassError
from tests.core.model.toy_mail import TWO, position
from tests.mail import message

WORDS = ["the", "tea", "2024", "x", "我们", "会议", "subject:the", "from:ann"]


def words_kept(**values):
    mail = [
        Message("the", "ann", None, "the the the tea tea tea 2024 2024 x", {}),
        Message("", "", None, "我们，会议", {}),
    ]
    model = fit(tokenize([evidence_of(m) for m in mail]), [0, 1], TWO, Settings().changed(**values))
    return {word for word in WORDS if position(model, word) is not None}


@pytest.mark.parametrize(
    ("values", "dropped"),
    [
        ({}, []),
        ({"shortest_word": 3}, ["x", "我们", "会议"]),
        ({"stop_words": True}, ["the", "subject:the", "我们"]),
        ({"own_stop_words": ["TEA", "会议", ""]}, ["tea", "会议"]),
        ({"drop_numbers": True}, ["2024"]),
        ({"header_words": False}, ["subject:the", "from:ann"]),
        ({"drop_commonest": 2}, ["the", "tea"]),
    ],
)
def test_settings_drop_their_words(values, dropped):
    assert words_kept(**values) == set(WORDS) - set(dropped)


def test_the_limit_keeps_the_commonest_words_that_are_left():
    assert words_kept(header_words=False, drop_commonest=1, keep_at_most=2) == {"tea", "2024"}


@pytest.mark.parametrize("settings", [*PRESETS.values(), Settings(own_stop_words=("a", "的"))])
def test_settings_survive_json(settings):
    assert Settings.from_dict(json.loads(json.dumps(settings.to_dict()))) == settings


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("colour", 1),
        ("counting", "heap"),
        ("smoothing", 0),
        ("smoothing", float("nan")),
        ("smoothing", "1"),
        ("shortest_word", 2.5),
        ("keep_at_most", -1),
        ("stop_words", "yes"),
        ("own_stop_words", "the"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(name, value):
    with pytest.raises(MailglassError, match=name):
        Settings().changed(**{name: value})


def test_filing_and_verdict_headers_are_no_evidence():
    raw = message("Tea", "At four?")
    filed = b"X-Spam-Flag: YES\nX-Gmail-Labels: Spam\nStatus: RO\n" + raw
    assert evidence_of(read_message(filed)) == evidence_of(read_message(raw))
