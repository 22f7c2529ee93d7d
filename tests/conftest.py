import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_profile(tmp_path_factory, monkeypatch):
    """Keep every test, and every process that it starts, away from the user's own data."""
    monkeypatch.setenv("MAILGLASS_PROFILE", str(tmp_path_factory.mktemp("profile")))
    (oauth_settings := tmp_path_factory.mktemp("settings") / "oauth.toml").touch()
    monkeypatch.setenv("MAILGLASS_OAUTH", str(oauth_settings))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
