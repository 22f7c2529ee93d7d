"""Bring each translation up to date with the source, compile it, and list what it still needs.

    python tools/translations.py [NEW_LANGUAGE ...]

Qt's lupdate knows neither `phrase` nor `tr_count`, so the templates are collected here.
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import PySide6

from mailglass_gui.base.i18n import CONTEXT
from mailglass_gui.base.language import TRANSLATIONS, catalogue

ROOT = Path(__file__).parents[1]
_TEMPLATES_TAKEN = {"tr": 1, "tr_count": 2, "phrase": 1}
_COMMAND_LINE = ROOT / "core" / "mailglass" / "cli"  # which speaks English only
_MNEMONIC = re.compile(r"&\w")

Texts = dict[str, str]  # template to translation; "" while it is unfinished


def templates_in(source: str) -> Iterator[str]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        for argument in call.args[: _TEMPLATES_TAKEN.get(getattr(call.func, "id", ""), 0)]:
            if not (isinstance(argument, ast.Constant) and isinstance(argument.value, str)):
                raise ValueError(f"line {call.lineno}: {ast.unparse(argument)} is not a literal")
            yield argument.value


def collect() -> dict[str, Path]:
    """Each template, with the first file that has it."""
    found: dict[str, Path] = {}
    for path in sorted([*ROOT.glob("core/**/*.py"), *ROOT.glob("gui/**/*.py")], key=Path.as_posix):
        if _COMMAND_LINE not in path.parents:
            try:
                for template in templates_in(path.read_text(encoding="utf-8")):
                    found.setdefault(template, path.relative_to(ROOT))
            except ValueError as error:
                raise ValueError(f"{path}, {error}") from None
    return found


def read(path: Path) -> Texts:
    return {
        message.findtext("source", ""): ""
        if message.find("translation[@type]") is not None
        else message.findtext("translation", "")
        for message in ElementTree.parse(path).iter("message")
    }


def refresh(path: Path, templates: dict[str, Path]) -> None:
    """Text typed into an unfinished entry finishes it."""
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    typed = {entry.findtext("source"): entry.findtext("translation") for entry in messages}
    root = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for template, place in templates.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../{place.as_posix()}")
        ElementTree.SubElement(message, "source").text = template
        translation = ElementTree.SubElement(message, "translation")
        translation.text = typed.get(template)
        if not translation.text:
            translation.set("type", "unfinished")
    ElementTree.indent(root)
    text = ElementTree.tostring(root, "unicode", short_empty_elements=False)
    path.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n'.encode())


def faults(texts: Texts, templates: dict[str, Path]) -> Iterator[str]:
    for template in texts.keys() - templates.keys():
        yield f"no longer used: {template!r}"
    for template, place in templates.items():
        if not (text := texts.get(template)):
            yield f"missing: {template!r} ({place})"
        elif _fields(text) != _fields(template):
            yield f"other placeholders: {template!r} -> {text!r}"
        elif len(_MNEMONIC.findall(text)) != len(_MNEMONIC.findall(template)):
            yield f"other & keys: {template!r} -> {text!r}"


def _fields(text: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:
        return None


def release(path: Path, target: Path) -> None:
    lrelease = Path(PySide6.__file__).with_name("lrelease")
    subprocess.run([lrelease, "-silent", path, "-qm", target], check=True)


def main(new_languages: list[str]) -> int:
    templates, status = collect(), 0
    for language in sorted({*new_languages, *(path.stem for path in TRANSLATIONS.glob("*.ts"))}):
        path = catalogue(language).with_suffix(".ts")
        refresh(path, templates)
        release(path, catalogue(language))
        found = list(faults(read(path), templates))
        print(*found, f"{path}: {len(templates)} texts, {len(found)} to mend", sep="\n")
        status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
