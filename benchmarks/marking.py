"""Plant faults in Bach's phrases, and count those that `check` names at the right beat.

Usage: python marking.py CHORALES [SEED [odd|even]]
The folder's pieces.csv lists the chorales. The rules were tried on the odd ones, so the even ones are the default.
The phrases are read by music21, and altered and written by this file alone.
"""

import csv
import random
import sys
import tempfile
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple

import music21

import pyharm

BEAT = 8
RANGES = (40, 62), (48, 69), (55, 74), (60, 81)
TRIADS = {(0, 1, 4): "major", (-3, 0, 1): "minor", (-6, -3, 0): "diminished"}


class Note(NamedTuple):
    start: int
    stop: int
    midi: int
    fifths: int
    """From C, along the line of fifths."""


class Phrase(NamedTuple):
    name: str
    sharps: int
    bar: int
    """Its length. Time 0 is a barline."""
    voices: tuple
    """From the bass up."""
    lyrics: tuple = ()


def phrases(path):
    score = music21.corpus.parse(path.removeprefix("music21/corpus/")).stripTies()
    meters = {each.ratioString for each in score.recurse().getElementsByClass("TimeSignature")}
    if len(score.parts) != 4 or meters not in ({"4/4"}, {"3/4"}):
        return
    parts = [[each for each in part.flatten().notes if each.isNote and each.quarterLength] for part in score.parts]
    bar, sharps = BEAT * int(meters.pop()[0]), score.recurse().getElementsByClass("KeySignature")[0].sharps
    shift = int(BEAT * score.parts[0].getElementsByClass("Measure")[0].paddingLeft)

    def plain(each):
        start, fifths = shift + int(BEAT * each.offset), "FCGDAEB".index(each.step) - 1 + 7 * int(each.pitch.alter)
        return Note(start, start + int(BEAT * each.quarterLength), each.pitch.midi, fifths)

    voices = [list(map(plain, part)) for part in parts[::-1]]
    ends = [plain(each).stop for each in parts[0] if any(sign.name == "fermata" for sign in each.expressions)]
    for number, (start, stop) in enumerate(pairwise([shift, *ends]), 1):
        own, origin = [[n for n in voice if start <= n.start < stop] for voice in voices], start - start % bar
        whole = all(v and v[-1].stop == stop and all(a.stop == b.start for a, b in pairwise(v)) for v in own)
        if whole and len({v[0].start for v in own}) == 1 and len(own[3]) > 4:
            moved = tuple(tuple(n._replace(start=n.start - origin, stop=n.stop - origin) for n in v) for v in own)
            yield Phrase(f"{Path(path).stem}-{number}", sharps, bar, moved)


def musicxml(phrase):
    parts = []
    for number, voice in enumerate(phrase.voices[::-1]):
        measures = []
        for start in range(0, voice[-1].stop, phrase.bar):
            xml = f"<note><rest/><duration>{voice[0].start}</duration></note>" * (not start and voice[0].start > 0)
            for note in (each for each in voice if each.start < start + phrase.bar and each.stop > start):
                alter, letter = divmod(note.fifths + 1, 7)
                words = dict(phrase.lyrics).get(note.start) if number == 3 and note.start >= start else None
                xml += (
                    f"<note><pitch><step>{'FCGDAEB'[letter]}</step><alter>{alter}</alter>"
                    f"<octave>{(note.midi - alter) // 12 - 1}</octave></pitch>"
                    f"<duration>{min(note.stop, start + phrase.bar) - max(note.start, start)}</duration>"
                    + '<tie type="stop"/>' * (note.start < start)
                    + '<tie type="start"/>' * (note.stop > start + phrase.bar)
                    + f"<lyric><text>{words}</text></lyric>" * bool(words)
                    + "</note>"
                )
            opening = (
                f"<attributes><divisions>{BEAT}</divisions><key><fifths>{phrase.sharps}</fifths></key>"
                f"<time><beats>{phrase.bar // BEAT}</beats><beat-type>4</beat-type></time></attributes>"
            )
            measures.append(f'<measure number="{start // phrase.bar + 1}">{opening * (not start)}{xml}</measure>')
        parts.append(f'<part id="P{number}">{"".join(measures)}</part>')
    listed = "".join(f'<score-part id="P{number}"><part-name/></score-part>' for number in range(4))
    return f"<score-partwise><part-list>{listed}</part-list>{''.join(parts)}</score-partwise>"


