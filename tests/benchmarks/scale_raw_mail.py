"""Raw mail to verdicts: whole processes learn every other message and classify the rest."""

import base64
import random
import re
import sys
import tempfile
from functools import partial
from pathlib import Path

from mailglass import UnreadableMail
from mailglass.reading import read_message
from tests.benchmarks.mailboxes import read_corpora
from tests.benchmarks.scale_figures import MAILGLASS, Figure, bogofilter, run, side_by_side, timed

WITH_ATTACHMENTS, ATTACHMENT_BYTES = 1000, 500_000
_HAN = re.compile("[\u4e00-\u9fff]")
_API = """
import pathlib, sys, mailglass
folder = pathlib.Path(sys.argv[1])
profile = mailglass.Profile(folder / "profile")
for label in ("spam", "ham"):
    profile.train(label, (folder / label).read_text("utf-8").splitlines())
for found in profile.classify((folder / "unseen").read_text("utf-8").splitlines()):
    print(found.verdict)
"""


def figures(corpora, scratch):
    mail = read_corpora(corpora)
    texts = {path: _text(path) for _, path in mail}
    chinese = {path for path, text in texts.items() if len(_HAN.findall(text)) > len(text) / 10}
    english = [(label, path) for label, path in mail if not _HAN.search(texts[path])]
    for kind, chosen, ours in (
        ("mixed", mail, _command_line),
        ("mixed, by the Python API", mail, _python_api),
        ("English", english, _command_line),
        ("Chinese", [(label, path) for label, path in mail if path in chinese], _command_line),
        ("with large attachments", _with_attachments(english, texts, scratch), _command_line),
    ):
        if chosen:
            turns = (partial(_seconds, tool, chosen, scratch) for tool in (ours, _bogofilter))
            taken, baseline = side_by_side(*turns, repeats=3)
            yield Figure(
                "Raw mail to verdicts", f"{len(chosen):,} {kind}", taken, "s", baseline, 0.5
            )


def _text(path):
    try:
        return read_message(path.read_bytes()).text
    except UnreadableMail:
        return ""


def _with_attachments(mail, texts, scratch):
    chance, made = random.Random(0), []
    for number, (label, path) in enumerate(chance.sample(mail, min(len(mail), WITH_ATTACHMENTS))):
        made.append((label, scratch / f"attached-{number}.eml"))
        made[-1][1].write_bytes(
            f"Subject: File {number}\nMIME-Version: 1.0\n"
            'Content-Type: multipart/mixed; boundary="=part="\n\n'
            f"--=part=\nContent-Type: text/plain; charset=utf-8\n\n{texts[path]}\n"
            '--=part=\nContent-Type: application/pdf; name="file.pdf"\n'
            "Content-Transfer-Encoding: base64\n\n".encode()
            + base64.encodebytes(chance.randbytes(ATTACHMENT_BYTES))
            + b"--=part=--\n"
        )
    return made


def _seconds(tool, mail, scratch):
    lists = {name: [path for label, path in mail[::2] if label == name] for name in ("spam", "ham")}
    lists["unseen"] = [path for _, path in mail[1::2]]
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        for name, paths in lists.items():
            Path(folder, name).write_text("".join(f"{path}\n" for path in paths), "utf-8")
        return timed(partial(tool, Path(folder), lists))


def _command_line(folder, _):
    command = MAILGLASS, "--profile", folder / "profile"
    for label in ("spam", "ham"):
        run(*command, "train", "--label", label, f"@{folder / label}")
    run(*command, "classify", "--json", f"@{folder / 'unseen'}")


def _python_api(folder, _):
    run(sys.executable, "-c", _API, folder)


def _bogofilter(folder, lists):
    for name, flag in (("spam", "-s"), ("ham", "-n"), ("unseen", "-TT")):
        bogofilter(folder, lists[name], flag)
