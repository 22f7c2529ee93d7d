"""Small mailboxes for tests."""

import random
import zlib

WORDS = {
    "spam": "prize winner cash claim free urgent offer bonus lottery 中奖 发票 优惠".split(),
    "ham": "meeting agenda minutes report lunch review draft budget team 会议 项目 报告".split(),
    "news": "election minister vote budget parliament debate poll senate 选举 新闻 政府".split(),
}


def message(subject, body, sender="Ann <ann@example.org>", day=1):
    return (
        f"From: {sender}\nTo: me@example.com\nSubject: {subject}\n"
        f"Date: {day} Mar 2024 09:30:00 +0000\nContent-Type: text/plain; charset=utf-8\n\n{body}\n"
    ).encode()


def typical(label, number):
    words = random.Random(f"{label}{number}").sample(WORDS[label], 8)
    sender = f"{label}{number % 3}@mail.{label}.example"
    return message(f"{words[0]} {number}", " ".join(words), sender, day=1 + number % 28)


def write(path, raw):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(raw)
    return path


def fill(folder, label, numbers):
    return [write(folder / f"{label}{n:04}.eml", typical(label, n)) for n in numbers]


def mailbox(root):
    """Ten sorted messages of each kind, and an inbox with three of each."""
    for label in ("spam", "ham"):
        fill(root / label, label, range(10))
        fill(root / "inbox", label, range(10, 13))
    return root


def mbox(messages):
    return b"".join(
        b"From a@example.org Fri Mar  1 09:30:00 2024\n" + raw + b"\n" for raw in messages
    )


def delivered(label, number):
    """As `typical`, with headers that all labels share, and a time zone for each."""
    zone = {"spam": "+0800", "ham": "+0100"}[label]
    return (
        "Authentication-Results: mx.example.com; spf=pass; dmarc=pass\n"
        "Received: from out.example.net (out.example.net [192.0.2.1]) by mx.example.com\n"
        f"Message-ID: <{label}{number}@example.net>\n"
    ).encode() + typical(label, number).replace(b"+0000", zone.encode())


def deliver(root, folder, raw, letters=""):
    """Into a Maildir++, where "" is the inbox. "!" stands for ":", as it does on Windows."""
    for level in ("cur", "new", "tmp"):
        (root / folder / level).mkdir(parents=True, exist_ok=True)
    return write(root / folder / "cur" / f"1.{zlib.crc32(raw)}.host!2,{letters}", raw)


def used_maildir(root):
    """Forty spam messages in Junk, and forty good ones that were read long ago."""
    for number in range(40):
        deliver(root, ".Junk", typical("spam", number))
        deliver(root, "", typical("ham", number), "S")
    return root
