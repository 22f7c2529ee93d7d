"""The `mailglass-gui` command. It imports late, in the order that starts the window soonest."""

import argparse
import gc
import os
import sys
from typing import TYPE_CHECKING, NoReturn

from mailglass import __version__
from mailglass.triage.head_start import worker_for
from mailglass.tuning import pool_threads_memory, reuse_freed_memory

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def main() -> int:
    arguments = _parser().parse_args()
    if arguments.version:
        print("mailglass-gui", __version__)
        return 0
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin at start
    gc.disable()  # a start makes many objects and no garbage
    pool_threads_memory()
    reuse_freed_memory()
    worker = worker_for(arguments.paths)
    import mailglass.triage.session  # noqa: F401  # PySide6 inspects every module imported after it

    application = start_qt()

    from mailglass_gui.application import run

    return run(application, arguments.profile, arguments.paths, worker)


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
    from mailglass_gui.system_check import explain_failed_start

    print(explain_failed_start(qt_said), file=sys.stderr, flush=True)
    os._exit(1)  # returning from a fatal message, even by an exception, makes Qt abort
