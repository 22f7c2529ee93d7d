from tests.imap_fixtures import desk, dovecot, proxy, remote, shared_worker, system_keyring  # noqa: F401
