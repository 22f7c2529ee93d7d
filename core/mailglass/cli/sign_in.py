"""Signing in to an account from a terminal, with or without a display."""

import argparse
import getpass
import os
import sys
import threading
from contextlib import closing
from typing import TYPE_CHECKING

from mailglass.cli.terminal import print_error
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase
from mailglass.util.text import printable

if TYPE_CHECKING:
    from mailglass.imap import Account, Accounts, OAuthClient
    from mailglass.imap.oauth.browser import BrowserSignIn
    from mailglass.imap.oauth.tokens import Tokens

_BROWSER_SECONDS = 900


def add_sign_in_options(parser: argparse.ArgumentParser) -> None:
    ways = parser.add_mutually_exclusive_group()
    ways.add_argument(
        "--password-command", metavar="COMMAND", default="", help="prints the password"
    )
    ways.add_argument(
        "--token-command", metavar="COMMAND", default="", help="prints an OAuth access token"
    )
    ways.add_argument(
        "--oauth", action="store_true", help="sign in through a browser, on any computer"
    )
    parser.add_argument("--client-id", metavar="ID", default="", help="your OAuth client's id")
    parser.add_argument(
        "--client-secret", metavar="SECRET", default="", help="its secret, which Google wants"
    )


def sign_in(accounts: "Accounts", account: "Account", options: argparse.Namespace) -> "Account":
    """Sign in as the options say, and save the account."""
    from mailglass.imap import has_keyring, provider_at  # slow to import

    account = account._replace(
        password_command=options.password_command, token_command=options.token_command, oauth=None
    )
    given: str | Tokens = ""
    if not (account.password_command or account.token_command):
        provider = provider_at(account.host)
        if options.oauth or options.client_id or (provider and provider.oauth_only):
            if not has_keyring():
                raise MailglassError(
                    phrase(
                        "There is no system keyring to keep the sign-in. Use --password-command or "
                        "--token-command."
                    )
                )
            client = _client(accounts, account, options)
            account, given = account._replace(oauth=client), _ask_browser(client, account.username)
        elif not (given := read_password(account)):
            raise MailglassError(phrase("Enter the password of {account}.", account=account.name))
    if accounts.sign_in(account, given, remember=True):
        return account
    if has_keyring():
        raise MailglassError(
            phrase("The account was saved, but the keyring did not take its sign-in. Is it locked?")
        )
    print_error(
        "There is no system keyring, so the password is not kept and `watch` will ask for it. "
        "For a service, add the account with --password-command."
    )
    return account


def read_password(account: "Account") -> str:
    if sys.stdin.isatty():
        return getpass.getpass(printable(f"Password of {account.name}: "))
    return sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n")


def _client(accounts: "Accounts", account: "Account", options: argparse.Namespace) -> "OAuthClient":
    from mailglass.imap import load_clients, with_id

    before = next((each.oauth for each in accounts.all() if each.id == account.id), None)
    client = load_clients().get(account.host.lower(), before)
    if not client:
        raise MailglassError(
            phrase(
                "No OAuth addresses are known for {host}. Name them in oauth.toml, or use "
                "--token-command.",
                host=account.host,
            )
        )
    if options.client_id:
        client = with_id(client, options.client_id, options.client_secret)
    elif before and not client["client_id"]:
        client = with_id(client, before["client_id"], before["client_secret"])
    if not client["client_id"]:
        raise MailglassError(
            phrase("Register an OAuth client with the provider, and name it with --client-id.")
        )
    return client


def _ask_browser(client: "OAuthClient", username: str) -> "Tokens":
    from mailglass.imap.oauth.browser import BrowserSignIn

    with closing(BrowserSignIn(client, username)) as browser:
        print(
            f"Open this address in a browser:\n\n{browser.url}\n\n"
            "On another computer, the last page will fail to load. Paste its address here.",
            file=sys.stderr,
            flush=True,
        )
        threading.Thread(target=_take_pasted, args=[browser], daemon=True).start()
        for _ in range(_BROWSER_SECONDS):  # Windows cannot interrupt one long wait
            if browser.answered.wait(1):
                return browser.finish()
    raise MailglassError(phrase("The browser gave no answer."))


def _take_pasted(browser: "BrowserSignIn") -> None:
    # Not through sys.stdin, whose lock this thread would still hold when Python exits.
    with open(os.dup(0), "rb", buffering=0) as typed:
        for line in typed:
            if browser.take(line.decode(errors="replace")):
                return
            if line.strip():
                print("That is not the address of this sign-in's last page.", file=sys.stderr)
