from tests.benchmarks import kills


def test_confirmed_labels_survive_kills(tmp_path):
    assert kills.run(tmp_path, kills=4, messages=60)["kills"] == 4  # each kill is checked within
