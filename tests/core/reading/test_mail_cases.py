"""Awkward files, from the disk to the words that are counted."""

import json
from datetime import datetime
from pathlib import Path

import pytest

from mailglass.profile import Profile
from tests.mail import fill

CASES = Path(__file__).parents[2] / "data" / "mail-cases"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def profile(tmp_path_factory):
    """Only a word that was learned is counted, so every case is."""
    directory = tmp_path_factory.mktemp("cases")
    fill(directory / "ham", "ham", range(6))
    profile = Profile(directory / "profile")
    profile.train("ham", directory / "ham")
    profile.train("spam", [CASES / name for name in EXPECTED])
    return profile


@pytest.mark.parametrize("name", EXPECTED)
def test_reads_right(profile, name):
    for result, expected in zip(profile.explain(CASES / name), EXPECTED[name], strict=True):
        for field in expected.keys() & {"subject", "address"}:
            assert getattr(result, field) == expected[field]
        if "date" in expected:
            date = expected["date"]
            assert result.date == (date and datetime.fromisoformat(date).timestamp())
        text = " ".join(result.message.text.split())
        assert [part for part in expected.get("has", []) if part not in text] == []
        assert [part for part in expected.get("lacks", []) if part in text] == []
        counted = {word.word for word in result.words}
        assert set(expected.get("words", [])) - counted == set()
        assert set(expected.get("not_words", [])) & counted == set()
