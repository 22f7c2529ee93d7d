import json
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mailglass import Profile
from mailglass.imap.accounts import Accounts
from mailglass.model import Hold
from mailglass.moving.planning import Planner
from mailglass.portability.exporting import export_to
from mailglass.portability.importing import import_from
from mailglass.reading import WarningKind, content_key
from mailglass.session import Query, Session, StandardView
from mailglass.session.forgetting import forget
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress
from tests import mail

ME, ANN = "me@example.com", "Ann Lee <ann@example.org>"
SPAMMY, PLAIN = " ".join(mail.WORDS["spam"]), " ".join(mail.WORDS["ham"])
FORGED = "Authentication-Results: mx.example.com; dkim=none; dmarc=fail\n"
LIST = "List-Post: <mailto:garden@lists.example.net>\n"
PROFILES = Path(__file__).parents[2] / "data" / "profiles"


def letter(subject, sender=ANN, headers="", body=SPAMMY, to=ME, day=1):
    raw = mail.message(subject, body, sender, day).replace(
        f"To: {ME}".encode(), f"To: {to}".encode()
    )
    return headers.encode() + raw


class Desk:
    """A trained session, whose every answer is compared with the library's."""

    def __init__(self, root):
        self.root = root
        for label in ("spam", "ham"):
            mail.fill(root / label, label, range(30))
        self.session = Session(Profile())
        self.session.load()
        self.scan()
        self.session.learn_folders(self.session.snapshot.sorted_folders)
        self.session.retrain()

    def scan(self):
        self.session.scan(self.session.open(str(self.root)), Progress())

    def put(self, subject, *fields, folder="inbox", **more):
        path = mail.write(self.root / folder / f"{subject}.eml", letter(subject, *fields, **more))
        self.scan()
        return path

    def write_to(self, to, headers="Message-ID: <1@example.com>\n", folder="Sent"):
        return self.put("sent", ME, headers, body=PLAIN, to=to, folder=folder)

    def row(self, subject):
        listing = self.session.snapshot.select(Query())
        return next(r for r in map(listing.row, range(len(listing))) if r.subject == subject)

    def label(self, subject, label):
        self.session.label([self.row(subject).id], label)

    def outcome(self, subject):
        self.session.retrain()
        row = self.row(subject)
        (result,) = Profile().classify(self.root / "inbox" / f"{subject}.eml")
        explanation = self.session.explain(row.id)
        assert (result.verdict, result.held) == (row.verdict, row.held)
        assert (explanation.verdict, explanation.held) == (row.verdict, row.held)
        assert explanation.warnings[:1] == [row.warning] * bool(row.warning)
        return row.held or row.verdict

    @property
    def known(self):
        return {a for a in self.session.snapshot.correspondents.addresses if "@mail." not in a}


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path.resolve() / "mail")
    yield desk
    desk.session.shutdown()


def test_mail_from_someone_written_to_is_held_until_it_is_labelled_spam(desk):
    desk.put("one"), desk.put("two"), desk.put("fake", ANN, FORGED)
    assert desk.outcome("one") == "spam"
    desk.write_to(ANN)
    assert desk.outcome("one") is Hold.CORRESPONDENT
    assert desk.row("one").verdict == "unsure"
    assert desk.outcome("fake") == "spam"
    desk.label("fake", "spam")
    assert desk.outcome("one") is Hold.CORRESPONDENT
    desk.label("two", "spam")
    assert desk.outcome("one") == "spam"
    desk.session.undo()
    assert desk.outcome("one") is Hold.CORRESPONDENT


def test_every_recipient_counts_but_the_user(desk):
    desk.write_to(f"{ANN}, {ME}", "Cc: bo@example.net\nBcc: =?utf-8?q?C?= <cy@example.net>\n")
    assert desk.known == {"ann@example.org", "bo@example.net", "cy@example.net"}
    desk.put("note", ME, body=PLAIN, to="club@example.net")
    desk.label("note", "ham")
    desk.put("self", ME, "In-Reply-To: <1@example.com>\n", to="other@example.net")
    assert desk.outcome("self") == "spam"


def test_the_users_address_is_known_from_delivered_mail(desk):
    desk.put("post", ME, f"Delivered-To: {ME}\n", body=PLAIN, to="club@example.net")
    desk.label("post", "ham")
    assert desk.known == set()


@pytest.mark.parametrize(
    ("headers", "folder"),
    [("Auto-Submitted: auto-replied\n", "Sent"), (FORGED, "Sent"), ("", "Drafts")],
)
def test_what_the_user_did_not_send_teaches_nothing(desk, headers, folder):
    desk.write_to(ANN, headers, folder)
    assert desk.known == set()


