import random

import pytest

from mailglass.evaluation import corpus_of_folder
from tests import mail


@pytest.fixture
def corpus_in():
    def read(folder, problems=None):
        noted = [] if problems is None else problems
        return corpus_of_folder(str(folder), lambda path, reason: noted.append(str(reason)))

    return read


@pytest.fixture
def noisy(tmp_path, corpus_in):
    """Makes a corpus whose labels can mostly, but not always, be told apart."""

    def make(labels, each=25):
        chance = random.Random(1)
        for label in labels:
            for number in range(each):
                kinds = [label] * 3 + chance.choices(labels, k=9)
                body = " ".join(f"{kind}{chance.randrange(25)}x" for kind in kinds)
                raw = mail.message("note", body, day=1 + number % 28)
                mail.write(tmp_path / "noisy" / label / f"{number}.eml", raw)
        return corpus_in(tmp_path / "noisy")

    return make
