import os
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice

import psutil
import pytest

from mailglass import MailglassError
from mailglass.concurrency import pool
from mailglass.concurrency.pool import imap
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
    assert list(imap(str, range(count))) == expected
    assert list(imap(str, range(count), worker)) == expected


def test_a_failure_reaches_the_caller(worker):
    with pytest.raises(ValueError, match="four"):
        list(imap(int, ["1", "2", "3", "four", "5"], worker))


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
    monkeypatch.setattr(pool, "cores", lambda: cores)
    for resident in (None, worker):
        assert list(imap(float, range(count), resident, read=str)) == list(range(count))


@pytest.mark.parametrize("with_worker", [False, True])
def test_results_that_are_given_up_leave_no_process(worker, monkeypatch, with_worker):
    monkeypatch.setattr(pool, "cores", lambda: 2)
    worker.warm_up()
    before = set(psutil.Process().children())
    results = imap(float, range(1000), worker if with_worker else None, read=str)
    assert list(islice(results, 20)) == list(range(20))
    del results
    assert not psutil.wait_procs(set(psutil.Process().children()) - before, timeout=30)[1]


def test_reading_needs_no_numpy(worker, tmp_path):
    batch = list(pieces_under([str(mail.mailbox(tmp_path))], pytest.fail))
    assert len(worker.call(partial(parse, keyed=True), batch).keys) == 26
    assert len(worker.call(partial(entries_in, ""), batch).filing) == 26
    assert not worker.call(eval, "'numpy' in __import__('sys').modules")


def test_threads_keep_the_order_and_pass_on_a_failure():
    assert in_threads(lambda n: in_threads(abs, [-n, 0]), [0, 1, 2]) == [[0, 0], [1, 0], [2, 0]]
    assert in_threads(str, range(500)) == list(map(str, range(500)))
    with pytest.raises(ValueError, match="four"):
        in_threads(int, ["1", "2", "3", "four", "5"])


def test_a_worker_imports_from_the_parents_path(worker, tmp_path, monkeypatch):
    (tmp_path / "only_here.py").write_text("def double(number): return 2 * number")
    monkeypatch.syspath_prepend(tmp_path)
    assert worker.call(__import__("only_here").double, 4) == 8


def test_a_script_without_a_main_guard_can_bring_mailglass_on_its_own_path(tmp_path):
    bare = tmp_path / "bare"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", bare], check=True)
    script = tmp_path / "script.py"
    script.write_text(
        f"import sys; sys.path += {sys.path!r}\n"
        "from mailglass.concurrency.workers import Worker\n"
        "print(Worker().call(abs, -3))"
    )
    python = bare / ("Scripts" if os.name == "nt" else "bin") / "python"
    assert subprocess.check_output([python, script], text=True).split() == ["3"]


def test_an_exception_keeps_the_workers_traceback(worker):
    with pytest.raises(ValueError, match="four") as raised:
        worker.call(exec, "def deep_inside(): int('four')\ndeep_inside()")
    assert "in deep_inside" in "".join(traceback.format_exception(raised.value))


def test_what_cannot_be_pickled_is_an_error_and_no_death(worker):
    pid = worker.call(eval, "__import__('os').getpid()")
    with pytest.raises(TypeError, match="pickle"):
        worker.call(memoryview, b"")
    with pytest.raises(RuntimeError, match="Local"):
        worker.call(exec, "class Local(Exception): pass\nraise Local")
    assert worker.call(eval, "__import__('os').getpid()") == pid


def test_a_worker_that_died_while_idle_is_replaced_unnoticed(worker):
    for _ in range(3):
        psutil.Process(worker.call(eval, "__import__('os').getpid()")).kill()
        assert worker.call(abs, -3) == 3


def test_a_worker_ends_when_its_parent_is_killed():
    script = (
        "from mailglass.concurrency.workers import Worker\n"
        "worker = Worker(); worker.warm_up(); print(flush=True); input()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        parent.stdout.readline()
        assert psutil.Process(parent.pid).children()
        parent.kill()
        assert parent.communicate(timeout=30)[1] == b""  # the worker shares this pipe