def verticals(phrase):
    """Each time at which a note starts, with the four notes that sound."""
    times = sorted({note.start for voice in phrase.voices for note in voice})
    return [(t, [next(n for n in voice if n.stop > t) for voice in phrase.voices]) for t in times]


def triad(notes):
    """The root and quality of a whole triad."""
    tones = {note.fifths for note in notes}
    found = ((root, TRIADS.get(tuple(sorted(tone - root for tone in tones)))) for root in tones)
    return next((each for each in found if each[1]), (None, None))


def above(notes, root):
    return {note.fifths - root for note in notes}


def dissonant(notes, voice):
    """A second or a seventh with any voice, or a fourth over the bass, in notes that make no triad or seventh."""
    letters = {note.fifths * 4 % 7 for note in notes}
    stacks = (
        {(root + step) % 7 for step in steps} for root in range(7) for steps in ((0, 2, 4), (0, 2, 6), (0, 2, 4, 6))
    )
    gaps = [(notes[voice].fifths - other.fifths) * 4 % 7 for other in notes]
    return letters not in stacks and (gaps[0] == 3 or bool({1, 6} & set(gaps)))


# Each kind is a test of two successive verticals, and of the voice in which a note was altered.


def consecutive(old, new, voice, size):
    return any(
        (old[b].midi - old[a].midi) % 12 == (new[b].midi - new[a].midi) % 12 == size
        and (new[a].midi - old[a].midi) * (new[b].midi - old[b].midi) > 0
        for a, b in combinations(range(4), 2)
        if voice in (a, b)
    )


def dominant_to_tonic(old, new):
    """The tonic. Without a seventh, the pair might be I and IV, unless it comes to rest or is minor."""
    root, quality = triad(new)
    sure = quality == "minor" or min(note.stop - note.start for note in new) > BEAT
    return root is not None and above(old, root + 1) in ({0, 4, -2}, {0, 1, 4, -2}, sure and {0, 1, 4}) and root


def moves(old, new, voice):
    return new[voice].midi - old[voice].midi


def unresolved_leading_note(old, new, voice):
    root = dominant_to_tonic(old, new)
    return root is not False and voice in (0, 3) and old[voice].fifths == root + 5 and abs(moves(old, new, voice)) > 2


def unresolved_seventh(old, new, voice):
    root = dominant_to_tonic(old, new)
    return root is not False and old[voice].fifths == root - 1 and not -2 <= moves(old, new, voice) <= 2


def hidden_octaves(old, new, _):
    apart = [(notes[3].midi - notes[0].midi) % 12 for notes in (old, new)]
    similar = moves(old, new, 0) * moves(old, new, 3) > 0 and abs(moves(old, new, 3)) > 2
    return apart[0] and not apart[1] and similar and None not in triad(old) + triad(new) and triad(old) != triad(new)


def overlap(old, new, _):
    apart = all(a.midi <= b.midi for notes in (old, new) for a, b in pairwise(notes))
    return apart and any(new[v].midi > old[v + 1].midi or new[v + 1].midi < old[v].midi for v in range(3))


def six_four_by_leap(old, new, _):
    (root, quality), (earlier, _) = triad(new), triad(old)
    six_four = quality and new[0].fifths == root + 1 and new[0].start % BEAT == 0 and new[0].stop - new[0].start >= BEAT
    return six_four and earlier not in (None, root, old[0].fifths) and 2 < abs(moves(old, new, 0)) < 12


def false_relation(old, new, voice):
    natural = [each for each in old if abs(each.fifths - new[voice].fifths) == 7]
    chromatic = any(abs(a.fifths - b.fifths) == 7 for a, b in zip(old, new))
    return natural and not chromatic and new[voice].fifths not in above(old, 0) and triad(new)[1]


