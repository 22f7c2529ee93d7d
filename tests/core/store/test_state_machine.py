"""Whatever was done on the way, a session equals a profile that was taught only the outcome."""

import random

import pytest

from mailglass import Profile
from mailglass.model import Override, Settings
from mailglass.session.listing import Query
from mailglass.session.maintenance import Maintenance
from mailglass.util.phrases import phrase
from tests.core.store.profiles import reopened, rescan, scores, session_on
from tests.mail import WORDS, typical, write

MAIL = {f"{label}{n}": typical(label, n) for label in WORDS for n in range(10)}


class Machine:
    """`states[at]` is what should be taught: (kind, name) to value."""

    def __init__(self, folder, seed):
        self.chance, self.folder = random.Random(seed), folder
        self.paths = {name: write(folder / "mail/a" / f"{name}.eml", MAIL[name]) for name in MAIL}
        self.session = session_on(Profile(folder / "profile"), folder / "mail")
        self.states, self.at = [{}], 0

    def did(self, changes):
        merged = self.states[self.at] | changes
        state = {what: value for what, value in merged.items() if value is not None}
        if state != self.states[self.at]:
            self.states[self.at + 1 :] = [state]
            self.at += 1

    def ids_of(self, names):
        copies = self.session.places(self.session.snapshot.catalogue.ids)
        return [c.id for c in copies for name in names if c.place.path.endswith(f"{name}.eml")]

    def label(self):
        names = self.chance.sample(sorted(self.paths), self.chance.randint(1, 9))
        label = self.chance.choice(["spam", "spam", "ham", "ham", "news", None])
        self.session.label(self.ids_of(names), label)
        self.did({("label", name): label for name in names})

    def train_beside(self):
        name, label = self.chance.choice(sorted(self.paths)), self.chance.choice(list(WORDS))
        Profile(self.session.profile.directory).train(label, self.paths[name])
        self.did({("label", name): label})

    def undo(self):
        self.session.undo()
        self.at = max(self.at - 1, 0)

    def redo(self):
        self.session.redo()
        self.at = min(self.at + 1, len(self.states) - 1)

    def override(self):
        word = self.chance.choice(["prize", "budget", "会议"])
        override = self.chance.choice([None, Override(None), Override("spam", 3.0)])
        self.session.teach(phrase("Word"), overrides={word: override})
        self.did({("override", word): override})

    def choose_settings(self):
        smoothing = self.chance.choice([None, 0.7, 2.0])
        chosen = Settings(smoothing=smoothing) if smoothing else Settings()
        self.session.teach(phrase("Settings"), settings=chosen)
        self.did({("settings", ""): smoothing and chosen})

    def move_file(self):
        name = self.chance.choice(sorted(self.paths))
        self.paths[name].unlink()
        folder = self.folder / "mail" / self.chance.choice("abc")
        self.paths[name] = write(folder / f"{name}.eml", MAIL[name])
        rescan(self.session)

    def delete_file(self):
        if len(self.paths) > 20:
            self.paths.pop(self.chance.choice(sorted(self.paths))).unlink()
            rescan(self.session)

    def forget(self):
        if len(self.paths) > 20:
            del self.paths[name := self.chance.choice(sorted(self.paths))]
            Maintenance(self.session).forget(self.ids_of([name]))
            states, at = [{}], 0
            for place, state in enumerate(self.states):  # a step about it alone is gone
                state.pop(("label", name), None)
                states += [state] if state != states[-1] else []
                at = len(states) - 1 if place == self.at else at
            self.states, self.at = states, at

    def retrain(self):
        self.session.retrain()

    def restart(self):
        self.session.shutdown()
        self.session = session_on(reopened(self.session.profile)[0])

    def afresh(self, folder):
        profile, state = Profile(folder / "profile"), self.states[self.at]
        for label in WORDS:
            names = [name for (kind, name), value in state.items() if value == label]
            profile.train(label, [write(folder / name, MAIL[name]) for name in names])
        overrides = {word: o for (kind, word), o in state.items() if kind == "override"}
        settings = state.get(("settings", ""))
        profile.teacher.teach(phrase("Rest"), overrides=overrides, settings=settings)
        return profile

    def check(self, folder):
        self.session.retrain()
        fresh, listing = self.afresh(folder), self.session.snapshot.select(Query())
        assert len(listing) == len(self.paths)
        for name, path in self.paths.items():
            (id_,), (expected,) = self.ids_of([name]), fresh.classify(path)
            row = listing.row(listing.positions_of([id_])[0])
            assert row.label == self.states[self.at].get(("label", name))
            assert (row.verdict, row.probability) == (
                expected.verdict,
                pytest.approx(expected.probability),
            )
        mail = self.folder / "mail"
        assert scores(self.session.profile, mail) == scores(fresh, mail)


ACTIONS = {
    Machine.label: 10,
    Machine.train_beside: 2,
    Machine.undo: 5,
    Machine.redo: 3,
    Machine.override: 3,
    Machine.choose_settings: 1,
    Machine.move_file: 3,
    Machine.delete_file: 1,
    Machine.forget: 1,
    Machine.retrain: 4,
    Machine.restart: 1,
}


@pytest.mark.parametrize("seed", range(3))
def test_any_history_gives_the_model_of_its_outcome(tmp_path, seed):
    machine = Machine(tmp_path, seed)
    try:
        for stage in range(3):
            for action in machine.chance.choices(list(ACTIONS), ACTIONS.values(), k=25):
                action(machine)
            machine.check(tmp_path / f"fresh{stage}")
    finally:
        machine.session.shutdown()
