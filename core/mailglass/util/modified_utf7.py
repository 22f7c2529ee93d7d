"""The spelling of folder names in IMAP. Its library is loaded late, as it takes 50 ms."""


def encode(name: str) -> bytes:
    from imapclient import imap_utf7

    return bytes(imap_utf7.encode(name))


def decode(name: bytes) -> str:
    from imapclient import imap_utf7

    return str(imap_utf7.decode(name))
