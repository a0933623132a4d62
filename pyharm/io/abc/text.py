"""The escapes in an ABC file's titles and lyrics."""

import html
import re
import unicodedata

ACCENTS = dict(zip("`'^~\"cuvH=.;", "\u0300\u0301\u0302\u0303\u0308\u0327\u0306\u030c\u030b\u0304\u0307\u0328"))
LIGATURES = {"ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "aa": "å", "AA": "Å", "/o": "ø", "/O": "Ø"}
ESCAPE = re.compile(
    rf"\\u(?P<code>[0-9a-fA-F]{{4}})|\\(?P<ligature>{'|'.join(LIGATURES)})|(?P<entity>&#?\w{{1,10}};)"
    rf"|\\(?P<accent>[{''.join(ACCENTS)}][A-Za-z])|\\(?P<itself>[^\w])"
)
UNPRINTABLE = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")


def as_xml(typed: str) -> str:
    r"""
    >>> as_xml(r"Bourr\'ee & Gro\ss&eacute;")
    'Bourrée &amp; Großé'
    """
    return html.escape(UNPRINTABLE.sub(" ", ESCAPE.sub(_character, typed)))


def _character(escape: re.Match[str]) -> str:
    if escape["code"]:
        return chr(int(escape["code"], 16))
    if escape["ligature"]:
        return LIGATURES[escape["ligature"]]
    if escape["accent"]:
        accent, letter = escape["accent"][0], escape["accent"][1]
        return unicodedata.normalize("NFC", letter + ACCENTS[accent])
    return escape["itself"] or html.unescape(escape[0])
