from unicodedata import normalize

import pytest

from mailglass.sources.roles import folder_role, is_inbox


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
