"""An OAuth provider on loopback, and a Dovecot that asks it about tokens."""

import base64
import hashlib
import json
import secrets
import ssl
import tempfile
import threading
from http.client import HTTPConnection, HTTPSConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.dovecot import HOST, Dovecot

CLIENT_ID, CLIENT_SECRET, SCOPE = "test-client", "test-secret", "mail offline_access"

_PASSDB = """
auth_mechanisms = plain xoauth2
passdb {{
  driver = oauth2
  mechanisms = xoauth2
  args = {path}
}}
"""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(*self.server.provider.authorize(dict(parse_qsl(urlsplit(self.path).query))))

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.reply(*getattr(self.server.provider, self.path.strip("/"))(form))

    def reply(self, status, body, location=""):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


class OAuthProvider:
    """Replaces a refresh token at each use, and ends every grant if a used one comes again."""

    def __init__(self):
        self.reset()
        self._servers = [ThreadingHTTPServer((HOST, 0), Handler) for _ in range(2)]
        plain, secure = self._servers
        self._folder = tempfile.TemporaryDirectory()
        settings = Path(self._folder.name, "oauth2.conf")
        settings.parent.chmod(0o755)  # for the user that Dovecot becomes
        settings.write_text(
            "introspection_mode = post\nusername_attribute = email\nactive_attribute = active\n"
            f"active_value = true\nintrospection_url = http://{HOST}:{plain.server_port}/introspect\n"
        )
        self.dovecot = Dovecot(_PASSDB.format(path=settings))
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.dovecot.certificate.configure_cert(context)
        secure.socket = context.wrap_socket(secure.socket, server_side=True)
        self.url = f"https://{HOST}:{secure.server_port}"
        for server in self._servers:
            server.provider = self
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()

    def reset(self):
        self.codes, self.access, self.refresh, self.used = {}, {}, {}, set()
        self.requests, self.issued = [], []
        self.life, self.rotates, self.consents, self.answer = 3600, True, True, None

    def close(self):
        self.dovecot.close()
        self._folder.cleanup()
        for server in self._servers:
            server.shutdown()
            server.server_close()

    def settings(self):
        """As oauth.toml has them."""
        return (
            f'["{HOST}"]\nclient_id = "{CLIENT_ID}"\nclient_secret = "{CLIENT_SECRET}"\n'
            f'scope = "{SCOPE}"\nauthorization_url = "{self.url}/authorize"\n'
            f'token_url = "{self.url}/token"\n'
        )

    def revoke(self):
        self.access.clear()
        self.refresh.clear()

    def issue(self, tokens, user):
        self.issued.append(token := secrets.token_urlsafe(2100))  # as long as Microsoft's
        tokens[token] = user
        return token

    def consent(self, url):
        """Open the provider's page as a browser would. Gives the address that it leads to."""
        parts = urlsplit(url)
        assert url.startswith(self.url)
        connection = HTTPSConnection(parts.netloc, context=self.dovecot.client_context)
        connection.request("GET", f"{parts.path}?{parts.query}")
        with connection.getresponse() as response:
            return response.headers["Location"]

    def authorize(self, query):
        assert (query["response_type"], query["code_challenge_method"]) == ("code", "S256")
        assert query["scope"] == SCOPE
        answer = {"error": "access_denied", "error_description": "The user said no."}
        if self.consents:
            answer = {"code": self.issue(self.codes, query)}
        return 302, "", f"{query['redirect_uri']}?{urlencode(answer | {'state': query['state']})}"

    def token(self, form):
        self.requests.append(form["grant_type"])
        if self.answer:
            return self.answer
        if (form["client_id"], form.get("client_secret")) != (CLIENT_ID, CLIENT_SECRET):
            return 401, {"error": "invalid_client", "error_description": "Unknown client."}
        is_first = form["grant_type"] == "authorization_code"
        user = self._redeem(form) if is_first else self._renew(form["refresh_token"])
        if not user:
            words = f"{form.get('refresh_token')} has been revoked.\r\nTrace ID: 1"
            return 400, {"error": "invalid_grant", "error_description": words}
        answer = {"access_token": self.issue(self.access, user), "token_type": "Bearer"}
        if is_first or self.rotates:
            answer["refresh_token"] = self.issue(self.refresh, user)
        return 200, answer | {"expires_in": self.life, "scope": "mail"}

    def introspect(self, form):
        user = self.access.get(form["token"])
        return 200, {"active": "true" if user else "false", "email": user or "nobody"}

    def _redeem(self, form):
        asked = self.codes.pop(form["code"])
        digest = hashlib.sha256(form["code_verifier"].encode()).digest()
        challenge = base64.urlsafe_b64encode(digest).decode().rstrip("=")
        matches = (challenge, form["redirect_uri"]) == (
            asked["code_challenge"],
            asked["redirect_uri"],
        )
        return matches and asked["login_hint"]

    def _renew(self, token):
        if token in self.used:
            self.revoke()
        if self.rotates:
            self.used.add(token)
        return self.refresh.get(token)


def visit(address):
    """Load a page on loopback. Gives its status and text."""
    parts = urlsplit(address)
    assert parts.hostname == HOST
    connection = HTTPConnection(parts.netloc, timeout=30)
    connection.request("GET", f"{parts.path}?{parts.query}")
    with connection.getresponse() as response:
        return response.status, response.read().decode()
