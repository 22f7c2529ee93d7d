import os
import random
import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from mailglass import MailglassError, Profile
from mailglass.portability import export_to
from mailglass.session.maintenance import Maintenance
from mailglass.session.session import Session
from mailglass.store import backups, schema
from mailglass.util.progress import Progress
from tests.core.store.profiles import (
    command,
    files_of,
    labels_of,
    reopened,
    scores,
    session_on,
    teach_the_rest,
    trained,
    training,
)
from tests.mail import fill

PAGE = schema.PAGE_BYTES
RUINS = {
    "empty": lambda data: b"",
    "one byte": lambda data: data[:1],
    "half": lambda data: data[: len(data) // 2],
    "last bytes missing": lambda data: data[:-10],
    "zeros": lambda data: bytes(len(data)),
    "noise": lambda data: random.Random(1).randbytes(len(data)),
    "header": lambda data: b"x" * 4096 + data[4096:],
    "all but the first page": lambda data: data[:PAGE] + b"\xff" * (len(data) - PAGE),
    "a label's name": lambda data: data.replace(b"spam", b"sp\xffm"),
}


@pytest.fixture
def profile(tmp_path):
    return trained(tmp_path)


def ruin(profile, how):
    path = Path(profile.store.path)
    path.write_bytes(damaged := how(path.read_bytes()))
    shutil.rmtree(path.with_name("cache"), ignore_errors=True)
    return damaged


def blank_table(profile, table):
    with closing(sqlite3.connect(profile.store.path)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    ruin(profile, lambda data: data[: (page - 1) * PAGE] + bytes(PAGE) + data[page * PAGE :])


def set_aside(profile):
    return [path.read_bytes() for path in Path(profile.directory).glob("damaged/*")]


def label_without_backup(profile, tmp_path):
    """Adds some labels, clears one and changes one."""
    first, second, *_ = labels_of(profile)
    fill(tmp_path / "late", "news", range(3))
    session = session_on(profile, tmp_path / "late")
    session.label(session.snapshot.catalogue.ids, "news")
    session.worker.stop()
    profile.teacher.label({first: None, second: "news"})


@pytest.mark.parametrize("how", RUINS)
def test_a_damaged_store_is_set_aside_and_restored(profile, tmp_path, how):
    before, expected = training(profile), scores(profile, tmp_path / "mail/inbox")
    damaged = ruin(profile, RUINS[how])
    profile, notices = reopened(profile)
    assert scores(profile, tmp_path / "mail/inbox") == expected
    assert training(profile) == before
    assert set_aside(profile) == [damaged]
    assert len(notices) == 1 and "damaged" in notices[0] and "20" in notices[0]


def test_a_lost_store_is_restored(profile):
    before = training(profile)
    os.remove(profile.store.path)
    profile, notices = reopened(profile)
    assert training(profile) == before and "had gone" in notices[0]


@pytest.mark.parametrize("part", ["header", "labels", "sqlite_autoindex_lessons_1", "revisions"])
def test_what_is_newer_than_the_backup_is_salvaged(profile, tmp_path, part):
    label_without_backup(profile, tmp_path)
    teach_the_rest(profile)
    before = training(profile)
    ruin(profile, RUINS[part]) if part in RUINS else blank_table(profile, part)
    profile, notices = reopened(profile)
    assert "news" in profile.model.labels
    assert training(profile) == before and len(notices) == 1


def test_a_changed_byte_in_kept_text_is_noticed_and_mended(profile, tmp_path):
    export_to(str(tmp_path / "before"), profile.store, Progress())
    ruin(profile, lambda data: data.replace(b"lottery", b"pottery", 1))
    profile, notices = reopened(profile)
    export_to(str(tmp_path / "after"), profile.store, Progress())
    assert (tmp_path / "after").read_bytes() == (tmp_path / "before").read_bytes()
    assert "all its labels (20)" in notices[0]


def test_no_damaged_page_loses_a_backed_up_label(profile, tmp_path):
    teach_the_rest(profile)
    profile.store.back_up(leaving=True)
    before, sound, chance = (
        training(profile),
        Path(profile.store.path).read_bytes(),
        random.Random(8),
    )
    for start in range(0, len(sound), PAGE):
        junk = chance.choice([bytes, chance.randbytes])(PAGE)
        ruin(profile, lambda _, at=start, junk=junk: sound[:at] + junk + sound[at + PAGE :])
        again, _ = reopened(profile)
        assert again.model.labels == ("ham", "spam")
        assert training(again) == before


def test_a_damaged_backup_is_passed_over(profile):
    Path(backups.listed(profile.directory)[0].path).write_bytes(b"")
    ruin(profile, RUINS["zeros"])
    profile, notices = reopened(profile)
    assert list(labels_of(profile).values()) == ["spam"] * 10
    assert "may be missing" in notices[0]


def test_with_no_backup_the_damaged_store_is_still_kept(profile):
    shutil.rmtree(Path(profile.directory, "backups"))
    damaged = ruin(profile, RUINS["noise"])
    profile, notices = reopened(profile)
    assert set_aside(profile) == [damaged] and "no sound backup" in notices[0]


def test_hidden_damage_never_reaches_a_backup(profile, tmp_path):
    ruin(profile, lambda data: data.replace(b"lottery", b"pottery", 1))
    profile, notices = reopened(profile)
    profile.train("spam", fill(tmp_path / "more", "spam", range(20, 25)))
    assert notices and len(labels_of(profile)) == 25
    assert not any(
        b"pottery" in Path(b.path).read_bytes() for b in backups.listed(profile.directory)
    )


def test_backups_follow_change_and_age_and_rotate(profile, tmp_path):
    def numbers():
        return [backup.number for backup in backups.listed(profile.directory)]

    profile.train("ham", fill(tmp_path / "many", "ham", range(100, 200)))
    assert numbers() == [3, 2, 1]
    profile.train("spam", fill(tmp_path / "one", "spam", [50]))
    assert numbers() == [3, 2, 1]
    os.utime(backups.listed(profile.directory)[0].path, (0, time.time() - 4000))
    profile.store.back_up()
    assert numbers() == [4, 3, 2]
    profile.store.back_up(leaving=True)
    assert numbers() == [4, 3, 2]


def test_commands_that_meet_damage_together_restore_once(profile, tmp_path):
    ruin(profile, RUINS["empty"])
    mail = fill(tmp_path / "new", "news", range(3))
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda path: command(profile, "train", "--label", "news", path), mail))
    assert [run.returncode for run in runs] == [0] * 3
    assert sum("restored from the backup" in run.stderr for run in runs) == 1
    assert len(labels_of(profile)) == 23 and set_aside(profile) == [b""]


