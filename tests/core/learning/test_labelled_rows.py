import random
import shutil
from pathlib import Path

import numpy as np
import pytest

from mailglass import Profile
from mailglass.reading import content_key
from mailglass.session.forgetting import forget
from tests import mail


def rows_of(profile):
    return profile.learner.labelled_mail()[1].to_arrays()


def assert_rows_follow_from_the_store(profile):
    in_memory, cached = rows_of(profile), rows_of(Profile(profile.directory))
    shutil.rmtree(Path(profile.directory, "cache"))
    counted = rows_of(Profile(profile.directory))
    np.testing.assert_equal(in_memory, counted)
    np.testing.assert_equal(cached, counted)


@pytest.mark.parametrize("seed", range(4))
def test_rows_are_the_same_from_memory_the_cache_and_the_store(tmp_path, seed):
    chance = random.Random(seed)
    paths = sorted(mail.mailbox(tmp_path / "mail").rglob("*.eml"))
    profiles = [Profile(), Profile()]
    for _ in range(10):
        profile = chance.choice(profiles)
        if chance.random() < 0.3:
            profile.teacher.undo()
            profile.learn()
        else:
            profile.train(chance.choice(["spam", "ham"]), chance.choices(paths, k=6))
    profile.train("spam", paths[0])
    assert_rows_follow_from_the_store(profile)


@pytest.mark.parametrize("at_once", [True, False])
def test_of_two_copies_that_read_differently_the_stored_one_counts(tmp_path, at_once):
    copies = [mail.message(subject, "Come along") for subject in ("for get", "forget")]
    assert content_key(copies[0]) == content_key(copies[1])
    first, second = (mail.write(tmp_path / f"{n}.eml", raw) for n, raw in enumerate(copies))
    profile = Profile()
    for label, paths in (
        [("ham", [first, second])] if at_once else [("ham", first), ("spam", second)]
    ):
        profile.train(label, paths)
    assert_rows_follow_from_the_store(profile)


def test_rows_of_another_store_are_not_trusted(tmp_path):
    profile, other = Profile(), Profile(tmp_path / "other")
    for each, subject in ((profile, "for get"), (other, "forget")):
        each.train("ham", mail.write(tmp_path / "one.eml", mail.message(subject, "Come along")))
    shutil.copy(other.store.path, profile.store.path)
    np.testing.assert_equal(rows_of(Profile()), rows_of(other))


def test_what_another_process_has_forgotten_is_not_saved_again(tmp_path):
    paths = mail.fill(tmp_path / "mail", "ham", range(3))
    profile = Profile()
    profile.train("ham", paths)
    profile.teacher.label({(key := content_key(paths[0].read_bytes())): "spam"})
    profile.teacher.label({content_key(paths[1].read_bytes()): None})
    profile.learner.fitted()
    forget(Profile(), [key])
    profile.learner.save()
    cached = [path.read_bytes() for path in Path(profile.directory, "cache").iterdir()]
    assert not any(np.int64(key).tobytes() in data for data in cached)
