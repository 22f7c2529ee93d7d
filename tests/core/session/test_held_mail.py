"""The window, `classify`, `review` and `filter` hold the same mail."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mailglass import Profile
from mailglass.cli import main
from mailglass.session import Hold, LabelView, Query, Session, StandardView
from mailglass.session.forgetting import forget, keys_under
from mailglass.store import files
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress
from tests import mail
from tests.core.model.toy_mail import kind


def raw(text):
    return mail.message("", text)


def fill(folder, name, count, seed=0, borrows=None):
    texts = kind(name, count, seed, borrows)
    return [mail.write(folder / f"{name}{n}.eml", raw(text)) for n, text in enumerate(texts)]


@pytest.fixture
def inbox(tmp_path):
    """With newsletters that are like spam but for a few words, which they all share."""
    for label, name in (("ham", "work"), ("spam", "offer")):
        fill(tmp_path / label, name, 190)
        Profile().train(label, tmp_path / label)
        fill(tmp_path / "inbox", name, 20, seed=1)
    for number in range(20):
        mail.write(tmp_path / "inbox" / f"news{number}.eml", newsletter(number))
    return (tmp_path / "inbox").resolve()


def newsletter(number):
    return raw(kind("offer", 1, 100 + number)[0] + " weekly digest editor column reader issue")


@pytest.fixture
def session(inbox):
    session = Session(Profile())
    session.load()
    session.scan(session.open(str(inbox)), Progress())
    yield session
    session.shutdown()


def held_in(session):
    listing = session.snapshot.select(Query())
    return {row.id: row for row in map(listing.row, range(len(listing))) if row.held}


def test_every_front_end_agrees_while_the_folder_is_open(session, inbox):
    held = held_in(session)
    paths = {copy.place.path for copy in session.places(list(held))}
    assert len(paths) >= 18 and all("news" in path for path in paths)
    assert {result.path for result in Profile().classify(inbox) if result.held} == paths
    assert session.explain(next(iter(held))).held is Hold.UNLIKE_LABELLED_SPAM
    assert not held.keys() & set(session.snapshot.select(Query(LabelView("spam"))).ids)
    assert session.snapshot.select(Query(StandardView.REVIEW)).row(0).held
    command = [sys.executable, "-m", "mailglass.cli", "filter"]
    filtered = subprocess.run(command, input=newsletter(50), capture_output=True, check=True)
    assert filtered.stdout.startswith(b"X-Mailglass-Verdict: unsure; best=spam")

    session.close(str(inbox))
    assert Profile().classify_raw(newsletter(50)).verdict == "spam"


def test_a_rule_overrides_the_holding(session):
    session.teach(phrase("rule"), rules={"example.org": "spam"})
    assert not held_in(session)
    assert Profile().classify_raw(newsletter(50)).held is None


def test_forgetting_takes_mail_out_of_the_sample_and_keeps_the_rest(inbox):
    main(["review", str(inbox)])
    (key,), _ = keys_under([str(inbox / "news0.eml")])
    forget(Profile(), [key])
    sample = Profile().learner.open_mail.sample()
    assert len(sample.keys) == 59 and key not in sample.keys
    assert Profile().classify_raw(newsletter(50)).held


def test_review_prints_the_head_of_the_queue(inbox, capsys):
    def records(*arguments):
        assert main([*arguments, "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    first, _ = records("review", "--limit", "2", str(inbox))
    assert first["held"] == "unlike-labelled-spam" and first["paths"][0] == first["path"]
    (classified,) = records("classify", first["path"])
    assert first == classified | {"paths": first["paths"], "spot_check": False}
    Profile().train("ham", first["paths"])
    assert first["path"] not in [record["path"] for record in records("review")]
    assert main(["review", str(inbox / "missing")]) == 1


def test_the_snapshot_tells_which_labels_would_earn_automatic_moving(session):
    assert not session.snapshot.readiness.has_earned_moving
    for _ in range(10):
        if asked := session.snapshot.readiness.to_label:
            session.label(session.snapshot.select(Query(keys=asked)).ids, "spam")
            session.retrain()
    assert session.snapshot.readiness.has_earned_moving


def test_a_deleted_cache_releases_nothing_even_while_the_index_is_rebuilt(inbox, tmp_path):
    other = tmp_path / "archive"
    fill(other, "work", 5, seed=2)
    main(["review", str(other), str(inbox)])
    held = {result.path for result in Profile().classify(inbox) if result.held}
    shutil.rmtree(Path(Profile().directory, files.CACHE))
    assert len(held) >= 18 and held == {r.path for r in Profile().classify(inbox) if r.held}

    session, seen = Session(Profile()), []
    session.on_snapshot = lambda: seen.append(Profile().classify_raw(newsletter(50)).held)
    session.load()
    (inbox / "work0.eml").unlink()
    for root in session.snapshot.roots:
        session.scan(root, Progress())
    assert held == {copy.place.path for copy in session.places(list(held_in(session)))}
    session.shutdown()
    assert len(seen) > 2 and all(seen)
    assert len(Profile().learner.open_mail.sample().keys) == 64


def test_forgetting_without_an_index_still_takes_mail_out_of_the_sample(inbox):
    main(["review", str(inbox)])
    shutil.rmtree(Path(Profile().directory, files.CACHE))
    (key,), _ = keys_under([str(inbox / "news0.eml")])
    forget(Profile(), [key])
    sample = Profile().learner.open_mail.sample()
    assert len(sample.keys) == 59 and key not in sample.keys
