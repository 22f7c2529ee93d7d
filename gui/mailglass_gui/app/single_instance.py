"""One window for each profile: a second start hands its paths to the first."""

import ctypes
import hashlib
import json
import os
import sys
import time
from contextlib import suppress

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_LOCK = "window.lock"
_PATIENCE_SECONDS = 10  # for a window that is still starting, or just quitting
_WAIT_MS, _READ_MS = 100, 1000
_ANY_PROCESS = -1


class SingleInstance(QObject):
    wanted = Signal(object)  # the paths of another start

    def __init__(self, directory: str) -> None:
        super().__init__()
        self._lock = QLockFile(os.path.join(directory, _LOCK))
        self._lock.setStaleLockTime(0)  # it is stale only once its process has gone
        digest = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(directory))))
        private = os.environ.get("XDG_RUNTIME_DIR", "") if sys.platform == "linux" else ""
        self._name = os.path.join(private, f"mailglass-{digest.hexdigest()[:16]}")
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, paths: list[str] | None) -> bool:
        """Return False if a running window has taken over. None leaves that window hidden."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            is_held = self._lock.error() == QLockFile.LockError.LockFailedError
            if not is_held or time.monotonic() > deadline:
                return True  # a read-only profile, or a window that does not answer
            if self._hand_over(paths):
                return False
            time.sleep(_WAIT_MS / 1000)
        QLocalServer.removeServer(self._name)
        self._server.listen(self._name)
        return True

    def stop_listening(self) -> None:
        """Have another start wait for `release`, and then open its own window."""
        self._server.close()

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _hand_over(self, paths: list[str] | None) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_WAIT_MS):
            return False
        if paths is not None:
            if sys.platform == "win32":  # or the window could only flash in the taskbar
                ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
            socket.write(json.dumps(list(map(os.path.abspath, paths))).encode() + b"\n")
            while socket.bytesToWrite() and socket.waitForBytesWritten():
                pass
        socket.disconnectFromServer()
        return True

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            while not socket.canReadLine() and socket.waitForReadyRead(_READ_MS):
                pass
            line = bytes(socket.readLine().data())
            socket.close()
            with suppress(ValueError):  # a start in the background says nothing
                self.wanted.emit(json.loads(line))
