"""Subcorpora (§5.3).

## Subcorpora

`--composer` matches whole words, in any case and order, with or without accents. So `Bach` finds `Bach, J. S.` and
`JSBach`, and not `Offenbach`. Initials stand for the words just before the surname. A piece with no composer, such as a
MIDI file, is matched by its path.
"""

import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import PurePath

from pyharm.errors import PyharmError
from pyharm.options import SubcorpusOptions
from pyharm.piece import Piece
from pyharm.score.metre import Meter


def _plain(text: str | None) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text or "") if not unicodedata.combining(c))


def _words(text: str | None) -> list[str]:
    """Runs of letters or of digits, without case or accents."""
    return re.findall(r"[^\W\d_]+|\d+", _plain(text).casefold())


def _wordings(text: str | None) -> tuple[list[str], list[str]]:
    """The words as they stand, and with a new one at each capital that starts one.

    >>> _wordings("JSBach_bwv1")
    (['jsbach', 'bwv', '1'], ['js', 'bach', 'bwv', '1'])
    """
    return _words(text), _words(re.sub(r"(?<=[a-z])(?=[A-Z])|(?=[A-Z][a-z])", " ", _plain(text)))


def _uninverted(name: str) -> str:
    """With the surname last, if a comma had put it first."""
    return " ".join(reversed(name.split(",")))


def _same_forenames(these: list[str], those: list[str]) -> bool:
    """Either may be the other's initials, apart or run together. A short word such as "CPE" is not cut to "C"."""
    if len(these) == len(those):
        return all(this in (that, that[0]) or (this[0] == that and len(this) > 3) for this, that in zip(these, those))
    fewer, more = sorted([these, those], key=len)
    return fewer == ["".join(word[0] for word in more)]


def _names(text: str | None, name: str) -> bool:
    """Whether the text has each word of `name`. Initials, in either, count only just before the surname.

    `holds_words/2` in prolog/harmony/system/composer_names.pl does the same.
    """
    if not (wanted := _words(_uninverted(name))):
        return False
    *forenames, surname = wanted
    initials = any(len(word) == 1 and word.isalpha() for word in wanted)
    return (not initials and any(set(wanted) <= set(words) for words in _wordings(text))) or any(
        _same_forenames(forenames, words[start:end])
        for step in (text or "").split("/")
        for words in _wordings(_uninverted(step))
        for end, word in enumerate(words)
        if word == surname
        for start in range(end + 1)
    )


def _of_genre(piece: Piece, genre: str) -> bool:
    """Whole words or their plurals. A long word's ending is free, so that "sarabande" finds a "Sarabanda"."""
    forms = [
        f"{stem}{stem[-1]}?[aeiou]{{0,2}}[ns]?" if len(word) > 5 and (stem := word.rstrip("aeiou")) else f"{word}(e?s)?"
        for word in _words(genre)
    ]
    texts = (piece.title, PurePath(piece.file or "").stem)
    wordings = (" ".join(words) for text in texts for words in _wordings(text))
    return bool(forms) and any(re.search(rf"\b{' '.join(forms)}\b", words) for words in wordings)


@dataclass(frozen=True)
class Choice:
    """The pieces that meet some conditions. With none, every piece is in the choice."""

    conditions: SubcorpusOptions = field(default_factory=SubcorpusOptions)
    above: str = ""
    """The folder that holds all the pieces, if its name is not to be taken for a composer's."""

    def __post_init__(self) -> None:
        if self.conditions.meter:
            Meter.parse(self.conditions.meter)

    def among(self, files: Iterable[str | None]) -> "Choice":
        """For pieces in these files. A folder called "Corelli and Couperin" does not make them all Corelli's."""
        if not (composer := self.conditions.composer):
            return self
        paths = [file for file in files if file]
        shared = takewhile(lambda names: len(set(names)) == 1, zip(*(PurePath(path).parent.parts for path in paths)))
        above = str(PurePath(*(names[0] for names in shared))) + os.sep
        below = any(_names(path.removeprefix(above), composer) for path in paths)
        return replace(self, above=above if below else "")

    def __contains__(self, piece: Piece) -> bool:
        only = self.conditions
        return (
            (not only.mode or piece.mode.casefold() == only.mode.casefold())
            and (
                not only.composer
                or _names(piece.composer or (piece.file or "").removeprefix(self.above), only.composer)
            )
            and (not only.meter or piece.meter == str(Meter.parse(only.meter)))
            and (not only.genre or _of_genre(piece, only.genre))
        )

    def refuse(self) -> None:
        """No piece was chosen. Say so, if there were conditions."""
        only = self.conditions
        asked = {"mode": only.mode, "composer": only.composer, "metre": only.meter, "genre": only.genre}
        if wanted := " and ".join(f"{name} {value!r}" for name, value in asked.items() if value):
            listing = ", or give composers and titles in a list, with --pieces" * bool(only.composer or only.genre)
            raise PyharmError(f"No piece has {wanted}. Loosen the choice{listing}.")


def by_composer(pieces: Sequence[Piece], name: str) -> list[bool]:
    """Whether each piece has `name` in its composer's or, if it has no composer, in its path."""
    choice = Choice(SubcorpusOptions(composer=name)).among(piece.file for piece in pieces)
    return [piece in choice for piece in pieces]


def check_composers(pieces: Sequence[Piece], names: Iterable[str]) -> None:
    for name in names:
        if not any(by_composer(pieces, name)):
            known = ", ".join(sorted({piece.composer for piece in pieces if piece.composer})[:12])
            remedy = f"Choose from {known}" if known else "Check the name"
            raise PyharmError(f"No piece is by {name!r}. {remedy}, or give composers in a list, with --pieces.")


def subcorpus(pieces: Iterable[Piece], **conditions: str | None) -> list[Piece]:
    """The pieces that meet every condition given, of those in `SubcorpusOptions`."""
    choice = Choice(SubcorpusOptions.of(conditions))
    if choice.conditions.composer:
        pieces = list(pieces)
        choice = choice.among(piece.file for piece in pieces)
    chosen = [piece for piece in pieces if piece in choice]
    if not chosen:
        choice.refuse()
    return chosen
