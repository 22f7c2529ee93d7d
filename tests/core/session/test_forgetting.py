import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mailglass import Profile
from mailglass.learning.spellings import spell
from mailglass.session.forgetting import forget, keys_under
from mailglass.session.listing import Query
from mailglass.session.maintenance import Maintenance
from mailglass.tokens import word_ids
from mailglass.util.progress import Progress
from tests.core.store.profiles import (
    command,
    files_of,
    labels_of,
    reopened,
    rescan,
    scores,
    session_on,
    trained,
)
from tests.mail import message, write

SECRET = message("zanzibar", "quokka 鸭嘴兽 " * 3000, "Xerxes <xerxes@wombat.example>")
WORDS = ["zanzibar", "quokka", "鸭嘴兽", "xerxes", "wombat"]
TRACES = [*map(str.encode, WORDS), int(word_ids(["quokka"])[0]).to_bytes(8, "little")[:7]]


def holders(profile):
    """The parts of the profile in whose bytes the secret can be found."""
    return {
        path.relative_to(profile.directory).parts[0]
        for path, data in files_of(profile).items()
        if any(trace in data for trace in TRACES)
    }


def ids_of_secret(session):
    return session.snapshot.select(Query(search="zanzibar")).ids


@pytest.fixture
def secret(tmp_path):
    return write(tmp_path / "mail/private/letter.eml", SECRET)


@pytest.fixture
def session(tmp_path, secret):
    """The secret is in the store, its history, backups, a set-aside store and the caches."""
    profile = trained(tmp_path)
    profile.train("spam", secret)
    with open(profile.store.path, "r+b") as file:
        file.write(b"damage")
    session = session_on(reopened(profile)[0], tmp_path / "mail")
    for label in ("news", "ham", "spam"):
        session.label(ids_of_secret(session), label)
    session.undo()
    session.profile.learn()
    profile = session.profile
    spell(
        profile.store,
        profile.learner.labelled_mail,
        profile.model.words,
        Progress(),
        session.worker,
    )
    for path in Path(profile.directory).glob("cache/mail/*/*.segment"):
        path.with_suffix(".killed.part").write_bytes(path.read_bytes()[:-8])
    shutil.copy(profile.store.path, Path(profile.directory, "profile.draft.killed"))
    assert holders(profile) >= {"profile.sqlite", "backups", "damaged", "cache"}
    yield session
    session.shutdown()


def test_a_forgotten_message_leaves_no_byte_and_does_not_come_back(session, secret, tmp_path):
    profile = session.profile
    Maintenance(session).forget(ids_of_secret(session))
    assert not holders(profile) and secret.read_bytes() == SECRET
    for turn in (session.redo, session.undo, session.redo):
        turn()
        assert session.snapshot.label_counts == {"ham": 10, "spam": 10}
    secret.rename(tmp_path / "mail/inbox/moved.eml")
    rescan(session)
    session.retrain()
    session.shutdown()
    again = session_on(Profile(profile.directory))
    assert again.snapshot.counts["all"] == 26
    again.shutdown()
    assert not holders(profile)
    never_knew = trained(tmp_path, "other")
    assert scores(profile, tmp_path / "mail/inbox") == scores(never_knew, tmp_path / "mail/inbox")


def test_a_command_forgets_beside_an_open_window(session, secret):
    run = command(session.profile, "forget", secret.parent)
    assert "Forgot a message" in run.stderr and "deleted too" in run.stderr
    assert not holders(session.profile)
    assert session.refresh() and not len(ids_of_secret(session))
    rescan(session)
    session.shutdown()
    assert not holders(session.profile) and len(labels_of(session.profile)) == 20


def test_a_restoration_does_not_bring_it_back(session, secret):
    forget(session.profile, keys_under([str(secret)])[0])
    Path(session.profile.store.path).write_bytes(b"")
    session.refresh()
    rescan(session)
    assert len(labels_of(session.profile)) == 20 and not holders(session.profile)


def test_a_folder_is_forgotten_until_the_user_wants_it_back(session):
    maintenance = Maintenance(session)
    (folder,) = [folder for folder in session.snapshot.folders if folder.name == "private"]
    assert maintenance.forget_folder(folder.key).messages == 1
    assert not holders(session.profile) and maintenance.has_forgotten_mail
    rescan(session)
    maintenance.stop_forgetting()
    rescan(session)
    assert len(ids_of_secret(session)) == 1 and not maintenance.has_forgotten_mail
    assert len(labels_of(session.profile)) == 20


def test_mail_whose_file_has_gone_can_be_forgotten(session, secret):
    keys = keys_under([str(secret)])[0]
    secret.unlink()
    rescan(session)
    Maintenance(session).forget(session.snapshot.select(Query(keys=keys)).ids)
    assert not holders(session.profile)


def test_a_command_forgets_by_the_key_in_an_export(session, tmp_path):
    Maintenance(session).export_to(str(tmp_path / "export"), Progress())
    (line,) = [
        line for line in (tmp_path / "export").read_bytes().split(b"\n") if b"quokka" in line
    ]
    assert "not in this profile" in command(session.profile, "forget", "--key", "0" * 16).stderr
    assert command(session.profile, "forget", "--key", json.loads(line)["key"]).returncode == 0
    assert not holders(session.profile)


def test_an_import_leaves_it_out_but_training_on_it_is_obeyed(session, secret, tmp_path):
    maintenance, export = Maintenance(session), str(tmp_path / "export")
    maintenance.export_to(export, Progress())
    maintenance.forget(ids_of_secret(session))
    step = maintenance.import_from(export, Progress())
    assert "left out: 1" in str(step.skipped[0][1]) and not holders(session.profile)
    session.profile.train("ham", secret)
    session.refresh()
    rescan(session)
    assert len(ids_of_secret(session)) == 1


@pytest.mark.parametrize("front_end", ["command", "window"])
def test_a_forgetting_that_was_killed_finishes_at_the_next_start(session, secret, front_end):
    killed = (
        "import os, sys; from mailglass import cli; from mailglass.store import forgotten;"
        "forgotten.scrub = lambda store: os._exit(9); cli.main(sys.argv[1:])"
    )
    profile = session.profile
    arguments = ["--profile", profile.directory, "forget", str(secret)]
    assert subprocess.run([sys.executable, "-c", killed, *arguments]).returncode == 9
    assert "backups" in holders(profile)
    if front_end == "command":
        command(profile, "classify", secret.parent.parent / "inbox")
    else:
        assert Maintenance(session).run_checks().obstacle is None
    assert not holders(profile) and not Path(profile.directory, "forgetting").exists()
