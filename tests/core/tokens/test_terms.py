import pytest

from mailglass.tokens import FIELDS
from mailglass.tokens.terms import MessagePart, describe_term, part_of_term


@pytest.mark.parametrize(
    ("term", "name", "part"),
    [
        ("cash", "The word “cash”", MessagePart.TEXT),
        ("subject:cash", "“cash” in the subject", MessagePart.SUBJECT),
        ("sender:ann@example.org", "Sent by ann@example.org", MessagePart.SENDER),
        ("link:shop.example", "A link to shop.example", MessagePart.LINKS),
        ("mailer:mutt", "“mutt” in the mail program", MessagePart.DELIVERY),
        ("has:hidden-text", "Has hidden text", MessagePart.TEXT),
        ("has:image/png", "Attached: image/png", MessagePart.TEXT),
        ("opening:{x}", "“{x}” near the start", MessagePart.TEXT),
    ],
)
def test_a_term_has_a_plain_name_and_a_part(term, name, part):
    assert (str(describe_term(term)), part_of_term(term)) == (name, part)


@pytest.mark.parametrize("field", FIELDS)
def test_any_word_of_any_field_has_a_name(field):
    assert "unheard" in str(describe_term(f"{field}:unheard"))
