"""How often a corpus's mail gets a warning with nothing learned.

python -m tests.benchmarks.sender_warnings [--show KIND] CORPUS...  A corpus is a folder of mail.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

from mailglass.reading import read_messages
from mailglass.reading.senders import check_sender


def measure(folder, shown_kind):
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".tsv"]
    began = time.process_time()
    read = read_messages([path.read_bytes() for path in paths], for_display=False, keyed=False)
    messages = [message for message in read if not isinstance(message, Exception)]
    has_read = time.process_time()
    checks = [check_sender(message) for message in messages]
    checking = time.process_time() - has_read
    warned = sum(bool(check.warnings) for check in checks)
    print(
        f"{folder.name}: {warned} of {len(checks)} warned ({warned / len(checks):.1%}); "
        f"{checking / len(checks) * 1e6:.0f} µs each, "
        f"{checking / (has_read - began):.0%} of reading"
    )
    print("  ", dict(Counter(str(w.kind) for check in checks for w in check.warnings)))
    print("  ", dict(Counter(check.authentication.proof.name for check in checks)))
    for message, check in zip(messages, checks, strict=True):
        for warning in check.warnings:
            if shown_kind in (warning.kind, "all"):
                print(f"    {message.sender}: {warning.text}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--show", metavar="KIND")
    parser.add_argument("corpora", nargs="+", type=Path)
    options = parser.parse_args()
    for corpus in options.corpora:
        measure(corpus, options.show)
