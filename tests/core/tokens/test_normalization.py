from collections import Counter
from unicodedata import normalize

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mailglass.reading.evidence import FIELDS, PROSE_FIELDS
from mailglass.tokens import as_spelled, occurrences, tokenize_and_spell, word_ids
from tests.core.tokens.words import (
    DISGUISED,
    INVISIBLE,
    all_words,
    disguises,
    evidence,
    tinted,
    words,
)

INVISIBLES = "\u200b\u200c\u200d\u2060\u2062\ufeff\xad\u034f\u200e\u180e\ufe0f\u3164\U000e0041"
STRAYS = "\u0310\u064b\u0592\u0336\u20dd\u0e48\u035c"
FORMS = {"a": "аαᴀⓐ𝐚🅐ａ", "e": "еᴇ𝖊🄴ᵉ", "o": "оοօᴏ⒪", "p": "рρᴘ𝓹", "l": "ʟⅼ", "d": "ԁᴅ"}
AWKWARD = (
    "aAeJİıǫ1_ .#:…\n❤👩🅰ⓂℹﬁﷲßẹΣςσΗаРгЖёіᏚᴀ𝐀ａ，ｶﾞか会議ー𠮷กัำकि़्قًا한\u1112\u1161\u11ab"
    "\u0301\u0307\u030c\u0323\u0344\u0653\u0958\u3099\u20e3\ud800" + INVISIBLES + STRAYS
)
awkward = st.text(st.sampled_from(AWKWARD) | st.characters(min_codepoint=1), max_size=24)


@pytest.mark.parametrize(
    ("text", "plain", "disguise"),
    [
        ("Your pаrcеl awaits a custоms pаyment", "your parcel awaits a customs payment", DISGUISED),
        ("vou\u200bcher bo\xadnus cou\u2062pon", "voucher bonus coupon", INVISIBLE),
        ("Please ᴄᴏɴꜰɪʀᴍ your ᴀᴄᴄᴏᴜɴᴛ ᴄᴏɴғɪʀᴍ", "please confirm your account confirm", DISGUISED),
        ("pho\u0310to pro\u064bfile on\u0592line", "photo profile online", DISGUISED),
        ("𝐅𝐫𝐞𝐞 ⓒⓐⓢⓗ 🅽🅾🆆 🄵🄾🅁 ʸᵒᵘ", "free cash now for you", DISGUISED),
        ("f\u0336r\u0336e\u0336e\u0336 \u0336", "free", DISGUISED),
        ("ΡΑΥΡΑL ᎪᏢᏢLE cаfé", "paypal apple café", DISGUISED),
        ("Бecплaтнo для вaс, cкидкa", "бесплатно для вас скидка", DISGUISED),
        ("Δωρεάν πρoσφoρά", "δωρεάν προσφορά", DISGUISED),
        ("Рlеаsе рау а fее, pɑl", "please pay a fee pal", DISGUISED),
        ("send a сорy", "send a copy", DISGUISED),
        ("для cора", "для сора", DISGUISED),
        ("бес\u200bплатно 무\u200b료", "бесплатно 무료", INVISIBLE),
        ("发\u200b票", "发票", INVISIBLE),
        ("مج\u2060اني", "مجاني", INVISIBLE),
        ("发\u0310票", "发票", DISGUISED),
    ],
)
def test_a_disguise_comes_off_and_is_evidence(text, plain, disguise):
    assert words(text) == plain.split()
    assert disguises(text) == {disguise}


