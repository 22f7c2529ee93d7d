import json
import random
from collections import Counter

import numpy as np
import pytest
import rjieba
from scipy.stats import binomtest
from sklearn.naive_bayes import MultinomialNB

from mailglass.cli import main
from mailglass.evaluation import EXPERIMENTS, Evaluator, Method
from mailglass.evaluation.trials import Trial, attempt
from mailglass.model.selection import built_in_stop_words
from tests import mail

TOPICS = {
    "finance": "银行 股票 基金 利率 投资者 证券 上市公司 贷款 汇率 债券",
    "sport": "比赛 冠军 球队 教练 运动员 联赛 进球 决赛 奥运会 球迷",
    "travel": "旅游 景区 游客 酒店 黄金周 旅行社 门票 航班 导游 度假",
}
FILLER = "的 我们 因为 2006 15 水 中华人民共和国 记者 今天 表示 internet".split()


def read(name, folder, **changes):
    return EXPERIMENTS[name]._replace(**changes).corpus(str(folder), pytest.fail)


@pytest.fixture
def fifty(tmp_path):
    """As in the book: 25 notes of each kind, and nine of the spam are copies."""
    for label in ("ham", "spam"):
        for number in range(25):
            chance = random.Random(f"{label}{number % 16 if label == 'spam' else number}")
            text = " ".join(f"{label}{chance.randrange(200)}x" for _ in range(12))
            mail.write(tmp_path / "email" / label / f"{number}.txt", text.encode())
    return tmp_path / "email"


def test_the_spam_experiment_learns_40_and_tests_10(fifty):
    corpus = read("spam", fifty)
    assert (len(corpus.keys), corpus.copies, corpus.kept_duplicates) == (50, 0, 9)
    splits = Evaluator(corpus, EXPERIMENTS["spam"].method).splits
    assert {(split.learned.sum(), split.tested.sum()) for split in splits} == {(40, 10)}
    without = read("spam", fifty, keep_duplicates=False)
    assert (len(without.keys), without.copies, without.kept_duplicates) == (41, 9, 0)


@pytest.mark.parametrize(
    ("options", "messages", "said"),
    [
        ("", 41, "left out: 9"),
        ("--keep-duplicates", 50, "kept, which flatters the result: 9"),
        ("--experiment spam --repeats 2", 50, "20% held out, 2 times"),
        ("--experiment spam --repeats 2 --no-keep-duplicates", 41, "left out: 9"),
    ],
)
def test_the_command_says_what_became_of_duplicates(fifty, capsys, options, messages, said):
    main(["evaluate", str(fifty), *options.split()])
    printed = capsys.readouterr().out
    assert printed.startswith(f"{messages} messages") and said in printed


@pytest.fixture
def news(tmp_path):
    chance = random.Random(3)
    for topic in TOPICS:
        for number in range(10 + len(topic)):
            kinds = [topic] * 2 + chance.choices(list(TOPICS), k=9)
            words = [chance.choice(TOPICS[kind].split()) for kind in kinds]
            text = "，".join(words + chance.choices(FILLER, k=9))
            mail.write(tmp_path / "news" / topic / f"{number}.txt", text.encode())
    return tmp_path / "news"


def test_the_chinese_news_preset_agrees_with_scikit_learn(news):
    corpus = read("chinese-news", news)
    paths = [path for path, *_ in corpus.headings(np.arange(len(corpus.keys)))]
    texts = []
    for path in paths:
        with open(path, encoding="utf-8") as file:
            texts.append(rjieba.cut(file.read(), True))
    compared = 0
    for split in Evaluator(corpus, Method("hold-out", repeats=8)).splits:
        counts = Counter(word for at in np.flatnonzero(split.learned) for word in texts[at])
        ranked = [
            (word, count)
            for word, count in counts.most_common()
            if 1 < len(word) < 5 and not word.isdigit() and word not in built_in_stop_words()
        ]
        cuts = [at for at in range(1, len(ranked)) if ranked[at - 1][1] != ranked[at][1]]  # no ties
        first, last = cuts[1], cuts[-2]
        features = np.array([[word in text for word, _ in ranked[first:last]] for text in texts])
        reference = MultinomialNB().fit(features[split.learned], corpus.codes[split.learned])
        settings = corpus.settings.changed(drop_commonest=first, keep_at_most=last - first)
        ours = attempt(Trial(corpus.rows, corpus.codes, corpus.labels, {}, split, settings))
        expected = reference.predict_proba(features[split.tested])
        assert ours.probability == pytest.approx(expected.max(axis=1))
        assert expected[np.arange(len(expected)), ours.best] == pytest.approx(expected.max(axis=1))
        compared += len(expected)
    assert compared > 60


def test_a_sweep_has_wilsons_interval_for_the_distinct_messages(news, capsys):
    options = "--experiment chinese-news --method k-fold --repeats 1 --json"
    main(["evaluate", str(news), *options.split(), "--sweep", "drop_commonest=0,5"])
    record = json.loads(capsys.readouterr().out)
    for point in record["sweep"]:
        right = round(point["accuracy"] * record["messages"])
        expected = binomtest(right, record["messages"]).proportion_ci(method="wilson")
        assert point["interval"] == pytest.approx(expected, abs=1e-4)
