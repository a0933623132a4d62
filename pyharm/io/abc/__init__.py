"""ABC 2.1, converted to MusicXML.

`tunes` splits the file, `parser` reads a tune into the voices of `music`, `layout` puts those on staves,
and `document` writes them.
"""

from collections.abc import Iterator

from lxml import etree

from pyharm.io.abc.document import document as tune_musicxml
from pyharm.io.abc.parser import parse
from pyharm.io.abc.tunes import tunes as split_tunes


def documents(data: bytes) -> Iterator[etree._Element]:
    """A `score-partwise` for each tune."""
    for lines in split_tunes(data):
        yield etree.fromstring(tune_musicxml(parse(lines)))
