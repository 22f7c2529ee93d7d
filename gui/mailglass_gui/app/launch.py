"""The `mailglass-gui` command. It imports Qt late, to explain a system that cannot run it."""

import argparse
import os
import signal
import sys
from typing import TYPE_CHECKING, NoReturn

from mailglass import __version__
from mailglass_gui.app.system_check import explain_failed_start

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # an exception within Qt's start could crash it
    arguments = _parser().parse_args()
    if arguments.version:
        print("mailglass-gui", __version__)
        return 0
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin at start
    application = start_qt()

    from mailglass_gui.app.application import run

    return run(application, arguments.profile, arguments.paths, arguments.background)


def tell(news: object) -> None:
    print(f"mailglass-gui: {news}", file=sys.stderr, flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mailglass-gui", description="Open the Mailglass window.")
    parser.add_argument("paths", nargs="*", metavar="PATH", help="a folder, mailbox or message")
    parser.add_argument("--profile", metavar="DIR", help="where labels and settings are kept")
    parser.add_argument("--background", action="store_true", help="start in the tray")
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
    print(explain_failed_start(qt_said), file=sys.stderr, flush=True)
    os._exit(1)  # returning from a fatal message, even by an exception, makes Qt abort
