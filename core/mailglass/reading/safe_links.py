"""Finds the address inside a link that the recipient's mail gateway has wrapped."""

import re

_WRAPPED = (
    r"(?i)https?://(?:"
    r"(?:[\w-]{1,63}+\.)?safelinks\.protection\.(?:outlook\.com|office365\.us|partner\.outlook\.cn)"
    r"/[\w/.-]{0,100}+\?(?:\w++=[^\s&?]*+&){0,9}?url=(?P<microsoft>[^\s&<>]++)"
    r"|urldefense\.(?:proofpoint\.)?(?:com|us)/"
    r"(?:v2/url\?u=(?P<escaped>[^\s&<>]++)|v3/__(?P<plain>(?:(?!__;)[^\s<>])++))"
    r")[^\s<>]*+"
)
_MAX_LAYERS = 5  # each forward between companies may add one


def unwrap_links(text: str) -> str:
    """Replace each Microsoft SafeLinks or Proofpoint address with the one that it leads to."""
    for _ in range(_MAX_LAYERS):
        if "safelinks." not in text and "urldefense." not in text:
            break
        text = re.sub(_WRAPPED, _destination, text)
    return text


def unwrap_link(target: str) -> str:
    """Where a link leads. A wrapper counts only as its host, not further along."""
    for _ in range(_MAX_LAYERS):
        if not (wrapped := re.match(_WRAPPED, target)):
            break
        target = _destination(wrapped)
    return target


def _destination(wrapped: re.Match[str]) -> str:
    from urllib.parse import unquote

    if wrapped["plain"]:
        return re.sub(r"^(\w++:)/(?!/)", r"\1//", wrapped["plain"])
    return unquote(wrapped["microsoft"] or wrapped["escaped"].replace("-", "%").replace("_", "/"))
