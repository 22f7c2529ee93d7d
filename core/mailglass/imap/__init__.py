"""IMAP accounts. Fetched mail is mirrored as files, so an account is one more opened folder."""