TESTS = {
    "parallel fifths": lambda old, new, voice: consecutive(old, new, voice, 7),
    "parallel octaves": lambda old, new, voice: consecutive(old, new, voice, 0),
    "crossing": lambda _, new, voice: any(a.midi > b.midi for a, b in pairwise(new)),
    "unresolved leading note": unresolved_leading_note,
    "unresolved seventh": unresolved_seventh,
    "augmented interval": lambda old, new, voice: (
        abs(step := moves(old, new, voice)) > 1 and (new[voice].fifths - old[voice].fifths) * step / abs(step) in (6, 9)
    ),
    "out of range": lambda _, new, voice: not RANGES[voice][0] - 2 <= new[voice].midi <= RANGES[voice][1] + 2,
    "wide spacing": lambda _, new, voice: any(b.midi - a.midi > 12 for a, b in pairwise(new[1:])),
    "leap of a seventh": lambda old, new, voice: abs(moves(old, new, voice)) in (10, 11),
    "hidden octaves": hidden_octaves,
    "overlap": overlap,
    "six-four by leap": six_four_by_leap,
    "false relation": false_relation,
}


def altered(phrase, voice, *notes):
    """With these notes in place of any that start when they do."""
    line = tuple(sorted({note.start: note for note in (*phrase.voices[voice], *notes)}.values()))
    return phrase._replace(voices=(*phrase.voices[:voice], line, *phrase.voices[voice + 1 :]))


def others(phrase, note, widest=12):
    """The note at each other pitch that the phrase spells."""
    tones = sorted({each.fifths for voice in phrase.voices for each in voice})
    pitches = range(note.midi - widest, note.midi + widest + 1)
    return [note._replace(midi=m, fifths=f) for m in pitches for f in tones if (f * 7 - m) % 12 == 0 and m != note.midi]


def by_test(test, phrase, rng):
    """Try other pitches until the test holds at a time where it did not. A chord tone is tried first."""
    rows = verticals(phrase)
    tries = [(v, other) for v, line in enumerate(phrase.voices) for note in line[1:] for other in others(phrase, note)]
    rng.shuffle(tries)
    for voice, note in sorted(tries, key=lambda each: each[1].fifths not in above(dict(rows)[each[1].start], 0)):
        (_, old), (_, was) = next(pair for pair in pairwise(rows) if pair[1][0] == note.start)
        if test(old, [*was[:voice], note, *was[voice + 1 :]], voice) and not test(old, was, voice):
            yield altered(phrase, voice, note), note.start


def beat_triads(phrase):
    """Those that fill a beat."""
    rows = [(t, notes) for t, notes in verticals(phrase) if t % BEAT == 0 and triad(notes)[1]]
    return [(t, notes) for t, notes in rows if all(n.start == t and n.stop >= t + BEAT for n in notes)]


def doubled_leading_note(phrase, _):
    for (time, old), (_, new) in pairwise(verticals(phrase)):
        if time % BEAT == 0 and (root := dominant_to_tonic(old, new)) is not False:
            for voice in (v for v in (1, 2) if old[v].start == time and old[v].fifths in (root + 1, root + 2)):
                notes = (each for each in others(phrase, old[voice], 5) if each.fifths == root + 5)
                yield from ((altered(phrase, voice, note), time) for note in notes)


def missing_third(phrase, _):
    for time, notes in beat_triads(phrase):
        root, quality = triad(notes)
        thirds = [voice for voice in range(4) if notes[voice].fifths - root not in (0, 1)]
        if quality != "diminished" and len(thirds) == 1 and thirds[0]:
            new = (each for each in others(phrase, notes[thirds[0]], 4) if each.fifths - root in (0, 1))
            yield from ((altered(phrase, thirds[0], note), time) for note in new)


def misspelt(phrase, _):
    for voice, line in enumerate(phrase.voices):
        for note in (each for each in line if not -1 <= each.fifths <= 5):
            yield (
                altered(phrase, voice, note._replace(fifths=note.fifths + (12 if note.fifths < 0 else -12))),
                note.start,
            )


