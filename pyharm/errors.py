"""The errors that pyharm raises for bad input. Each message is one line: file, cause, remedy."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from numbers import Real
from pathlib import Path


class PyharmError(Exception):
    """Something that the user can put right."""


class TheoryError(PyharmError):
    """SWI-Prolog is missing, or a Prolog file or query is at fault."""


@contextmanager
def in_file(file: object) -> Iterator[None]:
    """Put the file's name before the message of any fault in it."""
    try:
        yield
    except TheoryError:
        raise
    except PyharmError as cause:
        raise PyharmError(f"{file}: {cause}") from cause


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        hidden = Path(f"{path}.txt")  # as some editors name a file without saying so
        remedy = f"Did you mean {hidden.name}?" if os.path.isfile(hidden) else "Check the path."  # noqa: PTH113
        raise PyharmError(f"{path}: {cause.strerror}. {remedy}") from cause
    except UnicodeDecodeError as cause:
        table = path.suffix.lower() == ".csv"
        remedy = "In Excel, Save As, CSV UTF-8" if table else "Check the path, or save the file as UTF-8"
        raise PyharmError(f"{path}: this is not UTF-8 text. {remedy}.") from cause


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        raise PyharmError(f"{path}: cannot write ({cause.strerror}). Choose another place.") from cause


def check_range(name: str, value: int, least: int, most: int) -> None:
    """Refuse a number that is past a stated limit."""
    if not (isinstance(value, Real) and least <= value <= most and value % 1 == 0):
        raise PyharmError(f"{name} cannot be {value}. Choose a number from {least} to {most:,}.")


def check_seed(seed: int | None) -> None:
    if seed is not None:
        check_range("The seed", seed, 0, 2**64 - 1)


def check_choice(name: str, value: str, choices: Collection[str]) -> None:
    """Refuse a name that is not among the choices."""
    if value not in choices:
        raise PyharmError(f"There is no {name} {value!r}. Choose from {', '.join(choices)}.")


def whole_number(typed: object) -> int | None:
    """For an option that takes a number or a word."""
    return int(str(typed)) if re.fullmatch(r"[+-]?[0-9]{1,30}", str(typed)) else None
