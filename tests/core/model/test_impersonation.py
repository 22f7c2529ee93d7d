import pytest

from mailglass.model.impersonation import Acquaintances
from mailglass.reading import sender_parts
from mailglass.reading.senders import Channel, Origin

KNOWN = Acquaintances(
    {
        "notices@harbourstone.example": ["Harbourstone Bank"],
        "ann@example.org": ["Ann Lee"],
        "made.up.bo@gmail.com": ["Bo Berg", "Bo"],
        "wang@qinghe.example": ["王晓雯"],
        "help@shop.example": ["Customer Service"],
        "notifications@code.example": ["Cy Dunn"],
        "me@example.com": [],
    }
)


def is_warned(sender, channel=Channel.DIRECT):
    return bool(KNOWN.warning(Origin(*sender_parts(sender), channel=channel)))


@pytest.mark.parametrize(
    "sender",
    [
        "LEE, Ann <x@other.test>",
        "Аnn Lee <x@other.test>",
        "Bo Berg <made.up.other@gmail.com>",
        "王晓雯 <x@other.test>",
        "Harbourstone Security Team <x@other.test>",
        "x@harb0urstone.example",
        "x@harbourstone-secure.test",
        "x@harbour-stone.example",
        "x@harborstone.example",
        "x@harbuorstone.example",
        "x@harbourstone.example.other.test",
        "x@exarnple.test",
        "x@example.co",
        "x@" + "ѕһор.example".encode("idna").decode(),
    ],
)
def test_imitations(sender):
    assert is_warned(sender)


@pytest.mark.parametrize(
    "sender",
    [
        "Ann Lee <ann@example.org>",
        "Ann Lee <a.lee@mail.example.org>",
        "Bo Berg <made.up.bo+shop@gmail.com>",
        "Bo <bo@other.test>",
        "Cy Dunn <cy@other.test>",
        "Customer Service <x@other.test>",
        "Harbourstone Bank <news@mail.harbourstone.example>",
        "x@harbourstone.test",
        "x@ship.example",
        "x@sample.test",
    ],
)
def test_honest_senders(sender):
    assert not is_warned(sender)


def test_lists_and_services_write_in_the_names_of_people_but_not_of_firms():
    assert not is_warned("Ann Lee <garden@lists.test>", Channel.LIST)
    assert not is_warned("Ann Lee <noreply@photos.test>", Channel.SERVICE)
    assert is_warned("Harbourstone Bank <noreply@photos.test>", Channel.SERVICE)
