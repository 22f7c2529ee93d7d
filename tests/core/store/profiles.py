"""What the durability tests share."""

from pathlib import Path

from mailglass import Profile
from mailglass.model import Override, Settings
from mailglass.session.session import Session
from mailglass.store.training_state import Category, read_training_state
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress
from tests.cli import mailglass
from tests.mail import mailbox


def trained(tmp_path, name="profile"):
    mail, profile = mailbox(tmp_path / "mail"), Profile(tmp_path / name)
    for label in ("spam", "ham"):
        profile.train(label, mail / label)
    return profile


def teach_the_rest(profile):
    profile.teacher.teach(
        phrase("Taught"),
        rules={"boss@example.org": "ham", "news.example": "新闻"},
        overrides={"lunch": Override("spam", 2.5), "prize": Override(None)},
        settings=Settings().changed(smoothing=0.3, own_stop_words=["budget"]),
        categories=[Category("新闻", "N", "green")],
    )


def training(profile):
    """Everything that was taught, as plain values."""
    with profile.store.reading() as db:
        now = read_training_state(db)
    labels = {key: now.labels[code] for key, code in zip(now.keys.tolist(), now.codes, strict=True)}
    return labels, now.rules, now.overrides, now.settings, now.categories


def labels_of(profile):
    return training(profile)[0]


def scores(profile, folder):
    return [(result.verdict, result.score) for result in profile.classify(folder)]


def reopened(profile):
    """With what opening it had to say."""
    notices = []
    return Profile(profile.directory, lambda notice: notices.append(str(notice))), notices


def session_on(profile, *folders):
    session = Session(profile)
    session.load()
    for folder in folders:
        session.open(str(folder))
    rescan(session)
    return session


def rescan(session):
    for root in session.snapshot.roots:
        session.scan(root, Progress())


def files_of(profile):
    return {
        path: path.read_bytes() for path in Path(profile.directory).rglob("*") if path.is_file()
    }


def command(profile, *arguments, **options):
    directory = getattr(profile, "directory", profile)
    return mailglass("--profile", directory, *arguments, **options)
