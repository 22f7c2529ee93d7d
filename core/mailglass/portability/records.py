"""The records of an export, and what makes each one valid."""

import re
from typing import Any, NamedTuple

from mailglass.learning.label_names import checked_label
from mailglass.model import Override, Settings
from mailglass.model.rules import rule_pattern
from mailglass.reading import Address
from mailglass.reading.senders import SentMessage
from mailglass.store.correspondents import ADDED, REMOVED
from mailglass.store.examples import Sender
from mailglass.store.training_state import Category
from mailglass.tokens import FIELDS, Evidence
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase
from mailglass.util.text import SURROGATES

FORMAT = "mailglass-export"
VERSION = 1

_KEY = re.compile("[0-9a-fA-F]{16}")
_NOT_TEXT = re.compile(f"[\0{SURROGATES}]")
_FIRST_DATE, _LAST_DATE = -62_135_596_800, 253_402_300_800  # the years 1 to 9999
_MAX_PULL = 1_000_000
_MAX_NAME_LENGTH = 1000

Fields = dict[str, Any]


class Labelled(NamedTuple):
    key: int
    label: str
    date: int | None
    evidence: Evidence
    sender: Sender | None
    confirmed: bool = False


class Sent(NamedTuple):
    key: int
    message: SentMessage


class CorrespondentEdit(NamedTuple):
    address: str
    edit: str


class SenderRule(NamedTuple):
    sender: str
    label: str


class WordOverride(NamedTuple):
    word: str
    override: Override


class Setting(NamedTuple):
    name: str
    value: Any


Record = Category | SenderRule | WordOverride | Setting | Labelled | Sent | CorrespondentEdit


def fields_of(record: Record) -> Fields:
    match record:
        case Category(name, key, colour, folder):
            look = {"type": "category", "name": name, "key": key, "colour": colour}
            return look | ({"folder": folder} if folder else {})
        case SenderRule():
            return {"type": "rule", **record._asdict()}
        case WordOverride(word, override):
            return {"type": "override", "word": word, **override._asdict()}
        case Setting():
            return {"type": "setting", **record._asdict()}
        case CorrespondentEdit():
            return {"type": "correspondent", **record._asdict()}
        case Sent(key, (message_id, author, recipients)):
            return {
                "type": "sent",
                "key": _digits(key),
                "message_id": _digits(message_id),
                "author": author,
                "recipients": [recipient._asdict() for recipient in recipients],
            }
        case Labelled(key, label, date, evidence, sender, confirmed):
            return {
                "type": "message",
                "key": _digits(key),
                "label": label,
                "date": date,
                "evidence": {f: text for f, text in zip(FIELDS, evidence, strict=True) if text},
                "sender": sender and sender._asdict(),
                **({"confirmed": True} if confirmed else {}),
            }


def _digits(key: int) -> str:
    return key.to_bytes(8, signed=True).hex()


def record_from(fields: Fields) -> Record:
    """Raises a `MailglassError` that says what is wrong."""
    match fields.get("type"):
        case "category":
            looks = (_name({name: ""} | fields, name) for name in Category._fields[1:])
            return Category(checked_label(_name(fields, "name")), *looks)
        case "rule":
            return SenderRule(rule_pattern(_name(fields, "sender")), _label(fields))
        case "override":
            return _override(fields)
        case "setting":
            name, value = _name(fields, "name"), fields.get("value")
            Settings().changed(**{name: value})
            words = value if isinstance(value, list) else []
            _require(all(map(_is_text, words)), "value")
            return Setting(name, value)
        case "message":
            return _labelled(fields)
        case "sent":
            return _sent(fields)
        case "correspondent":
            _require(fields.get("edit") in (ADDED, REMOVED), "edit")
            return CorrespondentEdit(_name(fields, "address").lower(), fields["edit"])
    raise _wrong("type")


def _sent(fields: Fields) -> Sent:
    listed = fields.get("recipients")
    if not isinstance(listed, list) or not all(isinstance(each, dict) for each in listed):
        raise _wrong("recipients")
    recipients = [Address(_name(each, "name"), _name(each, "address").lower()) for each in listed]
    key, message_id = (key_from(_name(fields, name)) for name in ("key", "message_id"))
    return Sent(key, SentMessage(message_id, _name(fields, "author").lower(), recipients))


def _override(fields: Fields) -> WordOverride:
    word, pull = _name(fields, "word"), fields.get("pull", 0.0)
    _require(bool(word), "word")
    _require("label" in fields, "label")
    _require(type(pull) in (int, float) and abs(pull) <= _MAX_PULL, "pull")
    label = None if fields["label"] is None else _label(fields)
    return WordOverride(word, Override(label, float(pull)))


def key_from(digits: str) -> int:
    _require(bool(_KEY.fullmatch(digits)), "key")
    return int.from_bytes(bytes.fromhex(digits), signed=True)


def _labelled(fields: Fields) -> Labelled:
    key, date, texts = key_from(_name(fields, "key")), fields.get("date"), fields.get("evidence")
    if date is not None:
        _require(type(date) in (int, float) and _FIRST_DATE <= date < _LAST_DATE, "date")
        date = int(date)
    if not isinstance(texts, dict) or not all(map(_is_text, texts.values())):
        raise _wrong("evidence")
    evidence = tuple(texts.get(field, "") for field in FIELDS)
    confirmed = fields.get("confirmed", False)
    _require(isinstance(confirmed, bool), "confirmed")
    return Labelled(key, _label(fields), date, evidence, _sender(fields, texts), confirmed)


def _sender(fields: Fields, texts: dict[str, str]) -> Sender | None:
    if "sender" not in fields:  # as the first release wrote it
        address = texts.get("sender", "").partition(" ")[0]
        return Sender(address, texts.get("from", "")) if "@" in address else None
    if (sender := fields["sender"]) is None:
        return None
    _require(isinstance(sender, dict), "sender")
    _require(all(_is_text(sender.get(name)) for name in Sender._fields), "sender")
    return Sender._make(sender[name] for name in Sender._fields)


def _label(fields: Fields) -> str:
    return checked_label(_name(fields, "label"))


def _name(fields: Fields, name: str) -> str:
    value = fields.get(name, 0)
    _require(_is_text(value) and len(value) <= _MAX_NAME_LENGTH, name)
    return str(value)


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and not _NOT_TEXT.search(value)


def _require(holds: bool, name: str) -> None:
    if not holds:
        raise _wrong(name)


def _wrong(name: str) -> MailglassError:
    return MailglassError(phrase("“{name}” is missing or not valid.", name=name))
