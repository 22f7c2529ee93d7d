"""Large mailboxes derived from corpora, with distinct messages and a growing vocabulary."""

import random
import re
import string
from contextlib import ExitStack
from email.utils import formatdate
from pathlib import Path

MAX_SORTED = 10_000
FILES_A_FOLDER = 2_000
_HEADER_END = re.compile(rb"\r?\n\r?\n")
_REPLACED = re.compile(rb"(?im)^(?:message-id|date):.*\n|\AFrom .*\n")
_FROM_LINE = re.compile(rb"(?m)^(>*From )")


def read_corpora(folders):
    """(label, path) for each line of each folder's index.tsv."""
    return [
        (label, Path(folder, path))
        for folder in folders
        for line in Path(folder, "index.tsv").read_text("utf-8").splitlines()
        for label, path in [line.split("\t")]
    ]


def _invented_word(number):
    return "".join(random.Random(number).choices(string.ascii_lowercase, k=8)).encode()


def derived(corpora, count):
    """Each message gets its own id and date, one new word, and two words of a long tail."""
    chance = random.Random(0)
    originals = [(label, path.read_bytes()) for label, path in read_corpora(corpora)]
    for number in range(count):
        if number % len(originals) == 0:
            chance.shuffle(originals)
        label, raw = originals[number % len(originals)]
        end = _HEADER_END.search(raw)
        head, body = (raw[: end.start()], raw[end.end() :]) if end else (b"Subject: -", raw)
        tail = [-int(count ** chance.random()) - 0.5 for _ in range(2)]
        words = b" ".join(map(_invented_word, [number, *tail]))
        head = re.sub(rb"(?im)^subject:.*[^\r\n]", rb"\g<0> " + words, head, count=1)
        own = f"Message-ID: <{number}@example.org>\nDate: {formatdate(1e9 + 600 * number)}\n"
        yield label, own.encode() + _REPLACED.sub(b"", head + b"\n") + b"\n" + body


def build(corpora, count, form, root):
    """A tenth of the mail, at most MOST_SORTED, is in spam and ham; the rest is in inbox."""
    if root.exists():
        return root
    partial = root.with_suffix(".partial")
    partial.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        mailboxes = {}
        for number, (label, raw) in enumerate(derived(corpora, count)):
            folder = label if number < min(count // 10, MAX_SORTED) else "inbox"
            if form == "mbox":
                if folder not in mailboxes:
                    mailboxes[folder] = stack.enter_context((partial / f"{folder}.mbox").open("wb"))
                quoted = _FROM_LINE.sub(rb">\1", raw.rstrip(b"\n"))
                mailboxes[folder].write(b"From - Mon Jan  1 00:00:00 2024\n" + quoted + b"\n\n")
            else:
                directory = partial / folder / f"{number // FILES_A_FOLDER:03}"
                directory.mkdir(parents=True, exist_ok=True)
                (directory / f"{number:07}.eml").write_bytes(raw)
    return partial.rename(root)
