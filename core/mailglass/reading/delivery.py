"""How a message was sent and who vouches for it, as words of the model.

Dates, queue ids and whatever records a verdict or a filing are left out: they look like accuracy,
and fail on new mail. So are the relays' names and networks, which lost more good mail.
"""

import re
from functools import lru_cache

from mailglass.reading.domains import registrable_domain
from mailglass.reading.message import Message
from mailglass.reading.senders import Proof, SenderCheck, WarningKind
from mailglass.reading.senders.lists import is_list_mail

# Never empty, which in stored evidence means that an earlier version read the message.
NO_WORDS = " "
MAX_HOPS = 10

_EXPECTED = ("message-id", "date", "to")
_ADDRESSED = ("reply-to", "return-path", "message-id", "sender")
_METHODS = ("spf", "dkim", "dmarc")
_TOLD_BY_PROOF = (WarningKind.FORGED_SENDER, WarningKind.UNVERIFIED_SENDER)
_RECIPIENT_RANGES = ("0", "1", "2-3", "4-7", "8+")
_HOST = re.compile(r"@([\w.-]{1,255}+)")
_ZONE = re.compile(r":\d\d\s++([+-]\d{4}|[A-Za-z]{1,5}\b)")
_NAME = re.compile(r"\s*+([\w/+.-]{1,60})", re.ASCII)
_CHARSET = re.compile(r"(?i)charset\s*+=\s*+[\"']?([\w.-]{1,40})", re.ASCII)
_RUN = re.compile(r"(\d++(?![^\W_]))|[^\W_]++")
_MAX_ID_CHARACTERS, _MAX_SHAPE_CHARACTERS = 100, 16


def delivery_words(message: Message, check: SenderCheck) -> str:
    """Words such as `hops=3`, with spaces between them. Mail that was never sent has none."""
    headers, authentication = message.headers, check.authentication
    if "received" not in headers and "message-id" not in headers and not authentication.results:
        return NO_WORDS
    header = headers.get
    words = [f"missing={name}" for name in _EXPECTED if name not in headers]
    words += [f"warning={w.kind}" for w in check.warnings if w.kind not in _TOLD_BY_PROOF]
    if authentication.proof is not Proof.UNKNOWN:
        words.append(f"proof={authentication.proof.name}")
    if authentication.results:
        words += [
            f"{name}={result}" for name in _METHODS if (result := authentication.outcome(name))
        ]
    if is_list_mail(message):
        words.append("kind=list")
    elif "list-unsubscribe" in headers:
        words.append("kind=newsletter")
    if "in-reply-to" in headers or "references" in headers:
        words.append("kind=reply")
    author = check.author.domain
    for name in _ADDRESSED:
        if name in headers and (host := _HOST.search(headers[name])):
            words.append(_site_words(name, host[1], author))
    if message_id := header("message-id"):
        words.append(f"id-shape={_shape(message_id[:_MAX_ID_CHARACTERS].partition('@')[0])}")
    if content_type := header("content-type"):
        if media_type := _NAME.match(content_type):
            words.append(f"type={media_type[1]}")
        if charset := _CHARSET.search(content_type):
            words.append(f"charset={charset[1]}")
    if encoding := _NAME.match(header("content-transfer-encoding", "")):
        words.append(f"encoding={encoding[1]}")
    if zone := _ZONE.search(header("date", "")):
        words.append(f"zone={zone[1]}")
    hops = headers["received"].count("\n") + 1 if "received" in headers else 0
    words.append(f"hops={min(hops, MAX_HOPS)}")
    recipients = header("to", "").count("@") + header("cc", "").count("@")
    words.append(f"recipients={_RECIPIENT_RANGES[min(recipients.bit_length(), 4)]}")
    return " ".join(words)


@lru_cache(maxsize=4096)
def _site_words(name: str, host: str, author: str) -> str:
    site = registrable_domain(host)
    relation = "same" if site == registrable_domain(author) else "other"
    return f"{name}={site} {relation}-site={name}"


def _shape(local_part: str) -> str:
    """Each number becomes `9`, and each other run of letters and digits `a`."""
    shape = _RUN.sub(lambda run: "9" if run[1] else "a", local_part.lstrip("<"))
    return "".join(shape.split())[:_MAX_SHAPE_CHARACTERS]
