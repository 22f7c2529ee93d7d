import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.model import Override, Settings, fit
from mailglass.tokens import segmenting, tokenize, word_ids
from mailglass.util.errors import MailglassError
from tests.core.tokens.words import evidence, tinted, words

JAPANESE = "お客様のアカウントは停止されました。パスワードを確認してください。"
THAI = "กรุณายืนยันบัญชีของคุณภายในวันนี้"
TRADITIONAL = "請準時參加會議，並確認帳戶密碼。"
SIMPLIFIED = "本公司代理增值税发票"

runs = st.text("会议通知發票的確認のパスワードของ𠮷", max_size=12)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (JAPANESE, "アカウント パスワード 確認"),
        (THAI, "ยืนยัน บัญชี"),
        (TRADITIONAL, "會議 參加 確認 密碼"),
        (SIMPLIFIED, "代理 增值税 发票"),
        ("会社説明会", "会社 説明"),
        ("新しいiPhoneを3台", "iphone 3"),
        ("ខ្ញុំស្រលាញ់អ្នក", "ខ្ញុំ អ្នក"),
    ],
)
def test_scripts_without_spaces_are_divided(text, expected):
    assert set(words(text)) >= set(expected.split())
    assert [word.lower() for word in tinted(text)] == words(text)


@given(st.lists(runs, max_size=5), st.sampled_from(["auto", "jieba", "icu"]))
def test_a_run_is_divided_the_same_wherever_it_stands(parts, segmenter):
    found = words("。".join(parts), segmenter)
    assert found == [word for part in parts for word in words(part, segmenter)]
    assert "".join(found) == "".join(parts)


def test_a_very_long_word_is_kept():
    assert "".join(words("ກ" * 1000)) == "ກ" * 1000


def test_jieba_can_be_chosen_and_then_guesses_at_names():
    text = "他来到了网易杭研大厦"
    assert "杭研" in words(text, "jieba")
    assert "杭研" not in words(text)
    assert word_ids(["杭研"])[0] in tokenize([evidence(text)], "jieba").words


def test_without_jieba_icu_divides_chinese(monkeypatch):
    monkeypatch.setattr(segmenting, "HAS_JIEBA", False)
    monkeypatch.setitem(sys.modules, "rjieba", None)
    assert words(SIMPLIFIED) == words(SIMPLIFIED, "icu")
    assert {"代理", "发票"} <= set(words(SIMPLIFIED))
    with pytest.raises(MailglassError, match="rjieba"):
        words(SIMPLIFIED, "jieba")


def model_of(settings=None, overrides=None):
    texts = [JAPANESE, THAI, TRADITIONAL, SIMPLIFIED, "café viagra"]
    rows = tokenize([evidence(text) for text in texts])
    return fit(rows, np.arange(5) % 2, ("ham", "spam"), settings or Settings(), overrides)


@pytest.mark.parametrize(
    ("stored", "word"),
    [
        ("增值税", "增值税"),
        ("のアカウントは", "アカウント"),
        ("บัญชีของ", "บัญชี"),
        ("cafe\u0301", "café"),
        ("vіagra", "viagra"),
    ],
)
def test_stored_overrides_and_stop_words_take_effect(stored, word):
    (id_,) = word_ids([word])
    assert id_ in model_of().words
    assert id_ not in model_of(Settings(own_stop_words=(stored,))).words
    assert id_ not in model_of(overrides={stored: Override(None)}).words
    pinned = model_of(overrides={stored: Override("spam", 7)})
    ham, spam = pinned.log_p[pinned.words.searchsorted(id_)]
    assert spam - ham == pytest.approx(7)


def test_a_pin_on_a_phrase_spares_its_particles():
    pinned, plain = model_of(overrides={"のアカウントは": Override("spam", 7)}), model_of()
    (id_,) = word_ids(["の"])
    assert np.array_equal(pinned.log_p[pinned.words == id_], plain.log_p[plain.words == id_])
