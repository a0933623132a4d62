"""Compare composers, or any groups of pieces."""

import logging
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress
from pathlib import Path
from typing import Any

from pyharm.corpus.analyses import Analyses, Pieces, streams, with_theory
from pyharm.corpus.paths import InputFiles, embedded_file, find_files, identity, listed
from pyharm.corpus.subcorpus import by_composer, check_composers
from pyharm.errors import PyharmError, check_seed
from pyharm.files import PathLike
from pyharm.model.harmony_model import CORPUS_NAMES
from pyharm.options import CorpusOptions
from pyharm.piece import Piece
from pyharm.studies.compare.comparison import Comparison, compare_profiles
from pyharm.studies.compare.rates import Profile, profile
from pyharm.text import counted
from pyharm.theory.theory import Theory, as_theory

MOST_GROUPS = 12
log = logging.getLogger("pyharm")


def compare(
    groups: Mapping[str, Iterable[Piece] | PathLike] | PathLike | Iterable[PathLike] | None = None,
    *,
    composers: Sequence[str] = (),
    seed: int = 0,
    **options: Any,
) -> Comparison:
    """Compare the harmony of groups of pieces. Scores are analysed with the options of `analyse_all`.

    The groups are the `composers` named, or several paths, or one folder's subfolders, or else its composers. With no
    path, the pieces are the embedded ones. A dictionary gives each group its name, and a path or analysed pieces.
    """
    given = CorpusOptions.of(options)
    if not isinstance(groups, Mapping):
        paths = [] if groups is None else _paths(groups)
        own = [embedded_file(name, given.method) for name in CORPUS_NAMES if not paths]
        names = [composers] if isinstance(composers, str) else composers
        return compared(Analyses(paths or own, given), paths, names, seed)
    if composers:
        raise PyharmError("The dictionary names the groups already. Leave the composers out.")
    check_seed(seed)
    return _comparison(
        {str(name): list(_group(members, given)) for name, members in groups.items()}, seed, as_theory(given.theory)
    )


def _group(members: Pieces, options: CorpusOptions) -> Iterator[Profile]:
    for stream in streams(members, options):
        if isinstance(stream, Analyses):
            yield from _profiles(stream)
        else:
            made_with, pieces = with_theory(stream)
            yield from map(partial(profile, theory=as_theory(options.theory or made_with)), pieces)


def _paths(given: PathLike | Iterable[PathLike]) -> list[Path]:
    paths = listed(given)
    if not paths or not all(isinstance(path, str | os.PathLike) for path in paths):
        raise PyharmError('Give paths, or a dictionary of groups, such as {"early": pieces, "late": others}.')
    return list(map(Path, paths))


def compared(analyses: Analyses, paths: Sequence[Path], composers: Sequence[str], seed: int) -> Comparison:
    """`analyses` are those of `paths`, or with no paths those of the embedded corpora."""
    check_seed(seed)
    if not composers and (parts := _parts(analyses, paths)):
        _check_count(list(parts))
        return _comparison(
            {name: _profiles(analyses.part(files), name) for name, files in parts.items()}, seed, analyses.theory
        )
    pieces = _profiles(analyses)
    if composers:
        return _comparison(_named(pieces, composers), seed, analyses.theory)
    credited = any(piece.heading.composer for piece in pieces)
    groups = defaultdict(list)
    for piece in pieces:
        name = piece.heading.composer if credited else Path(piece.heading.file or "").parent.name
        groups[name or "unknown"].append(piece)
    if paths:
        return _comparison(groups, seed, analyses.theory)
    return _comparison(dict(sorted(groups.items(), key=lambda group: -len(group[1]))[:2]), seed, analyses.theory)


def _profiles(analyses: Analyses, name: str | None = None) -> list[Profile]:
    try:
        return list(analyses.results(partial(profile, theory=analyses.theory)))
    except PyharmError as error:
        if name is None or name in str(error) or type(error) is not PyharmError:
            raise
        raise PyharmError(f"{name}: {error}") from error


def _parts(analyses: Analyses, paths: Sequence[Path]) -> dict[str, InputFiles]:
    """The files of each of several paths, or of each subfolder of one. A list that names composers outranks those."""
    if len(paths) > 1:
        names = [Path(os.path.normpath(path.absolute())).name for path in paths]
        parts = [find_files([path], analyses.options.labels) for path in paths]
        uses = Counter(file for files in parts for file in set(map(identity, files)))
        if twice := [file for files in parts for file in files if uses[identity(file)] > 1]:
            raise PyharmError(f"{twice[0]}: this file is in two of the groups. Give paths that do not overlap.")
        return dict(zip(names if len(set(names)) == len(names) else map(str, paths), parts))
    if not paths or not paths[0].is_dir() or len({e.composer for e in analyses.entries.values()} - {None}) > 1:
        return {}
    found = analyses.files
    folders = defaultdict(list)
    for file in found:
        if file not in found.unreadable:
            first, *below = file.relative_to(paths[0]).parts
            folders[first if below else ""].append(file)
    loose = folders.pop("", [])
    if loose and len(folders) > 1:
        log.warning(f"Left out {counted(len(loose), 'file')} in no subfolder, such as {loose[0]}.")
    if len(folders) < 2:
        return {}
    list(analyses.part(replace(found, files=sorted(found.unreadable))).each(str))  # reports them
    return {name: replace(found, files=files) for name, files in folders.items()}


def _named(pieces: Sequence[Profile], composers: Sequence[str]) -> dict[str, list[Profile]]:
    """A lone composer is compared with all the others."""
    headings = [piece.heading for piece in pieces]
    check_composers(headings, composers)
    chosen = [by_composer(headings, name) for name in composers]
    for heading, *fits in zip(headings, *chosen):
        if sum(fits) > 1:
            both = " and ".join(map(repr, compress(composers, fits)))
            raise PyharmError(f"{heading.composer or heading.file} answers to {both}. Give fuller names.")
    groups = {}
    for name, own in zip(composers, chosen):
        members = list(compress(pieces, own))
        full = sorted({piece.heading.composer or name for piece in members})
        if len(full) > 1:
            log.warning(f"{name!r} stands for {' and '.join(full)}.")
        groups[full[0] if len(full) == 1 else name] = members
    others = [piece for piece, own in zip(pieces, chosen[0]) if not own]
    return groups | {"others": others} if len(composers) == 1 and others else groups


def _check_count(names: Sequence[str]) -> None:
    if len(names) < 2:
        raise PyharmError(
            "The pieces make only one group. Give two folders, or one with subfolders, or composers with --pieces."
        )
    if len(names) > MOST_GROUPS:
        raise PyharmError(
            f"The pieces make {len(names):,} groups, and the most is {MOST_GROUPS}. "
            "Give a folder for each group, or choose with --composer."
        )


def _comparison(groups: Mapping[str, Sequence[Profile]], seed: int, theory: Theory) -> Comparison:
    _check_count(list(groups))
    if empty := [name for name, members in groups.items() if not members]:
        raise PyharmError(f"The group {empty[0]!r} has no pieces. Give it some, or leave it out.")
    return compare_profiles(groups, seed, theory)
