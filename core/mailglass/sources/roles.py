"""Tell what a folder is for by its name: spam, good mail, the inbox, Sent, Drafts or Trash."""

import re
from typing import Literal

Role = Literal["spam", "ham"]
SpecialUse = Literal["sent", "drafts", "trash"]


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
_ARCHIVE = _names("""archive, archives, archived, archiv, archiviert, archivés, archivo, archivados,
    archivio, archiviati, arquivo, arquivo morto, arquivadas, archief, arkiv, arkisto, archiwum,
    archív, arşiv, архив, архів, 归档, 已归档, 存档, 封存, 已封存, アーカイブ, 보관함""")
_UNSORTED = _names("unsorted, unsure, unlabelled, unlabeled, sent, drafts, false positives")
_STANDARD = _SPAM | _HAM | _INBOX | {"sent", "drafts", "trash", "archive", "mbox"}
_BETWEEN_WORDS = re.compile(r"[\s\d_.\-()\[\]]+")
_GMAIL_LEVEL = re.compile(r"\A\[(gmail|google mail)\].")  # in a flattened name: "[Gmail].Spam"

_SPECIAL: dict[SpecialUse, frozenset[str]] = {
    "sent": _names("""sent, sent items, sent mail, sentmail, sent messages, sent box, sentbox,
        outbox, unsent messages, gesendet, gesendete, gesendete elemente, gesendete objekte,
        gesendete nachrichten, postausgang, envoyés, envoyé, éléments envoyés, messages envoyés,
        boîte d'envoi, enviados, enviado, enviadas, elementos enviados, mensajes enviados,
        correo enviado, itens enviados, mensagens enviadas, e mails enviados, correio enviado,
        bandeja de salida, caixa de saída, enviats, inviata, inviati, inviate, posta inviata,
        posta in uscita, verzonden, verzonden items, verzonden berichten, postvak uit, skickat,
        skickade, skickade meddelanden, sendt, sendte, sendt post, sendte elementer, lähetetyt,
        lähetetyt viestit, wysłane, elementy wysłane, odeslané, odeslaná pošta, odoslané,
        odoslaná pošta, elküldött, elküldött elemek, elküldött levelek, elküldött üzenetek,
        trimise, elemente trimise, mesaje trimise, poslano, poslane stavke, gönderilmiş öğeler,
        gönderilmiş postalar, gönderilenler, gönderilen, απεσταλμένα, отправленные, исходящие,
        надіслані, відправлені, изпратени, đã gửi, thư đã gửi, terkirim, item terkirim,
        pesan terkirim, ส่งแล้ว, จดหมายที่ส่งแล้ว, รายการที่ถูกส่ง, פריטים שנשלחו, דואר יוצא, נשלח,
        المرسلة, العناصر المرسلة, البريد المرسل, भेजे गए आइटम, भेजी गई मेल, 已发送, 已发送邮件,
        已发邮件, 发件箱, 已發送, 寄件備份, 寄件匣, 已傳送, 已傳送郵件, 已寄出, 送信済み,
        送信済みアイテム, 送信済みメール, 送信済みトレイ, 送信トレイ, 送信箱, 보낸편지함,
        보낸 편지함, 보낸메일함, 보낼 편지함"""),
    "drafts": _names("""drafts, draft, draft messages, postponed, postponed msgs, templates,
        entwürfe, entwurf, brouillons, brouillon, borradores, borrador, rascunhos, rascunho,
        esborranys, bozze, bozza, concepten, utkast, kladder, kladd, luonnokset, robocze, szkice,
        kopie robocze, wersje robocze, koncepty, rozepsané, piszkozatok, ciorne, schițe,
        mesaje nefinalizate, skice, osnutki, taslaklar, taslak, πρόχειρα, черновики, чернетки,
        чернови, thư nháp, bản nháp, bản thảo, draf, ร่างจดหมาย, แบบร่าง, טיוטות, المسودات, مسودات,
        ड्राफ़्ट, 草稿, 草稿箱, 草稿夹, 草稿匣, 下書き, 임시보관함, 임시 보관함"""),
    "trash": _names("""trash, trash can, trashcan, bin, recycle bin, wastebasket, deleted,
        deleted items, deleted messages, deleted mail, papierkorb, gelöscht, gelöschte elemente,
        gelöschte objekte, gelöschte nachrichten, corbeille, éléments supprimés,
        messages supprimés, papelera, eliminados, elementos eliminados, lixeira, lixo, reciclagem,
        itens excluídos, itens eliminados, paperera, cestino, posta eliminata, prullenbak,
        prullenmand, verwijderde items, papperskorg, papperskorgen, borttaget, borttagna objekt,
        papirkurv, slettet post, slettede elementer, roskakori, poistetut, kosz,
        elementy usunięte, koš, kôš, odstraněná pošta, odstránené položky, kuka, lomtár,
        törölt elemek, coș de gunoi, elemente șterse, smeće, izbrisane stavke, smeti, çöp,
        çöp kutusu, silinmiş öğeler, κάδος απορριμμάτων, διαγραμμένα, корзина, удаленные,
        удалённые, кошик, видалені, кошче, изтрити, thùng rác, sampah, tong sampah, item terhapus,
        ถังขยะ, รายการที่ถูกลบ, אשפה, פריטים שנמחקו, المهملات, سلة المهملات, العناصر المحذوفة,
        ट्रैश, हटाए गए आइटम, 已删除, 已删除邮件, 废纸篓, 回收站, 已刪除, 刪除的郵件, 已刪除的郵件,
        垃圾桶, 垃圾筒, ゴミ箱, ごみ箱, 削除済みアイテム, 휴지통, 지운 편지함, 지운편지함"""),
}
_SPECIAL_USES = {name: use for use, names in _SPECIAL.items() for name in names}
# Pine and Mutt keep a Sent folder for each month, such as "sent-mail-jan-2024".
_MONTH = re.compile(r" (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\Z")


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


def special_use(folder: str) -> SpecialUse | None:
    """Whether the folder is Sent, Drafts or Trash, or lies in one. "/" stands between levels.

    An outbox counts as Sent and templates as Drafts: the user wrote what is in them.
    """
    for level in reversed(folder.split("/")):
        for part in reversed(level.split(".")):  # "INBOX.Sent", "[Gmail].Sent Mail"
            if use := _SPECIAL_USES.get(_MONTH.sub("", " ".join(_all_words(part)))):
                return use
    return None


def is_archive(folder: str) -> bool:
    """Whether the folder is one that a mail program's Archive button fills, or lies in one."""
    return any(" ".join(_all_words(level)) in _ARCHIVE for level in folder.split("/"))


def is_inbox(level: str) -> bool:
    return " ".join(_words(level)) in _INBOX


def is_standard_folder(name: str) -> bool:
    """A name such as mail programs give to their folders."""
    return name.casefold() in _STANDARD


def _words(level: str) -> list[str]:
    return [word for word in _all_words(level) if word not in _NEUTRAL]


def _all_words(level: str) -> list[str]:
    from unicodedata import normalize  # macOS stores names decomposed

    words = _BETWEEN_WORDS.split(_GMAIL_LEVEL.sub("", normalize("NFC", level).casefold()))
    if len(words) > 1 and words[0] == "inbox":
        del words[0]  # "INBOX.Spam", from servers that separate levels by dots
    return [word for word in words if word]
