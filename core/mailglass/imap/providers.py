"""Server names of common providers, and what each wants in place of the usual password."""

from typing import NamedTuple

from mailglass.util.phrases import Phrase, phrase


class Provider(NamedTuple):
    name: str
    host: str
    domains: tuple[str, ...]
    advice: Phrase | None  # on where to get its password
    wants_code: bool = False  # calls its app passwords authorisation codes
    oauth_only: bool = False
    wants_client_secret: bool = False
    client_advice: Phrase | None = None  # on where to register an OAuth client


_NETEASE = phrase(
    "NetEase Mail wants an authorisation code, not your usual password. In its web mail, open "
    "Settings, then POP3/SMTP/IMAP, turn on IMAP and copy the code that it shows."
)

PROVIDERS = (
    Provider(
        "Gmail",
        "imap.gmail.com",
        ("gmail.com", "googlemail.com"),
        phrase(
            "Gmail wants an app password, not your usual one. In your Google Account, turn on "
            "2-Step Verification, then search for “App passwords” and make one. Work and school "
            "accounts may have to sign in through the browser instead."
        ),
        wants_client_secret=True,
        client_advice=phrase(
            "Google wants a client id, which you make once. In the Google Cloud console, open "
            "Google Auth Platform, create a client of the type “Desktop app”, and publish the app "
            "under Audience. An app password is quicker, if your account allows one."
        ),
    ),
    Provider(
        "iCloud",
        "imap.mail.me.com",
        ("icloud.com", "me.com", "mac.com"),
        phrase(
            "iCloud wants an app-specific password, not your usual one. Make one in your Apple "
            "Account, under Sign-In and Security."
        ),
    ),
    Provider(
        "Fastmail",
        "imap.fastmail.com",
        ("fastmail.com", "fastmail.fm"),
        phrase(
            "Fastmail wants an app password, not your usual one. Make one with IMAP access in its "
            "settings, under Privacy & Security."
        ),
    ),
    Provider(
        "Yahoo",
        "imap.mail.yahoo.com",
        ("yahoo.com", "ymail.com"),
        phrase(
            "Yahoo wants an app password, not your usual one. Make one on your account's "
            "security page."
        ),
    ),
    Provider(
        "QQ",
        "imap.qq.com",
        ("qq.com", "vip.qq.com", "foxmail.com"),
        phrase(
            "QQ Mail wants an authorisation code, not your QQ password. In its web mail, open "
            "the account's security settings, turn on IMAP and copy the code that it shows."
        ),
        wants_code=True,
    ),
    Provider("163", "imap.163.com", ("163.com",), _NETEASE, wants_code=True),
    Provider("126", "imap.126.com", ("126.com",), _NETEASE, wants_code=True),
    Provider(
        "Outlook.com, Microsoft 365",
        "outlook.office365.com",
        ("outlook.com", "hotmail.com", "live.com", "msn.com"),
        None,
        oauth_only=True,
        client_advice=phrase(
            "Microsoft takes only OAuth, and wants a client id, which you make once. In the Entra "
            "admin center, add an app registration for any organisation and personal accounts, "
            "with the “Public client” redirect address http://localhost."
        ),
    ),
)


def provider_of(address: str) -> Provider | None:
    _, at, domain = address.strip().lower().rpartition("@")
    return next((provider for provider in PROVIDERS if at and domain in provider.domains), None)


def provider_at(host: str) -> Provider | None:
    return next((provider for provider in PROVIDERS if provider.host == host.lower()), None)
