import os

import pytest

from mailglass import MailglassError
from mailglass.parallel import in_parallel
from mailglass.workers import Worker


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


@pytest.mark.parametrize("count", [0, 2, 50])
def test_results_keep_their_order(worker, count):
    expected = list(map(str, range(count)))
    assert list(in_parallel(str, range(count))) == expected
    assert list(in_parallel(str, range(count), worker)) == expected


def test_a_failure_reaches_the_caller(worker):
    with pytest.raises(ValueError, match="four"):
        list(in_parallel(int, ["1", "2", "3", "four", "5"], worker))


def test_a_process_that_dies_is_reported_and_replaced(worker):
    with pytest.raises(MailglassError, match="has stopped"):
        worker.call(os._exit, 1)
    assert worker.call(abs, -3) == 3
