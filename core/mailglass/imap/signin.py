"""From an account and a password to an encrypted, signed-in connection."""

import hashlib
import imaplib
import ssl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, cast

from mailglass.imap.account import Account, Offline, PasswordNeeded, UntrustedCertificate
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase, cause_of, phrase

_CONNECT_SECONDS = 15
_SILENCE_SECONDS = 120  # a server may think for long before it answers a large MOVE


def sign_in(account: Account, password: str) -> imaplib.IMAP4:
    with ExitStack() as on_failure:
        server = _connect_trusted(account)
        on_failure.callback(hang_up, server)
        with network_errors(account):
            server.sock.settimeout(_SILENCE_SECONDS)
            _authenticate(server, account, password)
            _introduce(server)
        on_failure.pop_all()
    return server


def hang_up(server: imaplib.IMAP4) -> None:
    with suppress(OSError):
        server.shutdown()


def quoted(text: bytes) -> Any:
    """imaplib sends bytes as they are, though its type hints allow only str."""
    return b'"' + text.replace(b"\\", b"\\\\").replace(b'"', b'\\"') + b'"'


def server_words(answer: object) -> str:
    text = answer.decode(errors="replace") if isinstance(answer, bytes) else str(answer)
    return " ".join(text.split())[:300]


@contextmanager
def network_errors(account: Account) -> Iterator[None]:
    try:
        yield
    except (OSError, imaplib.IMAP4.error) as error:
        raise Offline(
            phrase(
                "The connection to {host} was lost: {cause}",
                host=account.host,
                cause=_cause(error),
            )
        ) from error


def _cause(error: Exception) -> Phrase | str:
    return cause_of(error) if isinstance(error, OSError) else server_words(error.args[-1])


def _connect_trusted(account: Account) -> imaplib.IMAP4:
    context = ssl.create_default_context()
    try:
        return _connect(account, context)
    except ssl.SSLCertVerificationError as error:
        cause = error.verify_message
    # Nothing is sent on this second connection unless it shows the very certificate accepted.
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    server = _connect(account, context)
    certificate = cast(ssl.SSLSocket, server.sock).getpeercert(binary_form=True) or b""
    fingerprint = hashlib.sha256(certificate).digest().hex(":").upper()
    if fingerprint == account.trusted_certificate:
        return server
    hang_up(server)
    raise UntrustedCertificate(
        phrase(
            "The certificate of {host} cannot be verified, so your password was not sent: {cause}",
            host=account.host,
            cause=cause,
        ),
        fingerprint,
    )


def _connect(account: Account, context: ssl.SSLContext) -> imaplib.IMAP4:
    host, port = account.host, account.port
    try:
        if account.starttls:
            return _start_tls(imaplib.IMAP4(host, port, _CONNECT_SECONDS), context)
        return imaplib.IMAP4_SSL(host, port, ssl_context=context, timeout=_CONNECT_SECONDS)
    except ssl.SSLCertVerificationError:
        raise
    except UnicodeError:
        raise MailglassError(phrase("“{host}” is not a server name.", host=host)) from None
    except (OSError, imaplib.IMAP4.error) as error:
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
                cause=_cause(error),
            )
        ) from error


def _start_tls(server: imaplib.IMAP4, context: ssl.SSLContext) -> imaplib.IMAP4:
    with ExitStack() as on_failure:
        on_failure.callback(hang_up, server)
        if "STARTTLS" not in server.capabilities:
            raise MailglassError(
                phrase(
                    "{host} offers no encryption on port {port}, so your password was not sent.",
                    host=server.host,
                    port=server.port,
                )
            )
        server.starttls(context)
        on_failure.pop_all()
    return server


def _authenticate(server: imaplib.IMAP4, account: Account, password: str) -> None:
    offered = server.capabilities
    has_login, has_plain = "LOGINDISABLED" not in offered, "AUTH=PLAIN" in offered
    if not (has_login or has_plain) and any("OAUTH" in name for name in offered):
        raise MailglassError(
            phrase(
                "{host} takes only OAuth sign-in, which Mailglass does not support.",
                host=account.host,
            )
        )
    both = account.username + password
    if any(character < " " for character in both):
        raise PasswordNeeded(phrase("A user name or password cannot hold a line break or a tab."))
    try:
        # LOGIN works nearly everywhere, but is defined for ASCII only.
        if has_plain and not (has_login and both.isascii()):
            server.authenticate("PLAIN", lambda _: f"\0{account.username}\0{password}".encode())
        else:
            answer, words = server.xatom(
                "LOGIN", quoted(account.username.encode()), quoted(password.encode())
            )
            if answer != "OK":
                raise imaplib.IMAP4.error(words[-1])
            server.state = "AUTH"
    except imaplib.IMAP4.abort:
        raise
    except imaplib.IMAP4.error as error:
        cause = server_words(error.args[-1])
        if "[UNAVAILABLE]" in cause:
            raise
        raise PasswordNeeded(
            phrase(
                "{host} did not accept this user name and password: {cause}",
                host=account.host,
                cause="…" if password in cause else cause,
            )
        ) from None


def _introduce(server: imaplib.IMAP4) -> None:
    """Servers offer more once signed in, and NetEase opens no folder for a client without ID."""
    server.capabilities = tuple(server.capability()[1][-1].decode("latin-1").upper().split())
    if "ID" in server.capabilities:
        server.xatom("ID", '("name" "Mailglass")')
