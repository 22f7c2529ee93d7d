"""The profile's sample of its open mail, through which every process holds the same messages."""

from __future__ import annotations

import os
from hashlib import blake2b
from typing import TYPE_CHECKING

from mailglass.model.familiarity import MailSample
from mailglass.store import files
from mailglass.tokens import TOKENS_VERSION, Rows
from mailglass.util import cache

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def digest_of(keys: NDArray[np.int64]) -> str:
    """Names a sample. An empty one is the same as none."""
    return blake2b(keys.tobytes(), digest_size=8).hexdigest() if len(keys) else ""


class OpenMail:
    """The process that has the folders open keeps the sample, and the others read its file.

    They could not draw it again, so it lies outside the cache.
    """

    def __init__(self, profile_directory: str) -> None:
        self._folder = os.path.join(profile_directory, files.SAMPLE)
        self._path = os.path.join(self._folder, "open-mail")
        self.kept: MailSample | None = None

    def keep(self, sample: MailSample) -> None:
        self.kept = sample
        if not len(sample.keys):
            cache.remove(self._path)
        elif self._saved_digest() != digest_of(sample.keys):
            arrays = {"keys": sample.keys, "groups": sample.groups, **sample.rows.to_arrays()}
            cache.save(self._path, str(TOKENS_VERSION), arrays)

    def erase_files(self) -> None:
        """Also those that are outdated or half written. The sample stays in memory."""
        self.kept = self.sample()
        cache.clear(self._folder)

    def digest(self) -> str:
        return digest_of(self.kept.keys) if self.kept else self._saved_digest()

    def sample(self) -> MailSample | None:
        if self.kept:
            return self.kept
        saved = cache.load(self._path, str(TOKENS_VERSION), ("keys", "groups", *Rows.ARRAYS))
        return (
            MailSample(saved["keys"], Rows.from_arrays(saved), saved["groups"]) if saved else None
        )

    def _saved_digest(self) -> str:
        saved = cache.load(self._path, str(TOKENS_VERSION), ("keys",))
        return digest_of(saved["keys"]) if saved else ""
