from tests.imap_fixtures import dovecot, provider, running_provider  # noqa: F401
