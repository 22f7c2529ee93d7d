import csv
import io
import json
import random
from pathlib import Path

import numpy as np
import pytest

from mailglass.concurrency.workers import Worker
from mailglass.model import Override
from mailglass.profile import Profile
from mailglass.session.listing import Query
from mailglass.session.session import Session
from mailglass.tokens import word_ids
from mailglass.util.errors import Cancelled
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress
from mailglass.words.inquiry import facts_about, preview, swayed_by
from mailglass.words.vocabulary import Vocabulary, WordQuery
from tests.cli import mailglass
from tests.mail import fill, mailbox, message, write


@pytest.fixture
def session(tmp_path):
    root = mailbox(tmp_path / "mail")
    write(root / "inbox" / "short.eml", message("hello", "lottery", "zed@elsewhere.test"))
    session = Session(Profile())
    session.scan(session.open(str(root)), Progress())
    session.learn_folders(session.snapshot.sorted_folders)
    session.retrain()
    yield session
    session.shutdown()


def vocabulary_of(profile, progress=None, worker=None):
    return Vocabulary.of(profile, profile.model, progress or Progress(), worker)


def listed(vocabulary, **query):
    return [vocabulary[at] for at in vocabulary.select(WordQuery(**query))]


def cached_text(profile):
    path = Path(profile.directory, "cache", "spellings")
    return path.read_bytes() if path.exists() else b""


def verdicts(snapshot):
    listing = snapshot.select(Query())
    return {row.id: row for row in map(listing.row, range(len(listing)))}


def run(*arguments):
    return mailglass("words", *arguments)


def test_every_word_is_spelled_and_has_the_numbers_that_explanations_use(session):
    model, vocabulary = session.profile.model, vocabulary_of(session.profile)
    words = [vocabulary[at] for at in range(len(vocabulary))]
    assert np.array_equal(word_ids([word.word for word in words]), model.words)
    assert {"prize", "中奖", "会议"} <= {word.word for word in words}
    explanation = session.explain(next(iter(verdicts(session.snapshot))))
    assert explanation.words
    for used in explanation.words:
        word = vocabulary[vocabulary.position_of(used.word)]
        assert dict(zip(model.labels, word.log_p, strict=True)) == used.log_p
        assert word.pull == pytest.approx(abs(used.log_p["spam"] - used.log_p["ham"]))


def test_search_filters_and_orders_agree_with_plain_python(session):
    vocabulary = vocabulary_of(session.profile)
    every = listed(vocabulary)
    assert len(every) == len(vocabulary)
    assert {w.word for w in listed(vocabulary, search="ＰRiz")} == {
        w.word for w in every if "priz" in w.word
    }
    assert listed(vocabulary, search="prize", descending=False)[0].word == "prize"
    assert listed(vocabulary, search="中")[0].leaning == "spam"
    assert listed(vocabulary, search="no such\0 word 𠀀") == []
    assert listed(vocabulary, leaning="ham") == [w for w in every if w.leaning == "ham"]
    assert listed(vocabulary, leaning="gone") == []
    subjects = listed(vocabulary, field="subject")
    assert subjects == [w for w in every if w.word.startswith("subject:")] != []
    spam = vocabulary.labels.index("spam")
    for sort, label, figure in (
        ("pull", None, lambda w: w.pull),
        ("messages", None, lambda w: w.messages),
        ("count", "spam", lambda w: w.counts[spam]),
        ("log_p", "spam", lambda w: w.log_p[spam]),
        ("word", None, lambda w: w.word.replace("…", "...")),
    ):
        ordered = listed(vocabulary, sort=sort, label=label, descending=False)
        assert list(map(figure, ordered)) == sorted(map(figure, every))


def test_a_cancelled_listing_goes_on_where_it_stopped(tmp_path):
    chance = random.Random(2)
    for number in range(1100):
        body = "".join(chance.choices("abcdefghij", k=12))
        write(tmp_path / "ab"[number % 2] / f"{number}.eml", message("note", body))
    profile = Profile()
    for label in "ab":
        profile.train(label, tmp_path / label)
    totals = []
    stopping = Progress(lambda done, _: done >= 768 and stopping.cancel())
    worker = Worker()
    with pytest.raises(Cancelled):
        vocabulary_of(profile, stopping, worker)
    worker.stop()
    whole = vocabulary_of(profile, Progress(lambda _, total: totals.append(total)))
    assert 0 < totals[0] < 1100
    spelled = [whole[at].word for at in range(len(whole))]
    assert np.array_equal(word_ids(spelled), profile.model.words)
    assert len(vocabulary_of(profile, Progress(pytest.fail))) == len(whole)


@pytest.mark.parametrize("retrained", [True, False])
def test_words_of_unlabelled_mail_leave_the_disk_unasked(session, tmp_path, retrained):
    write(tmp_path / "mail" / "secret.eml", message("x", "zanzibar"))
    session.scan(session.snapshot.roots[0], Progress())
    ids = session.snapshot.select(Query(search="zanzibar")).ids
    session.label(ids, "ham")
    vocabulary_of(session.profile)
    assert b"zanzibar" in cached_text(session.profile)
    session.label(ids, None)
    if retrained:
        session.retrain()
    session.shutdown()
    assert b"zanzibar" not in cached_text(session.profile)
    assert b"prize" in cached_text(session.profile)


