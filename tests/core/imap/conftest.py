from tests.imap_fixtures import (  # noqa: F401
    dovecot,
    provider,
    proxy,
    remote,
    running_provider,
    session_view,
    shared_worker,
    system_keyring,
)
