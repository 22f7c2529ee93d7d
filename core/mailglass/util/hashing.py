"""Numbers that stand for texts, the same in every process."""

from hashlib import blake2b


def digest(text: str) -> int:
    hashed = blake2b(text.encode("utf-8", "surrogatepass"), digest_size=8)
    return int.from_bytes(hashed.digest(), signed=True)
