import json
import os
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mailglass import MailglassError, Profile
from mailglass.portability import export_to, import_from, lines
from mailglass.store.training_state import Category
from mailglass.util.errors import Cancelled
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress
from tests.core.store.profiles import (
    command,
    labels_of,
    scores,
    teach_the_rest,
    trained,
    training,
)
from tests.mail import fill, message, write

HEADER = '{"format": "mailglass-export", "version": 1}'
END = '{"type": "end"}'
MESSAGE = {"type": "message", "key": "00" * 8, "label": "ham", "evidence": {"body": "hello"}}


@pytest.fixture
def source(tmp_path):
    profile = trained(tmp_path)
    profile.train("ham", write(tmp_path / "odd.eml", message('"\\', "a\u2028b \x85 😀 \x1b[0m")))
    teach_the_rest(profile)
    return profile


@pytest.fixture
def exported(source, tmp_path):
    export_to(str(tmp_path / "export.jsonl"), source.store, Progress())
    return tmp_path / "export.jsonl"


def imported(path, profile=None):
    profile = profile or Profile()
    import_from(str(path), profile.store, Progress())
    return profile


def with_records(path, *records):
    texts = [r if isinstance(r, str) else json.dumps(r) for r in records]
    return write(path / "made.jsonl", "\n".join([HEADER, *texts, END]).encode())


def test_another_machine_gives_the_same_scores_without_the_mail(source, tmp_path):
    expected = scores(source, tmp_path / "mail/inbox")
    assert command(source, "export", tmp_path / "out").returncode == 0
    for label in ("spam", "ham"):
        shutil.rmtree(tmp_path / "mail" / label)
    assert "21" in command(tmp_path / "other", "import", tmp_path / "out").stderr
    other = Profile(tmp_path / "other")
    assert training(other) == training(source)
    assert scores(other, tmp_path / "mail/inbox") == expected
    export_to(str(tmp_path / "again"), other.store, Progress())
    assert (tmp_path / "again").read_bytes() == (tmp_path / "out").read_bytes()
    assert os.name == "nt" or not (tmp_path / "out").stat().st_mode & 0o077


def test_an_import_merges_as_one_undoable_step(source, exported, tmp_path):
    profile = Profile()
    profile.train("Work", [tmp_path / "mail/spam/spam0000.eml", *fill(tmp_path, "news", [1])])
    profile.teacher.teach(phrase("Key"), categories=[Category("Work", "n")])
    before = training(profile)
    labels, *_, categories = training(imported(exported, profile))
    assert labels == before[0] | labels_of(source) and len(labels) == 22
    assert {Category("Work", "n"), Category("新闻", "", "green")} <= set(categories)
    assert "nothing new" in str(import_from(str(exported), profile.store, Progress()).description)
    profile.teacher.undo()
    assert training(profile) == before


def test_a_label_joins_one_that_differs_only_by_case(tmp_path):
    profile = imported(with_records(tmp_path, MESSAGE | {"label": "SPAM"}))
    assert labels_of(profile) == {0: "spam"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(source, exported, encoding):
    text = exported.read_bytes().decode().replace("\n", " \r\n\r\n")
    exported.write_bytes(f"\r\n{text}".encode(encoding))
    assert training(imported(exported)) == training(source)


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (MESSAGE | {"key": "12"}, "key"),
        (MESSAGE | {"label": "unsure"}, "verdict"),
        (MESSAGE | {"label": None}, "label"),
        (MESSAGE | {"label": "spam"}, "contradicts"),
        (MESSAGE | {"date": 10**30}, "date"),
        (MESSAGE | {"evidence": {"body": "a\0b"}}, "evidence"),
        (MESSAGE | {"evidence": {"body": "\ud800"}}, "evidence"),
        ({"type": "override", "word": "a", "label": "ham", "pull": float("nan")}, "pull"),
        ({"type": "rule", "sender": "not an address", "label": "ham"}, "neither"),
        ({"type": "setting", "name": "smoothing", "value": -1}, "smoothing"),
        ({"type": "setting", "name": "magic", "value": 1}, "magic"),
        ({"type": "pickle"}, "type"),
        pytest.param("[" * 100_000, "JSON", id="nested"),
        ('{"type": "rule", ', "JSON"),
    ],
)
def test_a_fault_names_its_line_and_imports_nothing(tmp_path, record, reason):
    profile = Profile()
    with pytest.raises(MailglassError, match=f"Nothing was imported.*line 3: .*{reason}"):
        imported(with_records(tmp_path, MESSAGE, record), profile)
    with profile.store.reading() as db:
        assert db.execute("SELECT count(*) FROM lessons").fetchone() == (0,)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda data: b"", "not a Mailglass export"),
        (lambda data: b"\x80\x04\x95" * 9999, "not a Mailglass export"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "newer Mailglass"),
        (lambda data: data[: data.rindex(b"{")], "cut short"),
        (lambda data: data * 2, "after its end"),
        (lambda data: data.decode().encode("gb18030"), "line 4: The text is not in UTF-8"),
    ],
)
def test_a_wrong_file_is_refused(exported, change, reason):
    exported.write_bytes(change(exported.read_bytes()))
    with pytest.raises(MailglassError, match=reason):
        imported(exported)


def test_limits(tmp_path, monkeypatch):
    many = [{"type": "category", "name": f"label {n}"} for n in range(1001)]
    with pytest.raises(MailglassError, match="more than 1000 labels"):
        imported(with_records(tmp_path, *many))
    monkeypatch.setattr(lines, "MAX_LINE_CHARACTERS", 50)
    with pytest.raises(MailglassError, match="more than 50 characters"):
        imported(path := with_records(tmp_path, MESSAGE))
    monkeypatch.setattr(lines, "MAX_GIGABYTES", 0)
    with pytest.raises(MailglassError, match="larger than"):
        imported(path)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["ham", "a.b", ""]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("body"), inner),
    max_leaves=2,
)
VALID = [
    MESSAGE | {"date": 5},
    {"type": "category", "name": "x", "key": "X", "colour": "green"},
    {"type": "rule", "sender": "a.b", "label": "ham"},
    {"type": "override", "word": "hello", "label": "ham", "pull": 1},
    {"type": "setting", "name": "counting", "value": "bag"},
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([(record, name) for record in VALID for name in record]), VALUES)
def test_any_value_is_refused_or_leaves_a_working_profile(tmp_path, place, value):
    try:
        profile = imported(with_records(tmp_path, place[0] | {place[1]: value}))
    except MailglassError as error:
        assert "line 2" in str(error)
    else:
        assert profile.classify_raw(message("hello", "hello")).verdict == "unsure"
        profile.teacher.undo()


def test_an_export_replaces_nothing_but_an_export(source, exported, tmp_path):
    before, mail = exported.read_bytes(), tmp_path / "odd.eml"
    with pytest.raises(MailglassError, match="not an export"):
        export_to(str(mail), source.store, Progress())
    cancelled = Progress()
    cancelled.cancel()
    with pytest.raises(Cancelled):
        export_to(str(exported), source.store, cancelled)
    assert exported.read_bytes() == before and mail.read_bytes().startswith(b"From:")
    assert sorted(os.listdir(tmp_path)) == ["export.jsonl", "mail", "odd.eml", "profile"]
