"""The process in which the benchmark runs a window. It imports little, since starts are timed.

list ARGUMENTS         prints the time at which Mailglass has painted rows
tour SIZE ARGUMENTS    prints the figures of scale_tour
"""

import os
import sys
import time


def after_paint(widget, then, ready=lambda: True):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class Watcher(QObject):
        def eventFilter(self, _, event):
            if event.type() == QEvent.Type.Paint and ready():
                widget.removeEventFilter(self)
                QTimer.singleShot(0, then)
            return False

    widget.installEventFilter(Watcher(widget))


def report_and_close(window):
    print(time.time(), flush=True)
    window.close()


def mailglass(arguments, drive):
    """Runs `mailglass-gui`, and hands its window to `drive` as the event loop starts."""
    from mailglass_gui.app import launch

    def start_qt(start=launch.start_qt):
        from PySide6.QtCore import QTimer

        application = start()
        windows = application.topLevelWidgets
        QTimer.singleShot(
            0, lambda: drive(next(w for w in windows() if hasattr(w, "session_view")))
        )
        return application

    launch.start_qt, sys.argv[1:] = start_qt, arguments
    return launch.main()


def first_rows(window):
    table = window.session_view.mail.table
    after_paint(table.viewport(), lambda: report_and_close(window), lambda: table.messages.count)


def tour(window, size):
    sys.path.append(os.path.dirname(__file__))
    from scale_tour import Tour

    Tour(window, size)


if __name__ == "__main__":
    mode, *rest = sys.argv[1:]
    if mode == "tour":
        sys.exit(mailglass(rest[1:], lambda window: tour(window, int(rest[0]))))
    sys.exit(mailglass(rest, first_rows))
