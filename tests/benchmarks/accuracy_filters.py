"""The filters that the accuracy benchmark compares. Each gives scores and verdicts for a batch."""

import subprocess
import tempfile
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import ComplementNB

from mailglass.model import UNSURE, Settings, fit
from mailglass.reading import read_message
from mailglass.reading.evidence import BODY, FIELDS
from mailglass.tokens import evidence_of, occurrences, tokenize

HAM, SPAM = 0, 1


class Corpus:
    def __init__(self, mail):
        names, self.paths = zip(*mail, strict=True)
        self.labels = tuple(sorted(set(names)))
        self.codes = np.array([self.labels.index(name) for name in names])
        self.messages = [read_message(path.read_bytes(), for_display=False) for path in self.paths]
        self.rows = rows_of(self.messages)

    def __len__(self):
        return len(self.codes)

    def model(self, learned, settings=None):
        present, codes = np.unique(self.codes[learned], return_inverse=True)
        labels = tuple(self.labels[code] for code in present)
        return fit(self.rows.take(learned), codes, labels, settings or Settings())


def rows_of(messages):
    return tokenize([evidence_of(message) for message in messages])


class Calls(NamedTuple):
    score: np.ndarray  # higher is more like spam
    best: np.ndarray
    verdict: np.ndarray
    probability: np.ndarray  # of `best`


def mailglass(corpus, splits, settings=None):
    for learned, tested in splits:
        verdicts = corpus.model(learned, settings).predict(corpus.rows.take(tested))
        yield Calls(verdicts.score, verdicts.best, verdicts.verdict, verdicts.probability)


def _words(message):
    text = f"{message.sender}\n{message.subject}\n{message.text}"
    evidence = tuple(text if field == BODY else "" for field in range(len(FIELDS)))
    return [found.word for found in occurrences(evidence)]


def scikit_learn(corpus, splits):
    """Complement Naive Bayes on TF-IDF, given Mailglass's decoding and Chinese segmentation."""
    texts = [_words(message) for message in corpus.messages]
    for learned, tested in splits:
        tfidf = TfidfVectorizer(analyzer=list, sublinear_tf=True)
        values = tfidf.fit_transform(texts[at] for at in learned)
        model = ComplementNB(alpha=0.1).fit(values, corpus.codes[learned])
        logs = model.predict_log_proba(tfidf.transform(texts[at] for at in tested))
        best = logs.argmax(axis=1)
        yield Calls(logs[:, -1] - logs[:, 0], best, best, np.exp(logs.max(axis=1)))


def bogofilter(corpus, splits):
    """With its default cut-offs. Each split must learn all that the one before it did."""

    def run(flag, positions):
        paths = "".join(f"{corpus.paths[at]}\n" for at in positions)
        command = ["bogofilter", "-C", "-d", folder, "-b", flag]
        done = subprocess.run(command, input=paths, capture_output=True, text=True)
        if done.returncode > 2:  # 0 to 2 are verdicts
            raise RuntimeError(done.stderr)
        return done.stdout.splitlines()

    known = []
    with tempfile.TemporaryDirectory() as folder:
        for learned, tested in splits:
            new, known = np.setdiff1d(learned, known), learned
            for flag, code in (("-n", HAM), ("-s", SPAM)):
                if (corpus.codes[new] == code).any():
                    run(flag, new[corpus.codes[new] == code])
            found = dict(line.rsplit(None, 1) for line in run("-TT", tested))
            score = np.array([float(found.get(str(corpus.paths[at]), 0.5)) for at in tested])
            verdict = np.select([score >= 0.99, score < 0.45], [SPAM, HAM], UNSURE)
            yield Calls(score, (score > 0.5).astype(int), verdict, np.maximum(score, 1 - score))


def concatenate(calls):
    return Calls(*map(np.concatenate, zip(*calls, strict=True)))
