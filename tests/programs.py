"""Other people's programs, which tests run for real."""

import os
import shutil

import pytest


def require(name):
    """The program's path. Without it the test is skipped, except in CI."""
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
    return path
