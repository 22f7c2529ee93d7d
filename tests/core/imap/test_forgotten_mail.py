from mailglass.session.maintenance import Maintenance
from mailglass.util.progress import Progress
from tests.core.store.profiles import files_of
from tests.dovecot import message


def test_forgotten_mail_leaves_the_profile_and_stays_on_the_server(remote, session_view):
    def is_held():
        return any(b"quokka" in data for data in files_of(session_view.profile).values())

    secret = message("secret", "quokka")
    remote.deliver("INBOX", [secret, message("other")])
    session_view.add(remote.account)
    before, maintenance = remote.contents(), Maintenance(session_view.session)
    assert is_held()
    maintenance.forget([row.id for row in session_view.rows() if row.subject == "secret"])
    with session_view.accounts.connect(
        remote.account
    ) as connection:  # with no scan to tidy up after it
        session_view.accounts.sync(remote.account).run(connection, Progress())
    assert not is_held() and remote.contents() == before

    remote.deliver("INBOX", [secret])  # a new UID, as after a move
    session_view.sync(remote.account)
    assert not is_held() and [row.subject for row in session_view.rows()] == ["other"]

    maintenance.stop_forgetting()
    session_view.sync(remote.account)
    assert sorted(row.subject for row in session_view.rows()) == ["other", "secret", "secret"]
