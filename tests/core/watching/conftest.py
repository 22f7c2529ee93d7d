from tests.imap_fixtures import dovecot, proxy, remote, session_view, shared_worker, system_keyring  # noqa: F401
