import pytest

from mailglass.reading import read_message

CHINESE = "各位同事：本周五下午三点在二楼会议室召开项目总结会，请准时参加。"
GERMAN = "Schöne Grüße, das Café öffnet um zwölf – für 5 €."
SAMPLES = [
    ("gbk", CHINESE),
    ("big5", "各位同事：本週五下午三點在二樓會議室召開會議，請準時參加。"),
    ("cp932", "明日の会議は午後三時からです。資料を持参してください。"),
    ("euc_jp", "明日の会議は午後三時からです。資料を持参してください。"),
    ("iso2022_jp", "明日の会議は午後三時からです。"),
    ("cp949", "내일 회의는 오후 세 시에 시작합니다."),
    ("cp1251", "Встреча завтра в три часа, не опаздывайте."),
    ("koi8_r", "Встреча завтра в три часа, не опаздывайте."),
    ("cp1252", GERMAN),
    ("utf-8", CHINESE + GERMAN),
]


def mail(body, content_type="text/plain", subject=b"Hello"):
    return b"Subject: %b\nContent-Type: %b\n\n%b" % (subject, content_type.encode(), body)


@pytest.mark.parametrize(("codec", "text"), SAMPLES)
@pytest.mark.parametrize("label", ["", "us-ascii", "iso-8859-1", "utf-8", "default", "utf-16"])
def test_missing_or_wrong_label(codec, text, label):
    raw = mail(text.encode(codec), f"text/plain; charset={label}", text.encode(codec))
    message = read_message(raw)
    assert (message.subject, message.text) == (text, text)


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [
        ("gb2312", "gbk", "谢谢"),  # valid UTF-8 too
        ("GB2312", "utf-8", CHINESE),
        ("gb2312", "gb18030", "镕𠀀"),
        ("iso-8859-1", "cp1252", "It costs £5"),
        ("iso-8859-2", "iso8859_2", "Łódź"),
        ("utf-7", "utf-7", GERMAN),
        ("hz-gb-2312", "hz", CHINESE),
        ("iso-2022-kr", "iso2022_kr", "안녕하세요"),
        ("utf-16", "utf-16", GERMAN),
        ("utf-16be", "utf-16-be", "Plain words"),
        ("ibm850", "cp850", "Grüße"),
        ("iso-8859-1", "utf-8-sig", GERMAN),
    ],
)
def test_declared_charsets(label, codec, text):
    assert read_message(mail(text.encode(codec), f'text/plain; charset="{label}"')).text == text


def test_one_cut_character_does_not_disprove_the_label():
    raw = mail("你好吗".encode()[:-1], "text/plain; charset=utf-8")
    assert read_message(raw).text == "你好\ufffd"


def test_hints_for_text_too_short_to_guess():
    hello = "你好".encode("gbk")
    assert read_message(mail(hello, subject=b"=?gb2312?B?xOO6ww==?=")).text == "你好"
    assert read_message(mail(b"<meta charset=gbk>" + hello, "text/html")).text == "你好"
    assert read_message(mail(b"Hi", "text/plain; charset=gbk", hello)).subject == "你好"


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        *SAMPLES,
        ("cp1250", "Spotkanie odbędzie się jutro, proszę przyjść."),
        *[(codec, GERMAN) for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")],
    ],
)
def test_text_files(codec, text):
    assert read_message(f"{text}\r\n{text}\r\n".encode(codec)).text == f"{text}\n{text}"


@pytest.mark.parametrize("label", ["utf-8", "gb2312", "iso-8859-1"])
def test_mail_saved_as_utf16(label):
    source = f"Subject: 会议\r\nContent-Type: text/plain; charset={label}\r\n\r\n{CHINESE}"
    message = read_message(source.encode("utf-16"))
    assert (message.subject, message.text) == ("会议", CHINESE)
