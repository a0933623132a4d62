"""Measure `harmonise` on chorales that it did not learn from. Usage: python harmonise.py CHORALES JOB [EVERY [FOLDS]]

JOB is melody, unmarked (the melody with no fermatas, repeats, spelling or key signature), bass or figured.
Every EVERYth chorale is set, with what was learned from the other four of five folds. FOLDS is tunes, which keeps all
the settings of a tune in one fold, or works.
"""

import csv
import logging
import sys
import time
from bisect import bisect_right
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pyharm
from pyharm.compose.harmonise.learning import ChoraleModel
from pyharm.compose.harmonise.setting import set_line
from pyharm.options import HarmonisingOptions
from pyharm.piece import PHRASE
from pyharm.score.notes import QUARTER, UNSPELLED, Notes
from pyharm.score.pitch import parse_pitch, semitone
from pyharm.theory.theory import built_in

sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))
from build_corpora import chorales

FOLDS = 5


def tune_folds(works):
    """Two chorales have one tune if they share a title, or a third of their runs of seven intervals."""
    runs, groups = [], list(range(len(works)))
    for *_, lines in works:
        moves = [new.pitch - old.pitch for old, new in pairwise(lines[3]) if new.pitch != old.pitch]
        runs.append({tuple(moves[n : n + 7]) for n in range(len(moves) - 6)})
    for a, b in combinations(range(len(works)), 2):
        if works[a][0]["title"] == works[b][0]["title"] or 3 * len(runs[a] & runs[b]) > min(len(runs[a]), len(runs[b])):
            groups = [groups[a] if group == groups[b] else group for group in groups]
    by_size = [group for group, _ in Counter(groups).most_common()]
    return [by_size.index(group) % FOLDS for group in groups]


def at(line, tick):
    return next((note for note in line if note.onset <= tick < note.offset), None)


def parallels(lines):
    """Fifths and octaves, by similar or contrary motion: from note to note, and from beat to beat."""
    onsets, found = sorted({note.onset for line in lines for note in line}), Counter()
    for name, ticks in ("parallels", onsets), ("parallels by beats", [tick for tick in onsets if not tick % QUARTER]):
        for old, new in pairwise([at(line, tick) for line in lines] for tick in ticks):
            for low, high in combinations(range(4), 2):
                if None not in (four := (old[low], old[high], new[low], new[high])):
                    a, b, c, d = (note.pitch for note in four)
                    found[name] += (b - a) % 12 == (d - c) % 12 in (0, 7) and (a - c) % 12 != 0
    return found


def texture(lines, grid, fermatas):
    beats, tally = set(grid.onset.tolist()), Counter()
    for tick in fermatas:
        if None not in (chord := [at(line, tick) for line in lines]):
            above = {(note.pitch - chord[0].pitch) % 12 for note in chord} | {7}
            tally["root triads"] += above in ({0, 4, 7}, {0, 3, 7})
        tally["fermatas"] += 1
    for note in (note for note in lines[3] if note.onset in fermatas):
        tally["held over"] += any((other := at(line, note.offset)) and other.onset < note.offset for line in lines)
    moves = [abs(new.pitch - old.pitch) for old, new in pairwise(lines[0])]
    tally.update({"bass moves": len(moves), "bass steps": sum(move in (1, 2) for move in moves)})
    tally["off the beat"] = sum(note.onset not in beats for line in lines[:3] for note in line)
    return tally + parallels(lines)


def agreement(folder, row, bach, ours):
    """On each beat, with the analyst's label."""
    with (folder / row["file"]).with_suffix(".labels.csv").open(encoding="utf-8") as file:
        labels = list(csv.DictReader(file))
    onsets, tonic, tally = [float(label["onset_quarters"]) for label in labels], parse_pitch(row["tonic"]), Counter()
    for beat in ours.beats:
        quarters = beat.onset_quarters + onsets[0] - bach.notes[0].onset_quarters
        label = labels[max(bisect_right(onsets, quarters + 1e-3) - 1, 0)]
        theirs = (semitone(tonic) + int(label["root"] or 0)) % 12, label["quality"]
        tally.update(beats=1, agreed=int(((ours.home.semitone + beat.root) % 12, beat.quality) == theirs))
    return tally


