import os
import subprocess

from tests.cli import mailglass
from tests.core.watching.clients import ImapClient, MaildirClient
from tests.core.watching.running import add_account, password_command, watching


def test_the_window_learns_from_a_move_in_another_program(user, tmp_path):
    client = MaildirClient(tmp_path / "Mail")
    client.deliver("Junk", "wanted")
    client.deliver("INBOX", "other")
    mailglass("watch", "--once", client.root)
    client.move("wanted", "Junk", "INBOX")
    user.start()
    user.wait(lambda: user.snapshot.label_counts == {"ham": 1})
    client.move("other", "INBOX", "Junk")
    user.wait(lambda: user.snapshot.label_counts == {"ham": 1, "spam": 1})
    user.choose("undo")
    assert user.snapshot.label_counts == {"ham": 1}


def test_beside_watch_it_shows_fresh_mail_and_takes_over(user, remote, tmp_path, shows):
    profile, client = os.environ["MAILGLASS_PROFILE"], ImapClient(remote)
    client.deliver("INBOX", "first")
    add_account(profile, remote.account, "--password-command", password_command(tmp_path))
    mailglass("watch", "--once")
    with watching(profile, stdout=subprocess.PIPE) as service:
        client.move("first", "INBOX", "Junk")
        assert "learned" in service.stdout.readline()
        user.start()
        indicator = user.session_view.accounts.indicator
        user.wait(lambda: indicator.text() == "Watched in the background")
        client.deliver("INBOX", "second")
        shows(Inbox=1, Junk=1)
    client.move("first", "Junk", "INBOX")
    user.wait(lambda: user.snapshot.label_counts == {"ham": 1})
    user.wait(lambda: indicator.text() == "Up to date")
