"""Compares the words that Mailglass and Chromium show of HTML mail.

python -m tests.benchmarks.visibility [--sample N] FOLDER...
"""

import random
import re
from argparse import ArgumentParser
from collections import Counter
from email import message_from_bytes
from pathlib import Path

from mailglass.reading.characters import clean_text
from mailglass.reading.charsets import decode_text
from mailglass.reading.html.layout import lay_out
from tests.benchmarks.chromium import browser

WORD = re.compile(r"[a-z]{4,}")


def pages_in(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    random.Random(0).shuffle(paths)
    for path in paths:
        for part in message_from_bytes(path.read_bytes()).walk():
            if part.get_content_type() == "text/html":
                content, charset = part.get_payload(decode=True), part.get_content_charset("")
                yield path, clean_text(decode_text(content, charset))
                break


def compare(chromium, html):
    """The words that Chromium shows and hides, and those of each on which Mailglass differs."""
    texts = chromium.texts(html)
    shown, hidden = (
        {word for text, seen in texts if seen is wanted for word in WORD.findall(text.lower())}
        for wanted in (True, False)
    )
    elsewhere = "".join(text for text, seen in texts if seen is not False).lower()
    hidden = {word for word in hidden if word not in elsewhere}
    ours = lay_out(html, for_display=False).text.lower()
    return {
        "shown": shown,
        "lost": {word for word in shown if word not in ours},
        "hidden": hidden,
        "counted": {word for word in hidden if word in ours},
    }


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=100)
    parser.add_argument("folders", nargs="+", type=Path)
    options = parser.parse_args()
    with browser() as chromium:
        for folder in options.folders:
            totals = Counter()
            for _, (path, html) in zip(range(options.sample), pages_in(folder), strict=False):
                words = compare(chromium, html)
                totals.update({kind: len(found) for kind, found in words.items()}, messages=1)
                if words["lost"] or words["counted"]:
                    totals["differing messages"] += 1
                    print(path.name, *(sorted(words[kind])[:6] for kind in ("lost", "counted")))
            print(folder.name, dict(totals), flush=True)


if __name__ == "__main__":
    main()
