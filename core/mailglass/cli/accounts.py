"""The command accounts: list, add and remove IMAP accounts without a display."""

from __future__ import annotations

import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Collection
from typing import TYPE_CHECKING

from mailglass.cli.arguments import Commands, add_command, profile_of
from mailglass.cli.sign_in import add_sign_in_options, read_password, sign_in
from mailglass.cli.terminal import aligned, print_error
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase
from mailglass.util.text import printable

if TYPE_CHECKING:
    from mailglass.imap import Account, Accounts

_ASKED = "a password that is asked for"


def register(commands: Commands) -> None:
    parser = add_command(commands, "accounts", "list, add or remove IMAP accounts")
    parser.add_argument("action", nargs="?", choices=("list", "add", "remove"), default="list")
    parser.add_argument("name", nargs="?", metavar="USER", help="as a rule, the mail address")
    parser.add_argument("--host", default="", help="the server, unless its provider is known")
    parser.add_argument("--port", type=_port, help="default: 993, or 143 with --starttls")
    parser.add_argument("--starttls", action="store_true", help="encrypt with STARTTLS")
    parser.add_argument(
        "--trust",
        metavar="FINGERPRINT",
        default="",
        help="accept this one certificate, though it cannot be verified",
    )
    add_sign_in_options(parser)
    parser.set_defaults(run=_accounts, refuse=parser.error)


def _port(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 65536:
        raise ArgumentTypeError("must be a number from 1 to 65535")
    return int(text)


def ask_for_passwords(accounts: Accounts, roots: Collection[str], from_stdin: bool) -> None:
    """Those that nothing keeps, of the accounts whose mail is open. They are held in memory."""
    if from_stdin or (sys.stdin and sys.stdin.isatty()):
        for account in _in_order(accounts):
            is_open = accounts.mirror(account).root in roots
            is_asked = is_open and _signs_in_with(accounts, account) == _ASKED
            if is_asked and (password := read_password(account)):
                accounts.passwords.keep(account, password, remember=False)


def _accounts(options: Namespace) -> None:
    from mailglass.imap import Accounts

    if (options.action == "list") == bool(options.name):
        options.refuse("add and remove take a USER, and list takes none")
    profile = profile_of(options)
    accounts = Accounts(profile)
    if options.action == "list":
        return _list(accounts)
    from mailglass.imap.mirror import withhold
    from mailglass.index.opened import OpenedFolders
    from mailglass.watching import requests

    if options.action == "add":
        account = _add(accounts, options)
        OpenedFolders(profile, withhold).open(accounts.mirror(account).root)
        requests.ask(profile.directory, requests.CHECK)
        print(printable(f"Added {account.name}. `mailglass watch` or the window fetches its mail."))
    else:
        account = _named(accounts, options)
        OpenedFolders(profile, withhold).close(accounts.mirror(account).root)
        accounts.remove(account)
        print(printable(f"Removed {account.name}. Its labels are kept."))
    return None


def _list(accounts: Accounts) -> None:
    rows = [
        (each.name, f"{each.host}:{each.port}", _signs_in_with(accounts, each))
        for each in _in_order(accounts)
    ]
    if rows:
        print(*aligned([("Account", "Server", "Signs in with"), *rows], (0, 1, 2)), sep="\n")
    else:
        print_error("There are no accounts yet. Add one with `mailglass accounts add USER`.")


def _add(accounts: Accounts, options: Namespace) -> Account:
    from mailglass.imap import STARTTLS_PORT, TLS_PORT, Account, UntrustedCertificate, provider_of

    username, host = options.name.strip(), options.host.strip()
    if not host and (provider := provider_of(username)):
        host = provider.host
    if not host:
        options.refuse("this provider's server is not known: name it with --host")
    account = Account(username, host)
    account = next((each for each in accounts.all() if each.id == account.id), account)
    account = account._replace(
        port=options.port or (STARTTLS_PORT if options.starttls else TLS_PORT),
        starttls=options.starttls,
        trusted_certificate=options.trust.strip().upper() or account.trusted_certificate,
    )
    try:
        return sign_in(accounts, account, options)
    except UntrustedCertificate as error:
        print_error(str(error))
        reason = phrase(
            "If your server's certificate has this SHA-256 fingerprint, add: --trust {fingerprint}",
            fingerprint=error.fingerprint,
        )
        raise MailglassError(reason) from error


def _named(accounts: Accounts, options: Namespace) -> Account:
    found = [
        each
        for each in accounts.all()
        if options.name.strip().casefold() in (each.name.casefold(), each.username.casefold())
        and options.host.strip().lower() in ("", each.host.lower())
    ]
    if len(found) > 1:
        options.refuse("several servers have an account of that name: add --host")
    if not found:
        raise MailglassError(phrase("There is no account called {name}.", name=options.name))
    return found[0]


def _in_order(accounts: Accounts) -> list[Account]:
    return sorted(accounts.all(), key=lambda account: (account.name.casefold(), account.host))


def _signs_in_with(accounts: Accounts, account: Account) -> str:
    if account.password_command or account.token_command:
        return "a password command" if account.password_command else "a token command"
    if account.oauth:
        return "OAuth"
    return "a password in the keyring" if accounts.passwords.remembered(account) else _ASKED
