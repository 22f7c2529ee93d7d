import json
from pathlib import Path

from mailglass import Profile
from mailglass.util.phrases import phrase
from tests.cli import mailglass

CASES = Path(__file__).parents[2] / "data" / "senders"


def test_explain_warns_and_says_why_a_rule_was_passed_over():
    Profile().teacher.teach(phrase("Saving"), rules={"example.com": "ham"})
    forged, genuine = CASES / "dmarc-fails.eml", CASES / "genuine.eml"
    lines = mailglass("explain", "--json", forged, genuine).stdout.splitlines()
    fake, real = map(json.loads, lines)
    assert (real["verdict"], real["warnings"], real["verified"]) == ("ham", [], True)
    assert (fake["verdict"], fake["rule"], fake["skipped_rule"]) == ("unsure", None, "example.com")
    (warning,) = fake["warnings"]
    assert warning["kind"] == "forged-sender"
    text = mailglass("explain", forged).stdout
    assert f"Warning: {warning['text']}\n" in text
    assert "was not applied" in text


def test_the_filter_applies_no_good_rule_to_forged_mail():
    Profile().teacher.teach(phrase("Saving"), rules={"example.com": "ham"})
    for name, verdict in (("genuine.eml", "ham; by=rule"), ("dmarc-fails.eml", "unsure")):
        filtered = mailglass("filter", input=(CASES / name).read_text("utf-8")).stdout
        assert filtered.startswith(f"X-Mailglass-Verdict: {verdict}\n")