def test_replies_are_held_unless_forged_or_from_a_spammer(desk):
    desk.write_to("club@example.net")
    desk.put("reply", ANN, "In-Reply-To: <1@example.com> (me)\n")
    desk.put("later", ANN, "References: <1@example.com>\n <2@example.org>\n")
    desk.put("other", ANN, "In-Reply-To: <2@example.com>\n")
    desk.put("fake", ANN, f"{FORGED}In-Reply-To: <1@example.com>\n")
    outcomes = list(map(desk.outcome, ("reply", "later", "other", "fake")))
    assert outcomes == [Hold.REPLY, Hold.REPLY, "spam", "spam"]
    desk.label("other", "spam")
    assert desk.outcome("reply") == "spam"


def test_a_good_label_gives_no_pass_to_a_forger_or_a_list(desk):
    rewritten = "Bo via Garden <garden@lists.example.net>"
    desk.put("fake", ANN, FORGED, body=PLAIN), desk.put("post", rewritten, LIST, body=PLAIN)
    desk.label("fake", "ham"), desk.label("post", "ham")
    assert desk.known == set()
    desk.write_to("garden@lists.example.net")
    desk.put("offer", rewritten, LIST)
    assert desk.outcome("offer") == "spam"


def test_the_order_of_labels_makes_no_difference(desk):
    labels = [("a", ANN, "ham"), ("b", ANN, "spam"), ("c", "bo@example.net", "ham")]
    for subject, sender, _ in labels:
        desk.put(subject, sender)
    for seed in range(4):
        for subject, _, label in random.Random(seed).sample(labels, 3):
            desk.label(subject, label)
        assert desk.known == {"bo@example.net"}
        for _ in labels:
            desk.session.undo()
        assert desk.known == set()


def test_the_windows_list_is_the_stores_after_any_steps(desk):
    chance, subjects = random.Random(1), [f"m{number}" for number in range(6)]
    for subject in subjects:
        desk.put(subject, chance.choice([ANN, ME, "bo@example.net"]), "Received: by mx\n")
    desk.write_to(ANN)
    for _ in range(30):
        if chance.random() < 0.2:
            desk.session.undo()
        else:
            desk.label(chance.choice([*subjects, "sent"]), chance.choice(["ham", "spam", None]))
        kept, stored = desk.session.snapshot.correspondents, desk.session.profile.correspondents()
        assert (kept.addresses, kept.own) == (stored.addresses, stored.own)
        assert all(kept.entry(address) == stored.entry(address) for address in kept.addresses)


def test_the_list_can_be_edited(desk):
    desk.put("one"), desk.put("two")
    desk.session.edit_correspondents([" Ann <ANN@example.org> "], known=True)
    assert desk.outcome("one") is Hold.CORRESPONDENT
    desk.label("two", "spam")
    assert desk.known == set()
    desk.session.edit_correspondents(["mailto:ann@example.org"], known=True)
    assert desk.known == {"ann@example.org"}
    desk.session.undo(), desk.session.undo()
    desk.write_to(ANN)
    desk.session.edit_correspondents(["ann@example.org"], known=False)
    assert desk.outcome("one") == "spam"
    with pytest.raises(MailglassError, match="not an address"):
        desk.session.edit_correspondents(["example.org"], known=True)


def test_sent_mail_teaches_until_its_folder_is_closed(desk):
    desk.write_to(ANN).unlink()
    desk.scan()
    assert desk.known == {"ann@example.org"}
    desk.session.close(str(desk.root))
    assert desk.known == set()


def test_forgetting_leaves_no_trace_of_them(desk):
    paths = desk.write_to("Zed <zed@example.net>"), desk.put("one", "quin@example.net")
    desk.label("one", "ham")
    desk.session.edit_correspondents(["quin@example.net"], known=False)
    keys = [content_key(path.read_bytes()) for path in paths]
    forget(desk.session.profile, keys, desk.session.opened)
    desk.scan()
    assert desk.known == set()
    for file in Path(desk.session.profile.directory).rglob("*"):
        if file.is_file():
            assert b"zed@" not in file.read_bytes() and b"quin@" not in file.read_bytes()


def test_an_export_carries_them(desk, tmp_path):
    desk.write_to(f"{ANN}, gone@example.net")
    desk.put("good", "bo@example.net"), desk.put("fake", "cy@example.net", FORGED)
    desk.label("good", "ham"), desk.label("fake", "ham")
    desk.session.edit_correspondents(["gone@example.net"], known=False)
    desk.session.edit_correspondents(["di@example.net"], known=True)
    first, second, other = tmp_path / "first", tmp_path / "second", Profile(tmp_path / "other")
    export_to(str(first), desk.session.profile.store, Progress())
    import_from(str(first), other.store, Progress())
    assert desk.known == {"ann@example.org", "bo@example.net", "di@example.net"}
    assert other.correspondents().addresses == desk.session.snapshot.correspondents.addresses
    export_to(str(second), other.store, Progress())
    assert first.read_bytes() == second.read_bytes()


