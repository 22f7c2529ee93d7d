from unicodedata import normalize

import pytest

from mailglass.sources.roles import folder_role, is_inbox, special_use


@pytest.mark.parametrize(
    "folder",
    [
        *("spam", "spam_2", "spam-1", "Junk E-mail", "[Gmail]/Spam", "INBOX.Junk", "Bulk Mail"),
        *(
            "Spam/2023",
            "Inbox/Junk",
            "垃圾邮件",
            "迷惑メール",
            "Нежелательная почта",
            "Correo no deseado",
        ),
        *(normalize("NFD", "Courrier indésirable"), "Posta indesiderata", "Lixo Eletrônico"),
        *("Wiadomości-śmieci", "Junk-E-Mail", "Ongewenste e-mail", "ham/spam"),
    ],
)
def test_spam(folder):
    assert folder_role(folder) == "spam"


@pytest.mark.parametrize(
    "folder",
    ["ham", "easy_ham", "hard-ham-1", "Good", "Not Spam", "non-spam", "Junk/Not junk", "正常邮件"],
)
def test_ham(folder):
    assert folder_role(folder) == "ham"


@pytest.mark.parametrize(
    "folder",
    [
        *("", "Inbox", "2023", "Hamburg", "Ham radio", "Good ideas", "Trash", "spamassassin"),
        *(
            "All mail Including Spam and Trash",
            "spam/inbox",
            "spam/Unsorted",
            "垃圾桶",
            "Bulk orders",
        ),
    ],
)
def test_unsorted(folder):
    assert folder_role(folder) is None


def test_inboxes():
    assert [is_inbox(name) for name in ("INBOX", "收件箱", "Inbox.Junk")] == [True, True, False]


@pytest.mark.parametrize(
    ("use", "folders"),
    [
        ("sent", "Sent|Sent Messages|[Gmail]/Sent Mail|INBOX.Sent|sent-mail-jan-2024|Sent/2023"),
        ("sent", "[Gmail].Gesendet|E\u0301le\u0301ments envoye\u0301s|已发送|寄件備份|Outbox"),
        ("drafts", "Drafts|Draft|work/Entwürfe|草稿箱|Черновики|下書き|ΠΡΌΧΕΙΡΑ"),
        ("trash", "Trash|Deleted Items|[Google Mail]/Bin|Trash/Old project|已删除|垃圾桶|Lixo"),
        (None, "|INBOX|Junk|Archive|Sent to accountant|Draft contracts|垃圾邮件|Lixo eletrônico"),
    ],
)
def test_sent_drafts_and_trash_are_known_by_name(use, folders):
    assert {name: special_use(name) for name in folders.split("|")} == dict.fromkeys(
        folders.split("|"), use
    )
