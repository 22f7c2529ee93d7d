"""Recognise folders that someone has sorted into spam or good mail."""

import re
from typing import Literal

Role = Literal["spam", "ham"]


def _names(text: str) -> frozenset[str]:
    return frozenset(name.strip() for name in text.casefold().split(","))


_SPAM = _names("""spam, spams, junk, bulk, unsolicited, phishing, spamverdacht, unerwünscht,
    indésirables, indésirable, pourriel, pourriels, no deseado, indesiderata, lixo eletrônico,
    lixo eletrónico, lixo electrónico, ongewenst, ongewenste, skräppost, søppelpost, uønsket,
    roskaposti, wiadomości śmieci, niechciane, nevyžádaná, nevyžiadaná, levélszemét, gereksiz,
    istenmeyen, ανεπιθύμητα, ανεπιθύμητη, спам, нежелательная, небажана, thư rác, จดหมายขยะ,
    דואר זבל, ספאם, غير الهام, 垃圾, 垃圾邮件, 垃圾郵件, 垃圾信件, 垃圾信, 垃圾邮件箱, 垃圾郵件匣,
    迷惑メール, スパム, 스팸, 스팸함, 스팸메일함, 스팸편지함, 정크 메일""")
_HAM = _names("""ham, hams, good, legit, legitimate, normal, nonspam, notspam, nospam, notjunk,
    nonjunk, 正常, 正常邮件, 正常郵件, 非垃圾邮件, 非垃圾郵件, 好邮件""")
_NEGATIONS = _names("not, non, no, kein, pas, не")
# Words that may stand beside a role without changing it, as in "Junk E-mail" or "easy_ham".
_NEUTRAL = _names("""e, mail, mails, email, emails, messages, folder, box, easy, hard, old, new, my,
    train, training, test, learn, learned, as, is, known, confirmed, missed, sorted, samples,
    examples, corpus, archive, courrier, éléments, correo, posta, pošta, post, почта, пошта,
    αλληλογραφία, البريد, الإلكتروني""")
_INBOX = _names("""inbox, posteingang, boîte de réception, bandeja de entrada, posta in arrivo,
    caixa de entrada, входящие, 收件箱, 收件匣, 受信トレイ, 받은편지함""")
_UNSORTED = _names("unsorted, unsure, unlabelled, unlabeled, sent, drafts, false positives")
_STANDARD = _SPAM | _HAM | _INBOX | {"sent", "drafts", "trash", "archive", "mbox"}
_BETWEEN_WORDS = re.compile(r"[\s\d_.\-()\[\]]+")


def folder_role(folder: str) -> Role | None:
    """The innermost level that says something decides, so "Spam/2023" is spam."""
    for level in reversed(folder.split("/")):
        words = _words(level)
        name = " ".join(words)
        if name in _SPAM:
            return "spam"
        if name in _HAM or (words and words[0] in _NEGATIONS and " ".join(words[1:]) in _SPAM):
            return "ham"
        if name in _INBOX or name in _UNSORTED:
            return None
    return None


def is_inbox(level: str) -> bool:
    return " ".join(_words(level)) in _INBOX


def is_standard_folder(name: str) -> bool:
    """A name such as mail programs give to their folders."""
    return name.casefold() in _STANDARD


def _words(level: str) -> list[str]:
    from unicodedata import normalize  # macOS stores names decomposed

    words = _BETWEEN_WORDS.split(normalize("NFC", level).casefold())
    if len(words) > 1 and words[0] == "inbox":
        del words[0]  # "INBOX.Spam", from servers that separate levels by dots
    return [word for word in words if word and word not in _NEUTRAL]
