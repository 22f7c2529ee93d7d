"""Bytes to text."""


def decode_text(data: bytes, charset: str = "") -> str:
    if data.isascii():
        return data.decode()
    from w3lib.encoding import html_to_unicode

    return html_to_unicode(f"charset={charset}", data)[1]
