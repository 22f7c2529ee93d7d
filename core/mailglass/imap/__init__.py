"""IMAP accounts. Fetched mail is mirrored as files, so an account is one more opened folder."""

from mailglass.imap.account import (
    STARTTLS_PORT,
    TLS_PORT,
    Account,
    OAuthClient,
    UntrustedCertificate,
    accounts_of,
)
from mailglass.imap.accounts import Accounts
from mailglass.imap.background import BackgroundSync
from mailglass.imap.oauth.browser import FAREWELL, BrowserSignIn
from mailglass.imap.oauth.clients import load_clients, with_id
from mailglass.imap.passwords import has_keyring
from mailglass.imap.providers import PROVIDERS, Provider, provider_at, provider_of
from mailglass.imap.status import State, Status