def test_a_window_learns_of_a_restoration_until_it_dismisses_it(profile):
    maintenance = Maintenance(Session(reopened(profile)[0]))
    assert maintenance.run_checks() == (None, None, 0)
    ruin(profile, RUINS["half"])
    reopened(profile)
    condition = maintenance.run_checks()
    assert "damaged" in str(condition.restored) and condition.set_aside == 1
    maintenance.dismiss_notice()
    assert maintenance.run_checks().restored is None


@pytest.mark.parametrize("how", ["empty", "half", "noise"])
def test_damaged_caches_and_locks_rebuild_themselves(profile, tmp_path, how):
    expected = scores(profile, tmp_path / "mail/inbox")
    session_on(profile, tmp_path / "mail").shutdown()
    for path, data in files_of(profile).items():
        if path.suffix != ".sqlite":
            path.write_bytes(RUINS[how](data or bytes(99)))
    profile, notices = reopened(profile)
    assert scores(profile, tmp_path / "mail/inbox") == expected
    session = session_on(profile)
    session.label(session.snapshot.catalogue.ids, "ham")
    assert session.snapshot.label_counts == {"ham": 26} and not notices
    session.shutdown()


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "profile.sqlite")) as db:
        db.execute("CREATE TABLE recipes (name)")
    before = (tmp_path / "profile.sqlite").read_bytes()
    with pytest.raises(MailglassError, match="another program's database"):
        Profile(tmp_path)
    assert (tmp_path / "profile.sqlite").read_bytes() == before
    assert os.listdir(tmp_path) == ["profile.sqlite"]
