"""Domains at which anyone can get an address."""

from mailglass.reading.domains import registrable_domain

# These run under the ending of many a country.
_FAMILIES = frozenset({
    "aol", "gmail", "gmx", "googlemail", "hotmail", "laposte", "live", "outlook", "protonmail",
    "rediffmail", "rocketmail", "tutanota", "yahoo", "yandex", "ymail",
})  # fmt: skip
_DOMAINS = frozenset({
    "126.com", "139.com", "163.com", "189.cn", "21cn.com", "aim.com", "aliyun.com", "bk.ru",
    "bol.com.br", "consultant.com", "daum.net", "email.com", "fastmail.com", "fastmail.fm",
    "foxmail.com", "free.fr", "freenet.de", "hanmail.net", "hey.com", "icloud.com", "inbox.lv",
    "inbox.ru", "libero.it", "list.ru", "mac.com", "mail.com", "mail.ee", "mail.ru", "me.com",
    "msn.com", "naver.com", "o2.pl", "onet.pl", "orange.fr", "pm.me", "post.com", "proton.me",
    "qq.com", "rambler.ru", "seznam.cz", "sina.cn", "sina.com", "sohu.com", "t-online.de",
    "tom.com", "tuta.io", "uol.com.br", "usa.com", "virgilio.it", "web.de", "wp.pl", "ya.ru",
    "yeah.net", "zoho.com", "zohomail.com",
})  # fmt: skip


def is_free_mail(domain: str) -> bool:
    return domain in _DOMAINS or (
        domain.partition(".")[0] in _FAMILIES and registrable_domain(domain) == domain
    )


def own_name(domain: str) -> str:
    """The label that a domain's owner chose: `example` for `mail.example.co.uk`."""
    return registrable_domain(domain).partition(".")[0]
