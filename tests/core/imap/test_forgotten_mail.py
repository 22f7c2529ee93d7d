from mailglass.progress import Progress
from mailglass.triage.safekeeping import Safekeeping
from tests.core.durability.profiles import files_of
from tests.dovecot import message


def test_forgotten_mail_leaves_the_profile_and_stays_on_the_server(remote, desk):
    def is_held():
        return any(b"quokka" in data for data in files_of(desk.profile).values())

    secret = message("secret", "quokka")
    remote.deliver("INBOX", [secret, message("other")])
    desk.add(remote.account)
    before, safekeeping = remote.contents(), Safekeeping(desk.session)
    assert is_held()
    safekeeping.forget([row.id for row in desk.rows() if row.subject == "secret"])
    with desk.accounts.connect(remote.account) as connection:  # with no scan to tidy up after it
        desk.accounts.sync(remote.account).run(connection, Progress())
    assert not is_held() and remote.contents() == before

    remote.deliver("INBOX", [secret])  # a new UID, as after a move
    desk.sync(remote.account)
    assert not is_held() and [row.subject for row in desk.rows()] == ["other"]

    safekeeping.stop_forgetting()
    desk.sync(remote.account)
    assert sorted(row.subject for row in desk.rows()) == ["other", "secret", "secret"]
