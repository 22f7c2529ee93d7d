"""Server names of common providers, and what each wants in place of the usual password."""

from typing import NamedTuple

from mailglass.util.phrases import Phrase, phrase


class Provider(NamedTuple):
    name: str
    host: str
    domains: tuple[str, ...]
    advice: Phrase
    wants_code: bool = False  # calls its app passwords authorisation codes
    oauth_only: bool = False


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
            "accounts may allow only OAuth, which Mailglass does not support."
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
        "Outlook",
        "outlook.office365.com",
        ("outlook.com", "hotmail.com", "live.com", "msn.com"),
        phrase(
            "Outlook.com and Microsoft 365 take only OAuth sign-in, which Mailglass does not "
            "support. Fetch the mail with Thunderbird or Outlook, and open its folder or PST "
            "file here."
        ),
        oauth_only=True,
    ),
)


def provider_of(address: str) -> Provider | None:
    _, at, domain = address.strip().lower().rpartition("@")
    return next((provider for provider in PROVIDERS if at and domain in provider.domains), None)