def bachs_figures(bach, lines):
    """Every note above the bass, on each beat and at each bass note: its figures, and its pitch classes."""
    sharps, found = next(iter(bach.key_signatures.values())).sharps, {}
    for tick in sorted({*bach.grid.onset.tolist(), *(note.onset for note in lines[0])}):
        bass, *upper = (at(line, tick) for line in lines)
        if bass and (tones := {note.spelling for note in upper if note} - {bass.spelling}):
            words = {}
            for tone in tones:
                sign = "" if -1 <= tone - sharps <= 5 else ("bb", "b", "n", "#", "##")[(tone + 1) // 7 + 2]
                number = (tone - bass.spelling) * 4 % 7 + 1
                words[number, sign] = f"{sign}{number}"
            found[tick] = " ".join(text for _, text in sorted(words.items(), reverse=True)), set(map(semitone, tones))
    return found


def given(job, bach, lines):
    score = replace(bach.unlabelled(), source=None, lyrics={}, written_figures={}, chord_symbols={})
    if job == "unmarked":
        bare = (note._replace(fermata=False, spelling=UNSPELLED) for note in lines[3])
        return replace(score, notes=Notes.listed(bare), spans=(), key_signatures={})
    if job == "figured":
        score = replace(score, written_figures={tick: text for tick, (text, _) in bachs_figures(bach, lines).items()})
    return replace(score, notes=Notes.listed(lines[3 if job == "melody" else 0]))


def main(folder, job, every=1, grouping="tunes"):
    folder, theory = Path(folder), built_in()
    works = list(chorales(folder))
    folds = tune_folds(works) if grouping == "tunes" else [n % FOLDS for n in range(len(works))]

    @cache
    def without(fold):
        return ChoraleModel.of([work for (_, *work), other in zip(works, folds) if other != fold], theory)

    ours, his, faults, seconds = Counter(), Counter(), Counter(), []
    options = HarmonisingOptions(part="melody" if job in ("melody", "unmarked") else "bass")
    logging.disable()
    for (row, bach, lines), fold in list(zip(works, folds))[:: int(every)]:
        score, learned, start = given(job, bach, lines), without(fold), time.process_time()
        (piece,) = set_line(score, theory, options, learned)
        seconds.append(time.process_time() - start)
        parts = [[note for note in piece.notes if note.part == part] for part in range(4)]
        fermatas = {note.onset for note in lines[3] if note.fermata}
        ours += texture(parts, piece.grid, fermatas) + agreement(folder, row, bach, piece)
        ends = [span.offset for span in piece.spans if span.kind == PHRASE]
        closed = {bisect_right(ends, segment.onset) for segment in piece.segments if segment.cadence}
        ours.update(phrases=len(ends), cadences=len(closed))
        his += texture(lines, bach.grid, fermatas)
        for tick, (_, wanted) in bachs_figures(bach, lines).items() if job == "figured" else ():
            ours.update(figures=1, realised=int(wanted <= {at(part, tick).pitch % 12 for part in parts}))
        with TemporaryDirectory() as scratch:
            piece.save(file := Path(scratch) / "setting.musicxml")
            marked = pyharm.check(file)
        alone = ("soprano" if options.part == "melody" else "bass",)
        added = [fault for fault in marked if fault.voices != alone]
        faults.update(fault.rule + " (hard)" * fault.hard + " (given)" * (fault not in added) for fault in marked)
        ours.update({"clean": not marked, "with a hard fault": any(fault.hard for fault in marked)})
        ours.update({"clean but given": not added, "added a hard fault": any(fault.hard for fault in added)})

    print(f"{len(seconds)} chorales; the analyst's root and triad on {ours['agreed'] / ours['beats']:.1%} of beats")
    for name, tally in ("pyharm", ours), ("Bach", his):
        print(
            f"{name}: a root-position triad at {tally['root triads'] / tally['fermatas']:.1%} of {tally['fermatas']} "
            f"fermatas, {tally['held over']} held over; {tally['bass steps'] / tally['bass moves']:.1%} of the bass by "
            f"step; {tally['off the beat']} lower notes off the beat; {tally['parallels']} parallels, and "
            f"{tally['parallels by beats']} from beat to beat"
        )
    print(f"a cadence in {ours['cadences']} of {ours['phrases']} phrases")
    if job == "figured":
        print(f"the figures' notes on {ours['realised']} of {ours['figures']} chords")
    print(f"check: {ours['clean']} clean, {ours['with a hard fault']} with a hard fault; {dict(faults.most_common())}")
    print(
        f"leaving the given line aside: {ours['clean but given']} clean, {ours['added a hard fault']} with a hard fault"
    )
    first, *later = seconds
    print(f"seconds: {first:.2f} at first, then {median(later):.2f} as a median and {max(later):.2f} at most")
    print(f"{sum(each >= 1 for each in later)} took a second or more")


if __name__ == "__main__":
    main(*sys.argv[1:])