def suspensions(phrase):
    """The voice, and its notes as they sound before, at and after the dissonance."""
    rows = verticals(phrase)
    for (_, old), (time, now), (later, new) in zip(rows, rows[1:], rows[2:]):
        for voice in (1, 2, 3):
            falls = moves(now, new, voice) in (-1, -2) and now[0].start == time and now[0].stop > later
            if time % BEAT == 0 and not moves(old, now, voice) and falls and dissonant(now, voice) and triad(new)[1]:
                yield voice, time, old, now, new


def unresolved_suspension(phrase, _):
    for voice, _, _, now, new in suspensions(phrase):
        for note in others(phrase, new[voice], 7):
            if note.fifths in above(new, 0) and not -2 <= note.midi - now[voice].midi <= 0:
                yield altered(phrase, voice, note), note.start


def unprepared_suspension(phrase, _):
    for voice, time, old, now, _ in suspensions(phrase):
        for note in others(phrase, old[voice]._replace(stop=time), 7):
            if note.fifths in above(old, 0) and abs(note.midi - now[voice].midi) > 2:
                yield altered(phrase, voice, note, now[voice]._replace(start=time)), time


def leap_to_dissonance(phrase, _):
    """In place of a passing note."""
    rows = verticals(phrase)
    for (_, old), (time, now), (_, new) in zip(rows, rows[1:], rows[2:]):
        for voice in range(4):
            steps = moves(old, now, voice), moves(now, new, voice)
            if time % BEAT and triad(old)[1] and set(steps) in ({1, 2}, {2}, {-1, -2}, {-2}):
                for note in others(phrase, now[voice], 5):
                    clash = note.fifths not in above(old, 0) and dissonant(
                        [*now[:voice], note, *now[voice + 1 :]], voice
                    )
                    if clash and abs(note.midi - old[voice].midi) > 2 and note.midi != new[voice].midi:
                        yield altered(phrase, voice, note), time


