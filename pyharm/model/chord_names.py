"""Tokens as people write them."""

from collections.abc import Iterable

from pyharm.analysis.naming import read_numeral
from pyharm.corpus.typed import HELD, chord_words
from pyharm.errors import PyharmError
from pyharm.language.network import Token
from pyharm.model.tokens import Harmony
from pyharm.theory.theory import Theory


def token_names(tokens: Iterable[Token], mode: str, theory: Theory) -> dict[Token, str]:
    """A different name for each token. A chord's is its numeral in the home key."""
    names: dict[str, Token] = {}
    for token in tokens:
        name = token if isinstance(token, str) else repr(token)
        if isinstance(token, Harmony) and token.chord_type in theory.chord_types:
            (numeral,) = theory.ask_each("triad_text", [(mode, token.root, token.chord_type)])
            name = numeral if numeral and numeral not in names else name
        elif isinstance(token, Harmony) and not token.chord_type:
            name = "{" + name + "}"
        names[name] = token
    return {token: name for name, token in names.items()}


def typed_harmonies(text: str, mode: str, normal_form: str, theory: Theory) -> list[Harmony]:
    """A numeral a beat. A dot holds the chord before it, and barlines are passed over."""
    harmonies: list[Harmony] = []
    for word in chord_words(text):
        if word == HELD and harmonies:
            harmonies.append(harmonies[-1])
            continue
        chord = read_numeral(theory, word, 0, mode)
        if not chord:
            raise PyharmError(f"{word!r} is not a numeral. Write one for each beat, as in `i . iv | V`.")
        root, quality, form, _ = chord
        harmonies.append(Harmony(root, quality if normal_form == "triads" else theory.ask("chord_form", form)))
    return harmonies
