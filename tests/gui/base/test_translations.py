"""A failure here is mended by running `python tools/translations.py` and doing what it says."""

from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from mailglass_gui.base import language
from mailglass_gui.base.i18n import CONTEXT
from tools import translations

SOURCES = sorted(language.TRANSLATIONS.glob("*.ts"))


def test_each_language_on_offer_has_its_source():
    assert language.available() == [language.ENGLISH, *(path.stem for path in SOURCES)]
    assert "zh_CN" in language.available()


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
def test_every_text_is_translated_and_none_is_left_over(source):
    assert list(translations.faults(translations.read(source), translations.collect())) == []


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
def test_the_compiled_translation_is_up_to_date(qapp, source):
    compiled, texts = QTranslator(), translations.read(source)
    assert compiled.load(str(language.catalogue(source.stem)))
    assert {template: compiled.translate(CONTEXT, template) for template in texts} == texts


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ({}, "missing"),
        ({"&Open {name}": ""}, "missing"),
        ({"&Open {name}": "打开 {name}(&O)", "Gone": "没了"}, "no longer used"),
        ({"&Open {name}": "打开 {名称}(&O)"}, "other placeholders"),
        ({"&Open {name}": "打开 {name:d}(&O)"}, "other placeholders"),
        ({"&Open {name}": "打开 {name(&O)"}, "other placeholders"),
        ({"&Open {name}": "打开 {name}"}, "other & keys"),
    ],
)
def test_a_faulty_translation_is_noticed(texts, fault):
    (found,) = translations.faults(texts, {"&Open {name}": Path("menus.py")})
    assert found.startswith(fault)


def test_templates_must_be_literals():
    source = 'tr("a" "b"); phrase("c", n=tr_count("d", "e", 2))'
    assert list(translations.templates_in(source)) == ["ab", "c", "d", "e"]
    with pytest.raises(ValueError, match="not a literal"):
        list(translations.templates_in('tr(f"Open {name}")'))


def test_refreshing_keeps_typed_text_drops_unused_text_and_compiles(qapp, tmp_path):
    source, place = tmp_path / "de.ts", Path("menus.py")
    translations.refresh(source, {"Open": place, "Gone": place})
    typed = source.read_text("utf-8").replace('"unfinished">', '"unfinished">Öffnen')
    source.write_text(typed, "utf-8")
    assert translations.read(source) == {"Open": "", "Gone": ""}
    translations.refresh(source, {"Open": place, "New": place})
    assert translations.read(source) == {"Open": "Öffnen", "New": ""}
    translations.release(source, tmp_path / "de.qm")
    compiled = QTranslator()
    assert compiled.load(str(tmp_path / "de.qm"))
    assert compiled.translate(CONTEXT, "Open") == "Öffnen"
