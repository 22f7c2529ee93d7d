"""Spelling a word in one alphabet, when it has borrowed letters that look alike from others."""

import unicodedata

from mailglass.tokens.characters import lower_case, script_of

_NO_TWIN = "\0"


def _pairs(text: str) -> dict[str, str]:
    return {pair[0]: pair[1] for pair in text.split()}


# Each letter is followed by the Latin one that it passes for. Most are among the confusables of
# Unicode's security mechanisms (UTS 39); the rest look like small capitals.
_TO_LATIN = _pairs(
    # Cyrillic
    "аa вb ьb сc ԁd еe ҽe ғf ԍg һh нh іi ꙇi ӏl јj кk мm пn оo рp ԛq гr ѕs тt ѵv ѡw ԝw хx уy үy "
    "ІI ӀI "
    # Greek
    "αa βb ϲc εe ϝf ιi ϳj κk ηn οo σo ςc ρp ᴦr τt υu νv ωw χx γy ΗH ΜM ϺM ΝN ΥY ΖZ ϹC "
    # Armenian
    "քf ցg հh ոn ռn օo գq զq սu աw ՏS ԼL "
    # Cherokee
    "ᎪA ᏴB Ꮟb ᏟC ᎠD Ꮷd ᎬE ᏀG ᏳG ᎻH Ꮒh Ꭵi ᎫJ ᏦK ᏞL ᎷM ᏢP ᎡR ᏒR ᏕS ᏚS ᎢT ᏙV ᎳW ᏔW ᎩY ᎽY ᏃZ "
    "ꮯc ꭵi ꮁr ꮪs ꮩv ꮃw ꮓz "
    # Coptic
    "ⲁa ⲃb ⲥc ⲉe ⲏh ⲓi ⲕk ⳑl ⲙm ⲛn ⲟo ⲣp ⲅr ⲧt ⲭx ⲩy "
    # Lisu
    "ꓮA ꓐB ꓚC ꓓD ꓒd ꓰE ꓝF ꓖG ꓧH ꓲI ꓙJ ꓗK ꓡL ꓟM ꓠN ꓳO ꓑP ꓣR ꓢS ꓔT ꓴU ꓦV ꓪW ꓫX ꓬY ꓜZ "
    # Canadian syllabics
    "ᗅA ᗩA ᗷB ᑲb ᖯb ᑕC ᗞD ᗪD ᑯd ᖴF ᕼH ᒍJ ᒪL ᗰM ᑎN ᑭP ᖇR ᔕS ᑌU ᐯV ᗯW ᕁx ᕽx"
)
_FROM_LATIN = {
    "CYRILLIC": _pairs("aа cс eе iі kк oо pр uи xх yу BВ HН MМ TТ"),
    "GREEK": _pairs("aα iι kκ oο pρ uυ vν xχ BΒ EΕ HΗ MΜ NΝ TΤ YΥ ZΖ"),
}


class _Twins(dict[int, str]):
    """A table for `str.translate`, from each letter to the one of `script` that looks like it."""

    def __init__(self, script: str) -> None:
        self.script = script

    def __missing__(self, point: int) -> str:
        letter = chr(point)
        self[point] = twin = self._twin(letter) or self._twin(lower_case(letter)) or _NO_TWIN
        return twin

    def _twin(self, letter: str) -> str:
        own = script_of(letter)
        if own == self.script or not letter.isalpha():
            return letter
        base, *accents = list(unicodedata.normalize("NFD", letter))
        if own != "LATIN":
            base = _TO_LATIN.get(base, "")
        if self.script != "LATIN":
            base = _FROM_LATIN[self.script].get(base, "")
        twin = unicodedata.normalize("NFC", base + "".join(accents))
        return twin if base and len(twin) == 1 else ""


_LATIN = _Twins("LATIN")
_ALPHABETS = (_LATIN, *map(_Twins, _FROM_LATIN))


def in_one_script(word: str, context: str) -> str:
    """The word as it is read, or unchanged if no one alphabet has look-alikes for all of it.

    Where several have, the letters around it decide, and then most of its own.
    """
    readings = [
        (twins, spelling)
        for twins in _ALPHABETS
        if _NO_TWIN not in (spelling := word.translate(twins))
        and (
            twins is _LATIN
            or any(a == b and a.isalpha() for a, b in zip(word, spelling, strict=True))
        )
    ]
    if len(readings) < 2:
        return readings[0][1] if readings else word

    def misfit(reading: tuple[_Twins, str]) -> tuple[int, int]:
        twins, spelling = reading
        return context.translate(twins).count(_NO_TWIN), sum(map(str.__ne__, word, spelling))

    return min(readings, key=misfit)[1]


def in_latin(word: str, context: str) -> str:
    """The word in Latin letters, if all of the context that holds it could be read so."""
    return word if _NO_TWIN in context.translate(_LATIN) else word.translate(_LATIN)
