"""Kill a process that labels, trains, imports and retrains, and check that no label is lost.

python -m tests.benchmarks.kills [KILLS]
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from mailglass import Profile, cli
from mailglass.model import fit
from mailglass.portability import export_to
from mailglass.reading import content_key
from mailglass.store import backups
from mailglass.store.integrity import is_intact
from mailglass.util.progress import Progress
from tests.core.store.profiles import labels_of, reopened, session_on
from tests.mail import fill

LABELS = ("spam", "ham", "news")
KILLS_A_PROFILE = 10  # a young profile still writes new mail, not only labels
MAX_DELAY_SECONDS = 0.3


def prepare(folder, messages):
    """Some mail, and for each label an export that gives it to a third of that mail."""
    for at, label in enumerate(LABELS):
        paths = fill(folder / "mail", label, range(messages // 3))
        profile = Profile(folder / f"source-{label}")
        profile.train(LABELS[at - 1], paths)
        export_to(str(folder / f"{label}.jsonl"), profile.store, Progress())


def victim(folder, directory, seed):
    """Before each step it prints what the step will do. The next line confirms that it did."""
    chance, paths = random.Random(seed), sorted((folder / "mail").iterdir())
    session = session_on(Profile(directory), folder / "mail")
    catalogue = session.snapshot.catalogue
    imports = {label: labels_of(Profile(folder / f"source-{label}")) for label in LABELS}

    def begin(kind, labels):
        print(json.dumps([kind, list(labels.items())]), flush=True)

    def run(*arguments):
        assert cli.main(["--profile", directory, *map(str, arguments)]) == 0

    while True:
        label, count = chance.choice(LABELS), chance.choice([1, 1, 5, 25])
        match chance.choice(["labelling"] * 4 + ["retraining"] * 4 + ["train", "import"]):
            case "labelling":
                chosen = chance.sample(range(len(catalogue)), count)
                begin("labelling", dict.fromkeys(catalogue.keys[chosen].tolist(), label))
                session.label(catalogue.ids[chosen], label)
            case "retraining":
                begin("retraining", {})
                session.retrain()
                session.profile.learn()
            case "train":
                chosen = chance.sample(paths, count)
                begin("train", {content_key(path.read_bytes()): label for path in chosen})
                run("train", "--label", label, *chosen)
            case "import":
                begin("import", imports[label])
                run("import", folder / f"{label}.jsonl")


def kill_once(folder, directory, chance):
    """The steps that were confirmed, and the one that was under way."""
    words = [sys.executable, "-m", __spec__.name, folder, directory, str(chance.random())]
    log = folder / "steps"  # a pipe would fill, and the victim would be killed while it waits
    with (
        log.open("wb") as out,
        (folder / "errors").open("wb") as errors,
        subprocess.Popen(
            words, stdout=out, stderr=errors, cwd=Path(__file__).parents[2]
        ) as process,
    ):
        steps = chance.randint(1, 10)  # so that a slow machine confirms some too
        while log.read_bytes().count(b"\n") < steps and process.poll() is None:
            time.sleep(0.005)
        time.sleep(chance.uniform(0, MAX_DELAY_SECONDS))
        assert process.poll() is None, (folder / "errors").read_text()
        process.kill()
    *confirmed, pending = map(json.loads, log.read_bytes().split(b"\n")[:-1])
    return confirmed, pending


def check(profile, expected, pending):
    """Returns the labels, in which the interrupted step is whole or absent."""
    profile, notices = reopened(profile)
    labels = labels_of(profile)
    assert labels in (expected, expected | dict(pending)), "a label was lost"
    assert not notices and is_intact(profile.store.path)
    assert all(is_intact(backup.path) for backup in backups.listed(profile.directory))
    model = profile.model
    training, rows = profile.learner.labelled_mail()
    fresh = fit(rows, training.codes, training.labels)
    assert model.predict(rows).score.tolist() == fresh.predict(rows).score.tolist()
    return labels


def run(folder, kills, messages):
    """Counts the kills by what they interrupted, and the steps that were confirmed."""
    chance, tally = random.Random(9), Counter()
    prepare(folder, messages)
    for kill in range(kills):
        if kill % KILLS_A_PROFILE == 0:
            profile, labels = Profile(folder / f"profile-{kill}"), {}
        confirmed, (kind, pending) = kill_once(folder, profile.directory, chance)
        for _, changes in confirmed:
            labels.update(changes)
        tally["with a transaction open"] += Path(f"{profile.store.path}-journal").exists()
        labels = check(profile, labels, pending)
        tally.update({"kills": 1, f"during {kind}": 1})
        tally["confirmed steps"] += sum(bool(changes) for _, changes in confirmed)
    return tally


if __name__ == "__main__":
    if len(sys.argv) == 4:
        victim(Path(sys.argv[1]), *sys.argv[2:])
    with tempfile.TemporaryDirectory() as scratch:
        counts = run(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200, messages=600)
    print("No label was lost.", *(f"{name}: {n}" for name, n in sorted(counts.items())), sep="\n")