def parallels_across(phrase, rng):
    """Fifths or octaves, and then a passing note in one voice."""
    for test in (TESTS["parallel fifths"], TESTS["parallel octaves"]):
        for planted, time in by_test(test, phrase, rng):
            old, new = (dict(verticals(planted)).get(each) for each in (time - BEAT, time))
            if time % BEAT or not (old and triad(old)[1] and triad(new)[1] and all(n.stop == time for n in old)):
                continue
            for voice in (v for v in range(4) if test(old, new, v) and abs(moves(old, new, v)) in (3, 4)):
                for note in others(planted, old[voice]._replace(start=time - BEAT // 2), 2):
                    if 0 < abs(note.midi - new[voice].midi) <= 2 and -1 <= note.fifths - phrase.sharps <= 5:
                        yield altered(planted, voice, old[voice]._replace(stop=note.start), note), time


def wrong_numeral(phrase, rng):
    """Each plain chord of the last chord's key is labelled, and one wrongly."""
    tonic, mode = triad(verticals(phrase)[-1][1])
    names = {"major": "I ii iii IV V vi viio", "minor": "i iio III iv V VI viio"}.get(mode, "").split()
    roots = (0, 2, 4, -1, 1, 3, 5) if mode == "major" else (0, 2, -3, -1, 1, -4, 5)
    labels = {}
    for time, notes in beat_triads(phrase) if mode in ("major", "minor") else ():
        root, quality = triad(notes)
        name = names[roots.index(root - tonic)] if root - tonic in roots else "?"
        if quality == ("major" if name.isupper() else "diminished" if "o" in name else "minor") and name != "?":
            labels[time] = name, ("", "6", "64")[(notes[0].fifths - root) * 4 % 7 // 2]
    for time, (name, figure) in labels.items():
        wrong = rng.choice([(each, figure) for each in names if each != name] + [(name, "" if figure else "6")] * 3)
        words = {at: "".join(label) for at, label in (labels | {time: wrong}).items()}
        letter, sign = "FCGDAEB"[(tonic + 1) % 7], {-1: "b", 0: "", 1: "#"}[(tonic + 1) // 7]
        words[min(words)] = f"{letter if mode == 'major' else letter.lower()}{sign}: {words[min(words)]}"
        yield phrase._replace(lyrics=tuple(words.items())), time


PLANTERS = {
    "doubled leading note": doubled_leading_note,
    "missing third": missing_third,
    "misspelt note": misspelt,
    "unresolved suspension": unresolved_suspension,
    "unprepared suspension": unprepared_suspension,
    "leap to a dissonance": leap_to_dissonance,
    "parallels across a passing note": parallels_across,
    "wrong numeral": wrong_numeral,
}
TEN = {
    "parallel fifths": "parallel_fifths",
    "parallel octaves": "parallel_octaves",
    "crossing": "crossing",
    "doubled leading note": "doubled_leading_note",
    "unresolved leading note": "unresolved_leading_note",
    "unresolved seventh": "unresolved_seventh",
    "augmented interval": "augmented_step",
    "misspelt note": "misspelt_note",
    "unresolved suspension": "unresolved_suspension unresolved_seventh unresolved_fourth",
    "leap to a dissonance": "unprepared_passing_note foreign_note",
}
"""With the rules that name each kind."""
MORE = {
    "out of range": "out_of_range",
    "wide spacing": "wide_spacing",
    "leap of a seventh": "awkward_leap",
    "hidden octaves": "hidden_octaves",
    "overlap": "overlap",
    "six-four by leap": "unprepared_six_four",
    "false relation": "cross_relation",
    "missing third": "missing_tone",
    "unprepared suspension": "unprepared_suspension unprepared_seventh",
    "parallels across a passing note": "disguised_parallel_fifths disguised_parallel_octaves",
    "wrong numeral": "wrong_numeral wrong_inversion",
}


def plant(kind, phrase, rng):
    if kind in TESTS:
        return next(by_test(TESTS[kind], phrase, rng), None)
    return rng.choice(list(PLANTERS[kind](phrase, rng)) or [None])


def marked(phrase):
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "phrase.musicxml")).write_text(musicxml(phrase))
        return pyharm.check(file)


def measure(kinds, pool, rng, each=20):
    """No phrase is used twice. A mark that the unaltered phrase has too does not count."""
    pool, total = rng.sample(pool, len(pool)), Counter()
    for kind, rules in kinds.items():
        tally = Counter()
        for phrase in list(pool):
            if tally["planted"] < each and (planted := plant(kind, phrase, rng)):
                pool.remove(phrase)
                new = set(marked(planted[0])) - set(marked(phrase))
                here = {fault.rule for fault in new if int(fault.onset_quarters) == planted[1] // BEAT}
                tally.update(planted=1, named=bool(here & set(rules.split())), marked=bool(here))
                if not here & set(rules.split()):
                    print(f"  missed in {phrase.name}, at quarter {planted[1] / BEAT}: {sorted(here)}")
        print(f"{tally['named']:3} of {tally['planted']}  {kind}")
        total += tally
    print(f"{total['named']} of {total['planted']} named at the right beat, and {total['marked']} marked there\n")


def main(folder, seed=1, half="even"):
    listed = csv.DictReader(Path(folder, "pieces.csv").read_text(encoding="utf-8").splitlines())
    paths = [row["source_path"] for row in listed][half == "even" :: 2]
    pool = [phrase for path in dict.fromkeys(paths) if path.startswith("music21/") for phrase in phrases(path)]
    for kinds in (TEN, MORE):
        measure(kinds, pool, random.Random(int(seed)))
    faults = [marked(phrase) for phrase in pool]
    hard, soft = (sum(fault.hard == wanted for own in faults for fault in own) for wanted in (True, False))
    print(f"{len(pool)} unaltered phrases: {hard} hard faults and {soft} others; {faults.count([])} phrases have none")
    for (rule, is_hard), count in Counter((fault.rule, fault.hard) for own in faults for fault in own).most_common():
        print(f"{count:5}  {rule}{' (hard)' * is_hard}")


if __name__ == "__main__":
    main(*sys.argv[1:])