def test_labels_of_the_first_release_make_correspondents(tmp_path):
    records = map(json.loads, (PROFILES / "version-1.jsonl").read_text("utf-8").splitlines())
    senders = {"spam": set(), "ham": set()}
    for record in records:
        if record.get("type") == "message" and record["label"] in senders:
            senders[record["label"]].update(record["evidence"].get("sender", "").split()[:1])
    imported = Profile(tmp_path / "imported")
    import_from(str(PROFILES / "version-1.jsonl"), imported.store, Progress())
    shutil.copyfile(PROFILES / "version-1.sqlite", tmp_path / Path(imported.store.path).name)
    migrated = Profile(tmp_path)
    expected = senders["ham"] - senders["spam"]
    assert expected
    for profile in imported, migrated:
        assert profile.correspondents().addresses == expected


def test_a_rule_of_the_first_release_with_a_final_dot_still_applies(tmp_path):
    shutil.copyfile(PROFILES / "version-1.sqlite", tmp_path / "profile.sqlite")
    with closing(sqlite3.connect(tmp_path / "profile.sqlite")) as db, db:
        db.execute("INSERT INTO rules VALUES ('dot@example.net.', 'ham')")
    result = Profile(tmp_path).classify_raw(letter("one", "dot@example.net."))
    assert result.rule == ("dot@example.net", "ham")


def test_only_a_spam_rule_covers_forged_mail(desk):
    desk.put("real"), desk.put("fake", ANN, FORGED), desk.put("mild", ANN, FORGED, body=PLAIN)
    desk.session.teach(phrase("Saving"), rules={"example.org": "ham"})
    assert (desk.outcome("real"), desk.outcome("fake")) == ("ham", "spam")
    explanation = desk.session.explain(desk.row("fake").id)
    assert (explanation.rule, explanation.skipped_rule) == (None, ("example.org", "ham"))
    desk.session.teach(phrase("Saving"), rules={"example.org": "spam"})
    assert desk.outcome("mild") == "spam"


def test_forged_mail_is_rescued_only_on_the_users_word(desk):
    def rescued():
        groups = Planner(desk.session.snapshot, Accounts(desk.session.profile)).rescue()
        return {each.subject: each.warning for group in groups for each in group.candidates}

    desk.put("real", folder="Junk"), desk.put("fake", ANN, FORGED, body=PLAIN, folder="Junk")
    desk.session.teach(phrase("Saving"), rules={"example.org": "ham"})
    assert rescued() == {"real": None}
    desk.label("fake", "ham")
    assert "not from example.org" in str(rescued()["fake"])


def test_a_known_name_on_a_strange_address_is_marked(desk):
    desk.put("strange", "Lee, Ann <x@example.net>")
    assert desk.row("strange").warning is None
    desk.write_to(ANN)
    desk.outcome("strange")
    assert desk.row("strange").warning.kind == WarningKind.IMPERSONATION


def test_first_and_verified_messages(desk):
    desk.put("second", day=2)
    desk.put("first", ANN, "Authentication-Results: mx.example.com; dmarc=pass\n")
    first, second = desk.row("first"), desk.row("second")
    assert first.first_message and first.verified and desk.session.explain(first.id).first_message
    assert not second.first_message and not second.verified
    desk.write_to(ANN)
    assert not desk.row("first").first_message


def test_a_review_group_has_one_sender_and_one_set_of_links(tmp_path):
    text = " ".join(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
    for name, sender, headers, host in [
        ("real", "a@bank.example", "", "bank.example"),
        ("again", "b@mail.bank.example", "", "www.bank.example"),
        ("clone", "a@other.example", "", "bank.example"),
        ("links", "a@bank.example", "", "other.example"),
        ("forged", "a@bank.example", FORGED, "bank.example"),
    ]:
        raw = letter("Notice", sender, headers, f"{text} https://{host}/")
        mail.write(tmp_path / "mail" / f"{name}.eml", raw)
    session = Session(Profile())
    session.scan(session.open(str(tmp_path / "mail")), Progress())
    listing = session.snapshot.select(Query(StandardView.REVIEW))
    groups = [
        {Path(copy.place.path).stem for copy in session.places(listing.ids_in([(at, at)]))}
        for at in range(len(listing))
    ]
    session.shutdown()
    assert sum(map(len, groups)) == 5
    assert [group for group in groups if len(group) > 1] == [{"real", "again"}]


def test_the_sample_shows_every_kind_of_warning_and_none_on_good_mail():
    session = Session.sample()
    listing = session.snapshot.select(Query())
    rows = list(map(listing.row, range(len(listing))))
    session.shutdown()
    assert {row.warning.kind for row in rows if row.warning} == set(WarningKind)
    assert not [row for row in rows if row.warning and row.label == "ham"]
