import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice

import psutil
import pytest

from mailglass import MailglassError
from mailglass.concurrency import parallel
from mailglass.concurrency.parallel import in_parallel, in_two_steps
from mailglass.concurrency.threads import in_threads
from mailglass.concurrency.workers import Worker
from mailglass.index.entries import entries_in
from mailglass.pipeline.intake import parse, pieces_under
from tests import mail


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


def test_threads_that_share_a_worker_each_get_their_own_answer(worker):
    texts = [str(number) * 400_000 for number in range(24)]  # more than a pipe holds
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(partial(worker.call, str.strip), texts)) == texts


def test_a_death_leaves_no_caller_waiting(worker):
    with ThreadPoolExecutor(3) as threads:
        calls = [threads.submit(worker.call, os._exit, 1) for _ in range(6)]
    assert all(isinstance(call.exception(), MailglassError) for call in calls)
    assert worker.call(abs, -3) == 3


@pytest.mark.parametrize("cores", [1, 2, 4])
@pytest.mark.parametrize("count", [0, 2, 30])
def test_two_steps_give_the_same_on_any_machine(worker, monkeypatch, cores, count):
    monkeypatch.setattr(parallel, "cores", lambda: cores)
    for standby in (None, worker):
        assert list(in_two_steps(str, float, range(count), standby)) == list(range(count))


@pytest.mark.parametrize("with_standby", [False, True])
def test_results_that_are_given_up_leave_no_process(worker, monkeypatch, with_standby):
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    worker.warm_up()
    before = set(psutil.Process().children())
    results = in_two_steps(str, float, range(1000), worker if with_standby else None)
    assert list(islice(results, 20)) == list(range(20))
    del results
    assert not psutil.wait_procs(set(psutil.Process().children()) - before, timeout=30)[1]


def test_reading_needs_no_numpy(worker, tmp_path):
    batch = list(pieces_under([str(mail.mailbox(tmp_path))], pytest.fail))
    assert len(worker.call(partial(parse, keyed=True), batch).keys) == 26
    assert len(worker.call(partial(entries_in, ""), batch).filing) == 26
    assert not worker.call(eval, "'numpy' in __import__('sys').modules")


def test_threads_keep_the_order_and_pass_on_a_failure():
    assert in_threads(str, range(500)) == list(map(str, range(500)))
    with pytest.raises(ValueError, match="four"):
        in_threads(int, ["1", "2", "3", "four", "5"])
