import pytest

from mailglass import Profile
from mailglass.session.listing import Query
from mailglass.session.session import Session
from mailglass.util.progress import Progress
from tests import mail

TEXTS = {
    "disguised": "Your pаrcеl and vou\u200bcher at the cafe\u0301",
    "traditional": "請到台北市參加會議",
    "japanese": "パスワードを確認してください",
    "thai": "กรุณายืนยันบัญชีของคุณ",
}
FOUND = {
    "parcel voucher café": "disguised",
    "pаrcеl cafe\u0301": "disguised",
    "台北市": "traditional",
    "參加會議": "traditional",
    "ﾊﾟｽﾜｰﾄﾞ": "japanese",
    "บัญชี": "thai",
}


@pytest.fixture
def session(tmp_path):
    for name, text in TEXTS.items():
        mail.write(tmp_path / "mail" / f"{name}.eml", mail.message(name, text))
    session = Session(Profile())
    session.scan(session.open(str(tmp_path / "mail")), Progress())
    yield session
    session.shutdown()


def test_search_finds_words_however_they_are_written(session):
    for search, subject in FOUND.items():
        listing = session.snapshot.select(Query(search=search))
        assert [listing.row(at).subject for at in range(len(listing))] == [subject]
