"""IMAP accounts. Fetched mail is mirrored as files, so an account is one more opened folder."""

from mailglass.imap.account import (
    STARTTLS_PORT,
    TLS_PORT,
    Account,
    UntrustedCertificate,
    accounts_of,
)
from mailglass.imap.accounts import Accounts
from mailglass.imap.background import BackgroundSync
from mailglass.imap.passwords import has_keyring
from mailglass.imap.providers import PROVIDERS, Provider, provider_of
from mailglass.imap.status import State, Status

__all__ = [
    "PROVIDERS",
    "STARTTLS_PORT",
    "TLS_PORT",
    "Account",
    "Accounts",
    "BackgroundSync",
    "Provider",
    "State",
    "Status",
    "UntrustedCertificate",
    "accounts_of",
    "has_keyring",
    "provider_of",
]
