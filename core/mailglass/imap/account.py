"""How to reach one account, and the ways in which that fails."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from mailglass.profile import Profile
from mailglass.store.accounts import load_accounts
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase

TLS_PORT = 993
STARTTLS_PORT = 143
_TEMPORARY = {"UNAVAILABLE", "LIMIT", "INUSE", "SERVERBUG", "OVERQUOTA"}  # codes of RFC 5530


class OAuthClient(TypedDict):
    """A program as it is registered with a provider, and where that provider gives tokens."""

    client_id: str
    client_secret: str  # Google wants one even of installed programs, which cannot keep it secret
    authorization_url: str
    token_url: str
    scope: str
    redirect_host: str


class Account(NamedTuple):
    """Everything but passwords and tokens. There is no way to ask for an unencrypted connection."""

    username: str
    host: str
    port: int = TLS_PORT
    starttls: bool = False
    trusted_certificate: str = ""  # the fingerprint of an unverifiable one that the user accepted
    folder_choices: Mapping[str, bool] = {}  # by wire name: fetch it or not, against the default
    # At most one of these three, in place of a typed password.
    password_command: str = ""
    token_command: str = ""
    oauth: OAuthClient | None = None  # the one that signed in through the browser

    @property
    def uses_token(self) -> bool:
        return bool(self.token_command or self.oauth)

    @property
    def id(self) -> str:
        """The same after removing and adding the account, so its moves can still be undone."""
        return hashlib.sha256(f"{self.username}\0{self.host.lower()}".encode()).hexdigest()[:12]

    @property
    def name(self) -> str:
        return self.username if "@" in self.username else f"{self.username}@{self.host}"


def accounts_of(profile: Profile) -> list[Account]:
    return [Account(**settings) for settings in load_accounts(profile.store)]


class Offline(MailglassError):
    """The server cannot be reached just now. Trying again later is harmless."""


class Busy(Offline):
    """The server wants to be left alone for a while."""

    def __init__(self, reason: Phrase, seconds: float = 0.0) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Refused(MailglassError):
    """The server did not do what was asked. The connection is still good."""

    def __init__(self, reason: Phrase, code: str = "", words: str = "") -> None:
        super().__init__(reason)
        self.code, self.words = code, words  # the server's own

    @property
    def is_temporary(self) -> bool:
        return self.code in _TEMPORARY


class PasswordNeeded(MailglassError):
    """A password or token is missing or refused. Repeating it could get the account locked."""


class UntrustedCertificate(MailglassError):
    def __init__(self, reason: Phrase, fingerprint: str) -> None:
        super().__init__(reason)
        self.fingerprint = fingerprint
