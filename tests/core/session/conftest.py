from tests.imap_fixtures import dovecot, remote, session_view, shared_worker  # noqa: F401
