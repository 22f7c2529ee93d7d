import threading

from PySide6.QtCore import QObject

from mailglass_gui.shell.jobs import SerialExecutor


def test_an_idle_executor_has_no_thread_and_works_again(qtbot):
    parent, threads = QObject(), []
    executor = SerialExecutor(parent, threads.append)
    for _ in range(2):
        executor.submit(threading.current_thread, threads.append)
        qtbot.waitUntil(lambda: not executor.busy and not threads[-1].is_alive())
    assert len(set(threads)) == 2


def test_work_waits_for_dropped_work_that_is_still_under_way(qtbot):
    parent, began, go_on, order = QObject(), threading.Event(), threading.Event(), []
    executor = SerialExecutor(parent, order.append)
    executor.submit(lambda: (began.set(), go_on.wait(), order.append("dropped")))
    executor.submit(lambda: order.append("called off"))
    began.wait()
    executor.drop()
    qtbot.wait(20)
    executor.submit(lambda: order.append("next"))
    qtbot.wait(20)
    go_on.set()
    assert executor.close() == []
    assert order == ["dropped", "next"]


def test_an_executor_can_keep_its_thread(qtbot):
    parent, threads = QObject(), []
    executor = SerialExecutor(parent, threads.append)
    executor.keeps_thread = True
    for _ in range(2):
        executor.submit(threading.current_thread, threads.append)
        qtbot.waitUntil(lambda: not executor.busy)
    executor.close()
    assert threads[0] is threads[1]
