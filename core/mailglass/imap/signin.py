"""From an account and its password or token to an encrypted, signed-in connection."""

import base64
import hashlib
import re
import socket
import ssl
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import cast

import truststore

from mailglass.imap.account import (
    Account,
    Busy,
    Offline,
    PasswordNeeded,
    Refused,
    UntrustedCertificate,
)
from mailglass.imap.wire import Wire, quoted, refusal
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import cause_of, phrase

# A function is called only once the server is reached and trusted. So no command runs, and no
# token is renewed, while the computer is offline.
Secret = str | Callable[[], str]

_CONNECT_SECONDS = 15
_SILENCE_SECONDS = 120  # a server may think for long before it answers a large MOVE
# For refusals without a telling code. One that may be about the password is never tried again.
_BUSY = re.compile(
    r"(too many|maximum|limit).*(connections|sessions)|(connection|session|rate) limit|temporar"
    r"|try (again )?later|\bbusy\b|unavailable|server error|internal error|频繁|繁忙",
    re.IGNORECASE,
)
_ABOUT_PASSWORD = re.compile(
    r"passw|credential|\[AUTH\w+FAILED|\[EXPIRED|attempts|failures|locked|密码", re.IGNORECASE
)


def sign_in(account: Account, secret: Secret) -> Wire:
    wire = _connect_trusted(account)
    wire.socket.settimeout(_SILENCE_SECONDS)
    with ExitStack() as on_failure:
        on_failure.callback(wire.close)
        authenticate = _send_token if account.uses_token else _send_password
        authenticate(wire, account, secret if isinstance(secret, str) else secret())
        _introduce(wire)
        on_failure.pop_all()
    return wire


def _connect_trusted(account: Account) -> Wire:
    try:
        return _connect(account, truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    except ssl.SSLCertVerificationError as error:
        cause = error.verify_message
    # Nothing is sent on this second connection unless it shows the very certificate accepted.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    wire = _connect(account, context)
    certificate = cast(ssl.SSLSocket, wire.socket).getpeercert(binary_form=True) or b""
    fingerprint = hashlib.sha256(certificate).digest().hex(":").upper()
    if fingerprint == account.trusted_certificate:
        return wire
    wire.close()
    raise UntrustedCertificate(
        phrase(
            "The certificate of {host} cannot be verified, so your password was not sent: {cause}",
            host=account.host,
            cause=cause,
        ),
        fingerprint,
    )


def _connect(account: Account, context: ssl.SSLContext) -> Wire:
    host, port = account.host, account.port
    try:
        wire = Wire(host, socket.create_connection((host, port), _CONNECT_SECONDS))
        with ExitStack() as on_failure:
            on_failure.callback(wire.close)
            if account.starttls:
                _start_tls(wire, port)
            wire.encrypt(context)
            if not account.starttls:
                wire.await_greeting()
            wire.learn_capabilities()
            on_failure.pop_all()
        return wire
    except Refused as refused:
        raise Offline(refused.reason) from refused
    except ssl.SSLCertVerificationError:
        raise
    except UnicodeError:
        raise MailglassError(phrase("“{host}” is not a server name.", host=host)) from None
    except OSError as error:
        if getattr(error, "reason", None) == "WRONG_VERSION_NUMBER":
            raise MailglassError(
                phrase(
                    "{host} does not speak TLS on port {port}. Try STARTTLS.", host=host, port=port
                )
            ) from error
        raise Offline(
            phrase(
                "{host} cannot be reached on port {port}: {cause}",
                host=host,
                port=port,
                cause=cause_of(error),
            )
        ) from error


def _start_tls(wire: Wire, port: int) -> None:
    wire.await_greeting()
    wire.learn_capabilities()
    if "STARTTLS" not in wire.capabilities:
        raise MailglassError(
            phrase(
                "{host} offers no encryption on port {port}, so your password was not sent.",
                host=wire.host,
                port=port,
            )
        )
    wire.ask(b"STARTTLS")


def _send_token(wire: Wire, account: Account, token: str) -> None:
    host, token = account.host, token.strip()
    if "AUTH=XOAUTH2" not in wire.capabilities:
        raise MailglassError(phrase("{host} does not offer OAuth sign-in.", host=host))
    if not (account.username + token).isprintable():
        raise PasswordNeeded(phrase("A user name or token cannot hold a line break or a tab."))
    response = base64.b64encode(f"user={account.username}\1auth=Bearer {token}\1\1".encode())
    try:
        # A server explains a refusal in a second challenge, which Wire answers with an empty line.
        wire.ask(b"AUTHENTICATE XOAUTH2", response)
    except Refused as refused:
        cause = _cause_unless_busy(host, refused, token, response.decode())
        raise PasswordNeeded(
            phrase(
                "{host} did not accept the token for {account}. Check that it is for this "
                "address, and that IMAP is turned on. It said: {cause}",
                host=host,
                account=account.name,
                cause=cause,
            )
        ) from None


def _cause_unless_busy(host: str, refused: Refused, *secrets: str) -> str:
    """Return the server's words, unless they repeat a secret, whole or cut short."""
    words = refused.words
    cause = "…" if any(secret[:24] in words for secret in secrets) else words
    if refused.is_temporary or (_BUSY.search(words) and not _ABOUT_PASSWORD.search(words)):
        raise Busy(refusal(host, cause)) from None
    return cause


def _send_password(wire: Wire, account: Account, password: str) -> None:
    offered = wire.capabilities
    has_login, has_plain = "LOGINDISABLED" not in offered, "AUTH=PLAIN" in offered
    if not (has_login or has_plain) and any("OAUTH" in name for name in offered):
        raise MailglassError(
            phrase("{host} takes only OAuth sign-in, and no password.", host=account.host)
        )
    both = account.username + password
    if any(character < " " for character in both):
        raise PasswordNeeded(phrase("A user name or password cannot hold a line break or a tab."))
    try:
        # LOGIN works nearly everywhere, but is defined for ASCII only.
        if has_plain and not (has_login and both.isascii()):
            secret = f"\0{account.username}\0{password}".encode()
            wire.ask(b"AUTHENTICATE PLAIN", base64.b64encode(secret))
        else:
            wire.ask(
                b"LOGIN %s %s" % (quoted(account.username.encode()), quoted(password.encode()))
            )
    except Refused as refused:
        cause = _cause_unless_busy(account.host, refused, password)
        raise PasswordNeeded(
            phrase(
                "{host} did not accept this user name and password: {cause}",
                host=account.host,
                cause=cause,
            )
        ) from None


def _introduce(wire: Wire) -> None:
    """Servers offer more once signed in, and NetEase opens no folder for a client without ID."""
    wire.learn_capabilities()
    if "ID" in wire.capabilities:
        with suppress(Refused):
            wire.ask(b'ID ("name" "Mailglass")')
