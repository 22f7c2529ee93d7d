"""What one model looked up about some rows gives the next model the same verdicts as a new look."""

import numpy as np

from mailglass.model import Override, Settings, fit
from tests.core.model.toy_mail import TWO, rows_of, topical


def mail(count, seed):
    texts, codes = topical(count, seed=seed)
    rare = np.random.default_rng(seed).integers(20_000, size=(count, 30))
    words = [" ".join(f"r{number}x" for number in numbers) for numbers in rare]
    return rows_of([" ".join(pair) for pair in zip(texts, words, strict=True)]), codes


def test_lookups_follow_any_change_of_labels_settings_or_rows():
    (labelled, codes), (rows, _), (others, _) = mail(900, 0), mail(400, 1), mail(400, 2)
    steps = [
        (range(0), {}),
        (range(300), {}),
        (range(301), {}),
        (range(5, 310), {}),
        (range(5, 310), {"overrides": {"r1x": Override("spam", 3), "aw1": Override(None)}}),
        (range(5, 310), {"settings": Settings(counting="bag")}),
        (range(5, 310), {"settings": Settings(counting="tfidf")}),
        (range(20, 310), {"settings": Settings(counting="tfidf")}),
        (range(900), {}),
        (range(20), {}),
    ]
    lookups = None
    for which, options in steps:
        model = fit(labelled.take(which), codes[which], TWO if which else (), **options)
        lookups = model.look_up(rows, lookups)
        assert all(map(np.array_equal, model.predict(rows, lookups), model.predict(rows)))
    reused = model.predict(others, model.look_up(others, lookups))
    assert all(map(np.array_equal, reused, model.predict(others)))