def test_a_damaged_file_of_spellings_is_made_again(session):
    before = listed(vocabulary_of(session.profile))
    Path(session.profile.directory, "cache", "spellings").write_bytes(b"x" * 999)
    assert listed(vocabulary_of(session.profile)) == before


def test_a_word_names_the_mail_that_taught_it_with_the_odd_one_first(session, tmp_path):
    spam = [p for p in (tmp_path / "mail" / "spam").iterdir() if b"prize" in p.read_bytes()]
    session.profile.train("ham", spam[0])
    session.retrain()
    facts = facts_about(session.profile, session.snapshot, "prize")
    assert [(row.label, row.messages, row.labelled) for row in facts.figures] == [
        ("spam", len(spam) - 1, 9),
        ("ham", 1, 11),
    ]
    labels = [session.snapshot.training.label_of(key) for key in facts.example_keys]
    assert labels == ["ham"] + ["spam"] * (len(spam) - 1)
    unknown = facts_about(session.profile, session.snapshot, "unheard")
    assert not unknown.is_counted and not len(unknown.example_keys)


def test_an_override_is_found_by_any_spelling_of_its_word(session):
    session.teach(phrase("x"), overrides={"PRIZE": Override(None)})
    session.retrain()
    facts = facts_about(session.profile, session.snapshot, "prize")
    assert (facts.word, facts.override, facts.is_counted) == ("PRIZE", Override(None), False)
    assert len(facts.example_keys) > 0


def test_swayed_mail_shows_what_it_would_get_without_the_word(session, tmp_path):
    filler = "x " * 60  # keeps the word out of the message's opening
    write(tmp_path / "mail" / "a.eml", message("hm", f"{filler} lottery", "zed@elsewhere.test"))
    session.scan(session.snapshot.roots[0], Progress())
    swayed = swayed_by(session.snapshot, "lottery", Progress())
    subjects = [swayed.listing.row(at).subject for at in range(len(swayed.listing))]
    assert len(subjects) == len(session.snapshot.select(Query(search="lottery")))
    assert subjects[0] in ("hm", "hello")
    without = session.profile.classify_raw(message("hm", filler, "zed@elsewhere.test"))
    outcome = swayed.outcome(subjects.index("hm"))
    assert outcome == (without.verdict, without.best, pytest.approx(without.probability))
    for id_, pull in zip(swayed.listing.ids, swayed.pulls, strict=True):
        assert {w.word: w.contribution for w in session.explain(id_).words}["lottery"] == pull
    assert len(swayed_by(session.snapshot, "unheard", Progress()).listing) == 0


@pytest.mark.parametrize("override", [Override("ham", 60.0), Override(None), Override("spam", 0.0)])
def test_the_preview_is_what_applying_then_does(session, override):
    before = session.snapshot
    forecast = preview(session.profile, before, "lottery", override, Progress())
    assert session.snapshot is before and not session.refresh()
    session.teach(phrase("x"), overrides={"lottery": override})
    session.retrain()
    old, new = verdicts(before), verdicts(session.snapshot)
    changed = {i: r.verdict for i, r in new.items() if not r.label and r.verdict != old[i].verdict}
    ids = forecast.changes.listing.ids.tolist()
    assert {id_: forecast.changes.outcome(at).verdict for at, id_ in enumerate(ids)} == changed
    assert changed or override.label != "ham"
    back = preview(session.profile, session.snapshot, "lottery", None, Progress())
    assert set(back.changes.listing.ids.tolist()) == set(changed)
    assert back.mistakes == forecast.mistakes[::-1]


def test_the_preview_does_not_blame_a_word_for_labels_that_await_retraining(session):
    labelled = verdicts(session.snapshot).items()
    session.label([id_ for id_, row in labelled if row.label == "spam"], "junk")
    forecast = preview(session.profile, session.snapshot, "unheard", Override(None), Progress())
    assert len(forecast.changes.listing) == 0


def test_the_command_lists_searches_and_exports(session, tmp_path):
    session.profile.train("=news", fill(tmp_path / "news", "news", range(6)))
    session.teach(phrase("x"), overrides={"prize": Override("ham", 2.5)})
    vocabulary = vocabulary_of(session.profile)
    table = run("prize")
    assert table.stdout.splitlines()[1].split()[:2] == ["2.500", "ham"]
    records = [json.loads(line) for line in run("--json", "--label", "=NEWS").stdout.splitlines()]
    assert {record["leaning"] for record in records} == {"=news"}
    assert "选举" in {record["word"] for record in records}
    sheet = run("--csv").stdout
    rows = {row["\ufeffword"]: row for row in csv.DictReader(io.StringIO(sheet))}
    assert len(rows) == len(vocabulary)
    assert rows["prize"]["pinned"] == "yes" and rows["选举"]["leans to"] == "'=news"
    assert len(run("--limit", "3", "--json").stdout.splitlines()) == 3


def test_the_command_says_what_is_wrong():
    assert "No words have been learned" in run().stderr
    wrong = run("--label", "nope")
    assert (wrong.returncode, wrong.stdout) == (1, "") and "nope" in wrong.stderr
    assert run("--limit", "-1").returncode == 2
