"""Tokens as people write them."""

from collections.abc import Iterable

from pyharm.corpus.typed import HELD, chord_words
from pyharm.errors import PyharmError
from pyharm.language.network import Token
from pyharm.model import tokens
from pyharm.piece import Chord, Key
from pyharm.theory.theory import Theory


def token_names(symbols: Iterable[Token], mode: str, theory: Theory) -> dict[Token, str]:
    """A different name for each token. A chord's is its numeral in the home key."""
    names: dict[str, Token] = {}
    for token in symbols:
        name = token if isinstance(token, str) else repr(token)
        if isinstance(token, Chord) and token.chord_type in theory.chord_types:
            numeral = theory.triad_numeral(Key.on_c(mode), token.root, token.chord_type)
            name = numeral if numeral and numeral not in names else name
        elif isinstance(token, Chord) and not token.chord_type:
            name = "{" + name + "}"
        names[name] = token
    return {token: name for name, token in names.items()}


def typed_harmonies(text: str, mode: str, normal_form: str, theory: Theory) -> list[Chord]:
    """A numeral a beat. A dot holds the chord before it, and barlines are passed over."""
    harmonies: list[Chord] = []
    for word in chord_words(text):
        if word == HELD and harmonies:
            harmonies.append(harmonies[-1])
            continue
        chord = theory.read_numeral(word, Key.on_c(mode))
        if not chord:
            raise PyharmError(f"{word!r} is not a numeral. Write one for each beat, as in `i . iv | V`.")
        harmonies.append(tokens.token(chord, 0, normal_form))
    return harmonies
