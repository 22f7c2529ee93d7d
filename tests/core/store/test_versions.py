import os
import shutil
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from mailglass import MailglassError, Profile
from mailglass.model import Override
from mailglass.portability import import_from
from mailglass.reading import content_key
from mailglass.store import backups, examples, schema
from mailglass.store.integrity import is_intact
from mailglass.store.preferences import Preference
from mailglass.store.training_state import Category
from mailglass.util.phrases import Count, LabelName
from mailglass.util.progress import Progress
from tests.core.store.profiles import files_of, labels_of, reopened, trained, training

STORED = Path(__file__).parents[2] / "data" / "profiles"


def assert_whole(profile):
    labels, rules, overrides, settings, categories = training(profile)
    assert Counter(labels.values()) == {"spam": 6, "ham": 6, "新闻": 2}
    assert labels[content_key((STORED / "labelled-spam.eml").read_bytes())] == "spam"
    assert rules == {"boss@example.org": "ham", "news.example": "新闻"}
    assert overrides == {"lunch": Override("spam", 2.5), "prize": Override(None)}
    assert (settings.smoothing, settings.own_stop_words) == (0.3, ("budget",))
    assert Category("新闻", "N", "green") in categories
    with profile.store.reading() as db:
        assert any("中奖" in evidence[0] for _, _, evidence in examples.read(db, list(labels)))
    assert profile.model.labels == ("ham", "spam", "新闻")
    assert len(profile.model.words) > 20


@pytest.mark.parametrize("stored", sorted(path.name for path in STORED.glob("version-*.sqlite")))
def test_a_profile_of_every_version_opens_whole(tmp_path, stored):
    shutil.copy(STORED / stored, tmp_path / "profile.sqlite")
    profile = Profile(tmp_path, on_restored=pytest.fail)
    assert is_intact(profile.store.path)
    assert_whole(profile)
    assert profile.preference(Preference("retrain_automatically", True)) is False
    assert str(profile.teacher.undo().description) == "Taught"
    assert training(profile)[1] == {}


def test_the_present_version_has_a_fixture():
    assert version_of(STORED / f"version-{schema.VERSION}.sqlite") == schema.VERSION


def test_the_first_export_format_imports_whole():
    profile = Profile()
    import_from(str(STORED / "version-1.jsonl"), profile.store, Progress())
    assert_whole(profile)


def test_a_newer_profile_is_refused_and_untouched(tmp_path):
    profile = trained(tmp_path)
    with profile.store.writing() as db:
        db.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = files_of(profile)
    for use in (lambda: reopened(profile), profile.teacher.undo):  # the second was open already
        with pytest.raises(MailglassError, match="newer Mailglass"):
            use()
    assert files_of(profile) == before


def add_migration(monkeypatch, *statements):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, statements))
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)


def version_of(path):
    with closing(sqlite3.connect(path)) as db:
        return schema.version_of(db)


def test_a_migration_runs_once_and_after_a_backup(tmp_path, monkeypatch):
    profile = trained(tmp_path)
    before = labels_of(profile)
    add_migration(monkeypatch, "CREATE TABLE later (name)")
    with ThreadPoolExecutor() as pool:
        opened = list(pool.map(Profile, [profile.directory] * 4))
    assert all(labels_of(each) == before for each in opened)
    backup = backups.listed(profile.directory)[0]
    assert (backup.number, version_of(backup.path)) == (3, schema.VERSION - 1)
    Path(profile.store.path).write_bytes(b"")
    assert labels_of(reopened(profile)[0]) == before
    assert version_of(profile.store.path) == schema.VERSION


def test_a_failed_migration_changes_nothing(tmp_path, monkeypatch):
    profile = trained(tmp_path)
    before = Path(profile.store.path).read_bytes()
    add_migration(monkeypatch, "DELETE FROM labels", "nonsense")
    with pytest.raises(MailglassError, match="cannot be used"):
        reopened(profile)
    assert Path(profile.store.path).read_bytes() == before


def test_an_old_step_says_which_values_are_labels_and_counts(tmp_path):
    path = shutil.copy(STORED / "version-1.sqlite", tmp_path / "profile.sqlite")
    old = '["Labelled {count} messages {label}", {"count": 1200, "label": "ham"}]'
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE steps SET description = ?", (old,))
    description = Profile(tmp_path).teacher.undo().description
    assert str(description) == "Labelled 1200 messages ham"
    assert list(map(type, description.values.values())) == [Count, LabelName]


def test_an_old_profile_that_is_read_only_opens_and_stays_as_it_is(tmp_path, monkeypatch):
    path = shutil.copy(STORED / "version-1.sqlite", tmp_path / "profile.sqlite")
    monkeypatch.setattr(os, "access", lambda *_: False)  # no permission stops the superuser
    profile = Profile(tmp_path, on_restored=pytest.fail)
    assert_whole(profile)
    with pytest.raises(MailglassError, match="read-only"):
        profile.teacher.undo()
    assert path.read_bytes() == (STORED / "version-1.sqlite").read_bytes()
