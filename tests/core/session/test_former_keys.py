import pytest

from mailglass.portability import import_from
from mailglass.profile import Profile
from mailglass.reading import content_key, read_message
from mailglass.reading.identity import former_key
from mailglass.session.session import Session
from mailglass.store import forgotten, integrity
from mailglass.store.training_state import read_training_state
from mailglass.util.progress import Progress
from tests.old_profile import EXPORT, NOTES, install_old_profile

KEYS = {path.stem: content_key(path.read_bytes()) for path in NOTES.iterdir()}
AS_BEFORE = {"prize": "spam", "lunch": "ham", "bicycle": "good", "kettle": "good"}


def labels(profile):
    with profile.store.reading() as db:
        state = read_training_state(db)
    found = {name: label for name, key in KEYS.items() if (label := state.label_of(key))}
    assert integrity.is_intact(profile.store.path)
    return found, len(state.keys)


@pytest.fixture
def opened():
    sessions = []

    def open_notes(profile, path=NOTES):
        sessions.append(session := Session(profile))
        session.scan(session.open(str(path)), Progress())
        return session

    yield open_notes
    for session in sessions:
        session.shutdown()


def test_labels_stay_on_their_notes_and_then_part(opened):
    install_old_profile()
    session = opened(profile := Profile())
    assert labels(profile) == (AS_BEFORE, 4)
    assert not session.snapshot.unlabelled.any()
    profile.train("spam", NOTES / "kettle.txt")
    assert labels(profile) == (AS_BEFORE | {"kettle": "spam"}, 4)
    profile.teacher.undo()
    profile.teacher.undo()  # the earlier version's last step
    assert labels(profile) == ({"prize": "spam", "lunch": "ham"}, 2)


def test_an_old_export_finds_its_notes(opened):
    import_from(str(EXPORT), (profile := Profile()).store, Progress())
    opened(profile)
    assert labels(profile) == (AS_BEFORE, 4)


def test_training_again_replaces_the_old_label():
    install_old_profile()
    (profile := Profile()).train("ham", NOTES / "prize.txt")
    assert labels(profile) == ({"prize": "ham", "lunch": "ham"}, 3)
    profile.teacher.undo()
    assert labels(profile) == ({"prize": "spam", "lunch": "ham"}, 3)


def test_a_forgotten_note_stays_forgotten(opened):
    install_old_profile()
    with (profile := Profile()).store.writing() as db:
        raw = (NOTES / "prize.txt").read_bytes()
        forgotten.add(db, [former_key(raw, read_message(raw))])
    assert KEYS["prize"] not in opened(profile).snapshot.catalogue.keys


def test_a_note_without_such_lines_keeps_its_label(tmp_path, opened):
    (tmp_path / "bare.txt").write_bytes(b"Subject: Order\n\nThank you.\n")
    (profile := Profile()).train("spam", tmp_path / "bare.txt")
    profile.train("ham", NOTES / "kettle.txt")
    opened(profile)
    assert labels(profile) == ({"kettle": "ham"}, 2)
