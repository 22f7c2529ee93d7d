"""The `mailglass-gui` command. It imports late, in the order that starts the window soonest."""

import argparse
import builtins
import gc
import os
import signal
import sys
from typing import TYPE_CHECKING, NoReturn

from mailglass import MailglassError, __version__
from mailglass.concurrency.tuning import pool_threads_memory, reuse_freed_memory, take_short_turns
from mailglass.concurrency.workers import Worker
from mailglass.session.head_start import worker_for

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from mailglass.session import Session


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # an exception within Qt's start could crash it
    arguments = _parser().parse_args()
    if arguments.version:
        print("mailglass-gui", __version__)
        return 0
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin at start
    gc.disable()  # a start makes many objects and no garbage
    pool_threads_memory()
    reuse_freed_memory()
    worker = worker_for(arguments.paths)
    session = _open_session(arguments.profile, arguments.paths, worker)
    application = start_qt()

    from mailglass_gui.app.application import run

    return run(application, session, arguments.paths)


def _open_session(
    directory: str | None, paths: list[str], worker: Worker
) -> "Session | MailglassError":
    """It loads on another core while Qt starts."""
    from mailglass.session import Profile, Session

    try:
        session = Session(Profile(directory, tell), worker=worker)
    except MailglassError as error:
        return error
    take_short_turns()
    session.begin_loading(paths)
    return session


def tell(news: object) -> None:
    print(f"mailglass-gui: {news}", file=sys.stderr, flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mailglass-gui", description="Open the Mailglass window.")
    parser.add_argument("paths", nargs="*", metavar="PATH", help="a folder, mailbox or message")
    parser.add_argument("--profile", metavar="DIR", help="where labels and settings are kept")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    return parser


def start_qt() -> "QApplication":
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        _give_up(str(error))

    # PySide6 would read the source of every later import, to look for a feature that we never use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    said: list[str] = []

    def listen(kind: QtMsgType, _context: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            _give_up(said[0] if said else text)
        said.append(text)

    qInstallMessageHandler(listen)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    return application


def _give_up(qt_said: str) -> NoReturn:
    from mailglass_gui.app.system_check import explain_failed_start

    print(explain_failed_start(qt_said), file=sys.stderr, flush=True)
    os._exit(1)  # returning from a fatal message, even by an exception, makes Qt abort