@pytest.mark.parametrize(
    "text",
    [
        "а я с ней в москве сор ещё її",
        "το νέο πρόγραμμα ορα",
        "नमस्ते हिन्दी क्षेत्र ज़रूर",
        "مَرْحَبًا بِكُمْ آمين",
        "שָׁלוֹם",
        "tiếng việt được",
        "회의 자료 ㅋㅋ",
        "বাংলা কোন தமிழ் கொடு",
        "ẹ́ ọ̀rọ̀ ılık straße",
        "she said сор or ορα",
        "5μm δt m² ½ cdшник",
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_honest_writing_stays_as_it_is(text, form):
    written = normalize(form, text)
    assert words(written) == normalize("NFC", text).split()
    assert tinted(written) == written.split()
    assert not disguises(written)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("می\u200cخواهم", "می خواهم"),
        ("ශ්\u200dරී", "ශ්රී"),
        ("за\u0301мок №5", "замок 5"),
        ("שלום\u200f123", "שלום123"),
        ("บัญชี\u200bของ", "บัญชี ของ"),
        ("葛\U000e0100", "葛"),
        ("oﬃce ＴＥＡ ﾊﾟｽﾜｰﾄﾞ ﻣﺮﺣﺒﺎ Brand™", "office tea パスワード مرحبا brand"),
        ("Sale \u200c\xa0\u034f\u200c\xa0\ufeffnow", "sale now"),
        ("hi👩\u200d👩\u200d👧you❤\ufe0fme ℹ\ufe0fInfo 1\ufe0f\u20e3Go 🇩🇪", "hi you me info 1 go"),
        ("let 𝑥 be ( \u0361° \u035cʖ \u0361°)", "let x be ʖ"),
    ],
)
def test_what_typography_needs_is_no_disguise(text, plain):
    assert words(text) == plain.split()
    assert not disguises(text)


@pytest.mark.parametrize("emoji", ["❤\ufe0f", "👩\u200d💻", "🅰\ufe0f", "🇩🇪"])
def test_the_opening_keeps_emoji_whole(emoji):
    assert f"opening:{emoji}" in all_words(evidence(opening=f"hi {emoji}"))


@pytest.mark.parametrize("field", PROSE_FIELDS[1:])
def test_every_field_is_normalized(field):
    found = all_words(evidence(**{field: "Ur\u200bgent Re\u0301sume\u0301 pаy"}))
    assert found >= {f"{field}:urgent", f"{field}:résumé", f"{field}:pay", INVISIBLE, DISGUISED}


def test_a_look_alike_host_does_not_become_the_real_one():
    found = all_words(evidence(sender="a@exаmple.org", link="exа\xadmple.org"))
    assert found == {"sender:a@exаmple.org", "link:exаmple.org", DISGUISED, INVISIBLE}


def test_a_heap_of_marks_is_dropped():
    assert words("wi" + "\u0316\u0310" * 100_000 + "n") == ["win"]


def test_any_form_of_a_word_has_its_id():
    typed = ["Cafe\u0301", "subject:vіagra", "oﬃce", "ᴡɪɴ", "opening:cafe\u0301 au"]
    plain = ["café", "subject:viagra", "office", "win", "opening:café au"]
    assert word_ids(typed).tolist() == word_ids(plain).tolist()
    assert list(map(as_spelled, typed)) == plain


@st.composite
def disguised_words(draw):
    plain = "f" + draw(st.text("aeopld", min_size=1, max_size=6))
    extras = st.text(INVISIBLES + STRAYS, max_size=2)
    letters = [draw(extras) + draw(st.sampled_from(c + FORMS[c])) for c in plain[1:]]
    return plain, "f" + "".join(letters)


@given(st.lists(disguised_words(), min_size=1, max_size=4))
def test_disguises_combine_and_tints_cover_them(pairs):
    plain, written = map(list, zip(*pairs, strict=True))
    text = "😀 " + ", ".join(written)
    assert words(text) == plain
    assert tinted(text) == written


@given(awkward)
def test_composed_and_decomposed_text_have_the_same_words(text):
    assert words(normalize("NFD", text)) == words(normalize("NFC", text))


@given(st.lists(st.tuples(*[awkward] * 4), max_size=3))
@example([("a\u200b", "\u0301b", "\u200d", "ﬁ"), ("\u200bс", "", "ᴀ", "a с")])
def test_a_message_has_its_words_in_any_company_and_their_spellings_find_them(mail):
    evidences = [evidence(a, subject=b, link=c, opening=d) for a, b, c, d in mail]
    rows, spellings = tokenize_and_spell(evidences)
    assert np.array_equal(word_ids(spellings), rows.words)
    for at, one in enumerate(evidences):
        row, found = rows.take([at]), occurrences(one)
        counts = dict(zip(row.words.tolist(), row.counts.tolist(), strict=True))
        assert counts == Counter(o.id for o in found)
        for o in found:
            assert 0 <= o.start < o.end <= len(one[o.field]) or FIELDS[o.field] == "has"
