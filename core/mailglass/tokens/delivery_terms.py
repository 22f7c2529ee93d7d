"""Plain names for the words of `reading.delivery`."""

from mailglass.reading.delivery import MAX_HOPS
from mailglass.util.phrases import Phrase, phrase

_NAMES = {
    "missing=message-id": phrase("No Message-ID"),
    "missing=date": phrase("No date"),
    "missing=to": phrase("No To line"),
    "proof=verified": phrase("The sender is verified"),
    "proof=relayed": phrase("Passed on by a list or forwarder"),
    "proof=unverified": phrase("No proof of the sender"),
    "proof=forged": phrase("The sender is forged"),
    "warning=impersonation": phrase("Poses as someone else"),
    "warning=risky-attachment": phrase("Has a risky attachment"),
    "warning=misleading-link": phrase("Has a misleading link"),
    "warning=reply-elsewhere": phrase("Replies go somewhere suspect"),
    "warning=malformed-sender": phrase("The From line is malformed"),
    "kind=list": phrase("Came through a mailing list"),
    "kind=newsletter": phrase("Has an unsubscribe header"),
    "kind=reply": phrase("Answers another message"),
    "same-site=reply-to": phrase("Replies go to its own domain"),
    "other-site=reply-to": phrase("Replies go to another domain"),
    "same-site=return-path": phrase("Bounces go to its own domain"),
    "other-site=return-path": phrase("Bounces go to another domain"),
    "same-site=message-id": phrase("Message-ID of its own domain"),
    "other-site=message-id": phrase("Message-ID of another domain"),
    "same-site=sender": phrase("Submitted by its own domain"),
    "other-site=sender": phrase("Submitted by another domain"),
    f"hops={MAX_HOPS}": phrase("Servers on the way: {count}", count=f"{MAX_HOPS}+"),
}
_ABOUT_THE_SENDER = (
    *(
        "proof=",
        "spf=",
        "dkim=",
        "dmarc=",
        "reply-to=",
        "same-site=reply-to",
        "other-site=reply-to",
    ),
    *("warning=impersonation", "warning=reply-elsewhere", "warning=malformed-sender"),
)


def is_about_the_sender(word: str) -> bool:
    return word.startswith(_ABOUT_THE_SENDER)


def describe_delivery(word: str) -> Phrase:
    fact, _, value = word.partition("=")
    if word in _NAMES:
        return _NAMES[word]
    if fact in ("spf", "dkim", "dmarc"):
        return phrase("Sender check {method}: {outcome}", method=fact.upper(), outcome=value)
    return {
        "reply-to": phrase("Replies go to {domain}", domain=value),
        "return-path": phrase("Bounces go to {domain}", domain=value),
        "message-id": phrase("Message-ID of {domain}", domain=value),
        "sender": phrase("Submitted by {domain}", domain=value),
        "id-shape": phrase("Message-ID shaped like {shape}", shape=value),
        "type": phrase("Content type {type}", type=value),
        "charset": phrase("Character set {name}", name=value),
        "encoding": phrase("Transfer encoding {name}", name=value),
        "zone": phrase("Time zone {zone}", zone=value.upper()),
        "hops": phrase("Servers on the way: {count}", count=value),
        "recipients": phrase("Recipients: {count}", count=value),
    }.get(fact, phrase("“{word}” in the headers", word=word))
