"""Asking a provider's token endpoint for tokens."""

import re
import ssl
import time
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPException
from typing import TYPE_CHECKING
from urllib.error import URLError
from urllib.parse import urlsplit
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler, Request, UnknownHandler

import truststore

from mailglass.imap.account import Busy, OAuthClient, Offline, PasswordNeeded
from mailglass.imap.wire import refusal
from mailglass.util.phrases import cause_of, phrase

if TYPE_CHECKING:
    from oauthlib.oauth2 import OAuth2Error, WebApplicationClient

_SILENCE_SECONDS = 30
_MAX_ANSWER_BYTES = 1 << 20
_MARGIN_SECONDS = 60
_USUAL_LIFE_SECONDS = 3600
_REFUSING = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED, HTTPStatus.OK)
_NOT_FINAL = ("temporarily_unavailable", "server_error", "missing_token")
_TOKEN = re.compile(r"[ -~]+")


@dataclass(frozen=True)
class Tokens:
    access: str = field(repr=False)
    refresh: str = field(repr=False)
    expires: float  # by the wall clock, which goes on while the computer sleeps

    @property
    def is_fresh(self) -> bool:
        return time.time() < self.expires - _MARGIN_SECONDS


def library_for(client: OAuthClient) -> "WebApplicationClient":
    from oauthlib.oauth2 import WebApplicationClient  # 30 ms, which no start need pay

    return WebApplicationClient(client["client_id"])


def redeem(client: OAuthClient, code: str, verifier: str, redirect: str) -> Tokens:
    body = library_for(client).prepare_request_body(
        code,
        redirect,
        code_verifier=verifier,
        client_secret=client["client_secret"] or None,
        scope=client["scope"],
    )
    tokens = _ask(client, body, code)
    if not tokens.refresh:
        raise PasswordNeeded(
            phrase("The provider gave no refresh token, so this sign-in would not last.")
        )
    return tokens


def renew(client: OAuthClient, refresh_token: str) -> Tokens:
    """`PasswordNeeded` means that the grant has ended, and `Offline` that nothing is known."""
    body = library_for(client).prepare_refresh_body(
        refresh_token=refresh_token,
        client_id=client["client_id"],
        client_secret=client["client_secret"] or None,
    )
    tokens = _ask(client, body, refresh_token)
    return Tokens(tokens.access, tokens.refresh or refresh_token, tokens.expires)


def explanation(error: "OAuth2Error") -> str:
    """The provider's own words, without the lines of trace numbers that Microsoft adds."""
    return str(error.description or error.error).partition("\n")[0].strip()


def _ask(client: OAuthClient, body: str, secret: str) -> Tokens:
    from oauthlib.oauth2 import OAuth2Error

    host = urlsplit(client["token_url"]).hostname or ""
    status, text = _post(client["token_url"], host, body)
    try:
        answer = library_for(client).parse_request_body_response(text)
        access, refresh = answer["access_token"], answer.get("refresh_token") or ""
        if access and _TOKEN.fullmatch(access + refresh):
            life = answer.get("expires_in") or _USUAL_LIFE_SECONDS
            return Tokens(access, refresh, time.time() + life)
    except OAuth2Error as error:
        if status in _REFUSING and error.error not in _NOT_FINAL:
            cause = explanation(error).replace(secret, "…")[:300]
            raise PasswordNeeded(
                phrase("Sign in again. {host} said: {cause}", host=host, cause=cause)
            ) from None
    except (ValueError, TypeError, AttributeError):  # JSON of another shape
        pass
    raise Busy(refusal(host, f"HTTP {status}"))


def _post(url: str, host: str, body: str) -> tuple[int, str]:
    # No handler for plain HTTP or for redirects: a token goes to this address or nowhere.
    opener = OpenerDirector()
    opener.add_handler(ProxyHandler())
    opener.add_handler(UnknownHandler())
    opener.add_handler(HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
    request = Request(url, body.encode(), {"Accept": "application/json"})
    try:
        with opener.open(request, timeout=_SILENCE_SECONDS) as answer:
            return answer.status, answer.read(_MAX_ANSWER_BYTES).decode(errors="replace")
    except (OSError, HTTPException, UnicodeError) as error:
        inner = error.reason if isinstance(error, URLError) else error
        cause = cause_of(inner) if isinstance(inner, Exception) else str(inner)
        raise Offline(phrase("{host} cannot be reached: {cause}", host=host, cause=cause)) from None
