"""One sign-in through the browser: an authorisation code with PKCE, sent to a loopback port."""

import html
import secrets
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import TYPE_CHECKING, Any

from mailglass.imap.account import OAuthClient, PasswordNeeded
from mailglass.imap.oauth.tokens import Tokens, explanation, library_for, redeem
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import cause_of, phrase

if TYPE_CHECKING:
    from oauthlib.oauth2 import OAuth2Error

FAREWELL = phrase("You can close this page and go back to Mailglass.")
_VERIFIER_LENGTH = 96
_POLL_SECONDS = 0.02  # the longest that closing takes


class BrowserSignIn:
    """Listens until closed. Open `url`, wait for `answered`, then call `finish`."""

    def __init__(self, client: OAuthClient, username: str, farewell: str = str(FAREWELL)) -> None:
        self.answered = threading.Event()
        self.farewell = farewell
        self._client = client
        self._answer: str | OAuth2Error = ""
        self._state = secrets.token_urlsafe()
        self._library = library_for(client)
        self._verifier = self._library.create_code_verifier(_VERIFIER_LENGTH)
        self._listener = _Listener(self)
        self._redirect = f"http://{client['redirect_host']}:{self._listener.server_address[1]}/"
        self.url: str = self._library.prepare_request_uri(
            client["authorization_url"],
            self._redirect,
            client["scope"],
            self._state,
            self._library.create_code_challenge(self._verifier, "S256"),
            "S256",
            login_hint=username,
        )

    def take(self, address: str) -> bool:
        """Take the address that the browser was sent to. False if it answers something else."""
        from oauthlib.oauth2 import MismatchingStateError, OAuth2Error

        # oauthlib reads only https addresses, though loopback is exempt (RFC 8252).
        address = "https://localhost/?" + address.strip().partition("?")[2]
        try:
            answer = self._library.parse_request_uri_response(address, self._state)["code"]
        except MismatchingStateError:
            return False
        except OAuth2Error as error:
            answer = error
        if not self.answered.is_set():
            self._answer = answer
            self.answered.set()
        return True

    def finish(self) -> Tokens:
        """Trade the answer for tokens. It waits for the network."""
        if not isinstance(self._answer, str):
            cause = explanation(self._answer)[:300]
            raise PasswordNeeded(phrase("Access was not granted: {cause}", cause=cause))
        return redeem(self._client, self._answer, self._verifier, self._redirect)

    def close(self) -> None:
        self._listener.shutdown()
        self._listener.server_close()


class _Listener(ThreadingTCPServer):
    """With a thread for each request, since browsers open spare connections and say nothing."""

    daemon_threads = True

    def __init__(self, sign_in: BrowserSignIn) -> None:
        self.sign_in = sign_in
        try:
            super().__init__(("127.0.0.1", 0), _Page)
        except OSError as error:
            reason = phrase(
                "The browser's answer cannot be awaited: {cause}", cause=cause_of(error)
            )
            raise MailglassError(reason) from error
        threading.Thread(target=self.serve_forever, args=[_POLL_SECONDS], daemon=True).start()


class _Page(BaseHTTPRequestHandler):
    server: _Listener
    timeout = 30

    def handle(self) -> None:
        with suppress(OSError):  # the browser has gone
            super().handle()

    def do_GET(self) -> None:
        if not self.server.sign_in.take(self.path):
            self.send_error(HTTPStatus.BAD_REQUEST)
            return
        page = (
            "<!doctype html><meta name=color-scheme content='light dark'><title>Mailglass</title>"
            "<p style='font: 1.2em system-ui; margin: 4em; text-align: center'>"
            + html.escape(self.server.sign_in.farewell)
        ).encode()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(page)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(page)

    def log_message(self, format: str, *args: Any) -> None:
        """A request's line holds the code, so it is not printed."""
