"""A keyring that several processes share: PYTHON_KEYRING_BACKEND=tests.file_keyring.Ring."""

import hashlib
import os
from pathlib import Path

from keyring.backend import KeyringBackend


class Ring(KeyringBackend):
    priority = 5

    def _path(self, service, username):
        name = hashlib.sha256(f"{service}\0{username}".encode()).hexdigest()
        return Path(os.environ["TEST_KEYRING"], name)

    def get_password(self, service, username):
        path = self._path(service, username)
        return path.read_text("utf-8") if path.exists() else None

    def set_password(self, service, username, password):
        self._path(service, username).write_text(password, "utf-8")

    def delete_password(self, service, username):
        self._path(service, username).unlink()
