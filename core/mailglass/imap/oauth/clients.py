"""Which OAuth client and which addresses to use for a mail server.

Mailglass ships no client id. Settings are kept by mail server, so a token goes only to the server
that it was asked for.
"""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import cast

from platformdirs import site_config_path, user_config_path

from mailglass.imap.account import OAuthClient
from mailglass.util.bundle import RESOURCES
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase, cause_of, phrase

_FILE_NAME = "oauth.toml"
_BLANK = OAuthClient(
    client_id="",
    client_secret="",
    authorization_url="",
    token_url="",
    scope="",
    redirect_host="127.0.0.1",
)
BUILT_IN: Mapping[str, OAuthClient] = {
    "imap.gmail.com": _BLANK
    | {
        # With these two, Google gives a refresh token at every sign-in, not only at the first.
        "authorization_url": "https://accounts.google.com/o/oauth2/v2/auth"
        "?access_type=offline&prompt=consent",
        "token_url": "https://oauth2.googleapis.com/token",
        "scope": "https://mail.google.com/",
    },
    "outlook.office365.com": _BLANK
    | {
        "authorization_url": "https://login.microsoftonline.com/common/oauth2/v2.0/authorize",
        "token_url": "https://login.microsoftonline.com/common/oauth2/v2.0/token",
        "scope": "https://outlook.office.com/IMAP.AccessAsUser.All offline_access",
        "redirect_host": "localhost",  # the only plain HTTP address that its portal registers
    },
}


def load_clients() -> dict[str, OAuthClient]:
    """By mail server, in lower case. A client's id is empty unless a file gives one."""
    clients = dict(BUILT_IN)
    for path in _files():
        for host, settings in _read(path).items():
            if not isinstance(settings, dict):
                raise _unusable(path, _misplaced())
            known = clients.get(host.lower(), _BLANK)
            if "client_id" in settings:
                known = with_id(known, "", "")
            client = cast(OAuthClient, {**known, **settings})
            if fault := _fault_in(client):
                raise _unusable(path, fault)
            clients[host.lower()] = client
    return clients


def with_id(client: OAuthClient, client_id: str, secret: str) -> OAuthClient:
    """A secret belongs to its id, so neither is replaced alone."""
    return client | {"client_id": client_id.strip(), "client_secret": secret.strip()}


def _files() -> list[Path]:
    """The package's, the system's and the user's. Each overrides those before it."""
    if chosen := os.environ.get("MAILGLASS_OAUTH"):
        return [Path(chosen)]
    folders = [find("Mailglass", appauthor=False) for find in (site_config_path, user_config_path)]
    return [path for folder in (RESOURCES, *folders) if os.path.exists(path := folder / _FILE_NAME)]


def _read(path: Path) -> dict[str, object]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeError:
        raise _unusable(path, phrase("Save it as UTF-8.")) from None
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise _unusable(path, cause_of(error)) from None


def _fault_in(client: OAuthClient) -> Phrase | None:
    if any(isinstance(value, dict) for value in client.values()):
        return _misplaced()  # TOML reads [imap.gmail.com] as three nested tables
    if unknown := client.keys() - _BLANK.keys():
        return phrase("“{name}” is not one of its settings.", name=min(unknown))
    for name, value in client.items():
        if not isinstance(value, str):
            return phrase("The value of {name} must be in quotes.", name=name)
        if name.endswith("_url") and not value.startswith("https://"):
            return phrase("{name} must be an address that starts with https://.", name=name)
    if client["redirect_host"] not in ("127.0.0.1", "localhost"):
        return phrase("redirect_host must be 127.0.0.1 or localhost.")
    return None


def _misplaced() -> Phrase:
    return phrase(
        "Settings go below a server's name, written like {name}.", name='["imap.gmail.com"]'
    )


def _unusable(path: Path, cause: Phrase | str) -> MailglassError:
    return MailglassError(phrase("{path} cannot be used: {cause}", path=str(path), cause=cause))
