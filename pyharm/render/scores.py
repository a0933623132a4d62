"""The formats that show a piece's notes."""

from pyharm.piece import Piece
from pyharm.render.musicxml import to_musicxml
from pyharm.render.notation.measures import measures
from pyharm.render.notation.sheet import lay_out
from pyharm.render.page import to_page
from pyharm.render.svg import engrave
from pyharm.theory.theory import Theory


def musicxml(piece: Piece, theory: Theory) -> str:
    sheet = lay_out(piece, theory)
    return to_musicxml(sheet, list(measures(sheet)))


def svg(piece: Piece, theory: Theory) -> str:
    return engrave(musicxml(piece, theory), titled=True)


def html(piece: Piece, theory: Theory) -> str:
    return to_page(lay_out(piece, theory))
