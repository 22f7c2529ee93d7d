"""The longest stall in showing awkward mail, and the time to find similar mail.

    xvfb-run python -m tests.benchmarks.reader

Times are the window thread's CPU time, so that a busy machine does not count.
"""

import random
import tempfile
import time
from email.message import EmailMessage
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication, QWidget

from mailglass.learning.similar import SimilarityIndex
from mailglass.profile import Profile
from mailglass.reading import Message
from mailglass.tokens import Rows, evidence_of, tokenize
from mailglass.util.bundle import SAMPLE_MAIL
from mailglass_gui.features.reader import MessagePane, Reader, WhyPanel
from mailglass_gui.widgets import row

SENTENCE = "Claim your free prize before the meeting, and tell us about your order. "
PLAIN = {
    "warming up": SENTENCE + "免费发票，请联系。😀",
    "prose": (SENTENCE * 5 + "\n\n") * 5_000,
    "one line": "x" * 2_000_000,
    "short lines": "free\n" * 200_000,
    "Chinese": "免费发票，请联系我们。" * 50_000,
    "quotations": "".join(f"{'> ' * (n % 40)}{SENTENCE}\n" for n in range(20_000)),
    "addresses": "http://a.example/b " * 50_000,
}
HTML = {
    "emphasis": "<b>a</b><i>b</i>" * 100_000,
    "a long table": "<table>" + ("<tr>" + "<td>free 1" * 8) * 10_000,
    "many tables": "<table><tr><td>a<td>b<tr><td>c<td>d</table>x" * 10_000,
    "wordy cells": "<table>" + ("<tr>" + f"<td>{SENTENCE * 3}" * 8) * 500,
    "nested tables": "<table><tr><td>free<td>" * 5_000,
    "nested quotations": "<blockquote><ul><li>free " * 5_000,
    "buttons": "<a href='http://a.example/' style='background:red'>b</a> " * 20_000,
    "pictures": "<a href='http://a.example/'><img src=x alt=a></a>" * 20_000,
}


def longest_turn(act, reader):
    """In milliseconds, of `act` and of each turn of the event loop until the text is whole."""
    times, turns = [], 3
    while turns > 0 or reader.message_pane.text.is_writing:
        start = time.thread_time()
        (QApplication.processEvents if times else act)()
        times.append(time.thread_time() - start)
        turns -= 1
    return round(max(times) * 1000)


def time_showing(folder):
    profile = Profile(str(folder / "profile"))
    for label in "spam", "ham":
        profile.train(label, SAMPLE_MAIL / label)
    window = QWidget()
    reader = Reader(window, MessagePane(), WhyPanel())
    window.setLayout(row((reader.message_pane, 2), (reader.why_panel, 1)))
    window.resize(1100, 800)
    window.show()
    scroll = reader.message_pane.text.verticalScrollBar()
    for name, body in (PLAIN | HTML).items():
        message = EmailMessage()
        message["From"], message["Subject"] = "ann@example.org", name
        message.set_content(body, subtype="html" if name in HTML else "plain", cte="base64")
        (folder / "one.eml").write_bytes(message.as_bytes())
        (explanation,) = profile.explain(folder / "one.eml")
        acts = {
            "show": lambda explanation=explanation: reader.show_explanation(explanation),
            "scroll": lambda: scroll.setValue(scroll.maximum()),
            "resize": lambda: window.resize(2250 - window.width(), 800),
        }
        print(f"{name:18}", {what: longest_turn(act, reader) for what, act in acts.items()})


def time_similar(labels=100_000):
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghijkl", k=7)) for _ in range(200_000)]
    weights = np.cumsum(1 / np.arange(1, len(words) + 1)).tolist()
    texts = (" ".join(chance.choices(words, cum_weights=weights, k=250)) for _ in range(5_000))
    some = tokenize([evidence_of(Message("", "", None, text, {})) for text in texts])
    rows = Rows.join([some] * (labels // len(some)))
    start = time.thread_time()
    index = SimilarityIndex(np.arange(len(rows)), rows)
    built = time.thread_time()
    found = [len(index.alike(some.take([at]))[0]) for at in range(10)]
    print(
        f"{labels:,} labels: index {(built - start) * 1000:.0f} ms, "
        f"search {(time.thread_time() - built) * 100:.0f} ms, found {min(found)} or more"
    )


if __name__ == "__main__":
    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        time_showing(Path(scratch))
    time_similar()
