"""Plain names for the words of `reading.delivery`."""

from mailglass.reading.delivery import MAX_HOPS
from mailglass.util.phrases import Phrase, phrase

_NAMES = {
    "missing=message-id": phrase("Has no message number"),
    "missing=date": phrase("No date"),
    "missing=to": phrase("Names no recipient"),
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
    "kind=newsletter": phrase("Offers a way to unsubscribe"),
    "kind=reply": phrase("Answers another message"),
    "same-site=reply-to": phrase("Replies go to its own domain"),
    "other-site=reply-to": phrase("Replies go to another domain"),
    "same-site=return-path": phrase("Undeliverable mail returns to its own domain"),
    "other-site=return-path": phrase("Undeliverable mail returns to another domain"),
    "same-site=message-id": phrase("Numbered by a server of its own domain"),
    "other-site=message-id": phrase("Numbered by a server of another domain"),
    "same-site=sender": phrase("Sent on its behalf by its own domain"),
    "other-site=sender": phrase("Sent on its behalf by another domain"),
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
    return {
        "spf": phrase("Check of the sending server (SPF): {outcome}", outcome=value),
        "dkim": phrase("Check of a signature (DKIM): {outcome}", outcome=value),
        "dmarc": phrase("Check of the From address (DMARC): {outcome}", outcome=value),
        "reply-to": phrase("Replies go to {domain}", domain=value),
        "return-path": phrase("Undeliverable mail returns to {domain}", domain=value),
        "message-id": phrase("Numbered by a server of {domain}", domain=value),
        "sender": phrase("Sent on its behalf by {domain}", domain=value),
        "id-shape": phrase("How its mail program numbers messages ({shape})", shape=value),
        "type": phrase("How it is put together ({type})", type=value),
        "charset": phrase("Character set {name}", name=value),
        "encoding": phrase("How it was packed for sending ({name})", name=value),
        "zone": phrase("Written in the time zone {zone}", zone=value.upper()),
        "hops": phrase("Servers on the way: {count}", count=value),
        "recipients": phrase("Recipients: {count}", count=value),
    }.get(fact, phrase("“{word}” in the headers", word=word))
