"""Time each feature through each interface, on small and large inputs, beside its peers. docs/figures.md has results.

Usage: python speed.py FOLDER [PART...], where the parts are those of PARTS, and by default all.
The small input is FOLDER's MIDI file of median size, and the large one is all of them.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import mido
import numpy as np
import peers
from timing import Process, Sampled, command, heading, row, seconds, shown

import pyharm
from pyharm import adios
from pyharm.files import DATA
from pyharm.lm.automata import END
from pyharm.lm.unfolding import Unfolded
from pyharm.model.annotation import annotate

FOLDER = Path(sys.argv[1]).absolute()
FILES = sorted(FOLDER.glob("*.mid"), key=lambda file: file.stat().st_size)
SMALL = FILES[len(FILES) // 2]
INPUTS = {"1 piece": [SMALL], f"{len(FILES)} pieces": FILES}
NOTATED = (
    *("bach/bwv281.krn", "beethoven/opus18no1/movement3.krn", "bach/bwv281.mxl", "beethoven/opus18no1/movement3.mxl"),
    "ryansMammoth/AcaciaReel.abc",
)
COLUMNS = "Job", "Input", "Through", "pyharm", "Peers", "Ratio"
peer = partial(Process, sys.executable, Path(peers.__file__).absolute())


def shell(goal, *words, first=""):
    return command("shell", *words, typed=f"{first}\nforall(({goal}), true).\n")


def analysed(files):
    return list(pyharm.analyse_all(files))


def analyse():
    heading(*COLUMNS)
    for size, files in INPUTS.items():
        few = files[len(files) // 8 :: max(1, len(files) // 4)]
        share = sum(file.stat().st_size for file in few) / sum(file.stat().st_size for file in files)
        cold = {"chorder": peer("chorder", *files), "music21": Sampled(peer("music21", *few), share)}
        warm = {"chorder": partial(peers.chorder, *files), "music21": Sampled(partial(peers.music21, *few), share)}
        row("Analyse", size, "command", command("analyse", *files, "--format", "json"), **cold)
        row("Analyse", size, "Python", partial(analysed, files), **warm)
        row("Analyse", size, "shell", shell("piece(_, _, _)", *files), chorder=cold["chorder"])
        row(
            "Analyse as the paper does",
            size,
            "command",
            command("analyse", *files, "--method", "paper"),
            chorder=cold["chorder"],
        )
    row("Analyse to a page", "1 piece", "command", command("analyse", SMALL, "-o", "page.html"))
    row("Explain", "1 piece", "command", command("explain", SMALL))
    row("Explain", "1 piece", "Python", partial(pyharm.explain, SMALL))
    row("Explain", "1 bar", "shell", shell("why(_, 2)", SMALL))


def notation():
    """Scores that come with music21: a chorale, a movement of a quartet, and folk tunes."""
    from music21.common import getCorpusFilePath

    heading(*COLUMNS)
    for name in NOTATED:
        file = getCorpusFilePath() / name
        job, size = f"Analyse {file.suffix}", f"{len(pyharm.analyse(file).notes):,} notes"
        row(job, size, "command", command("analyse", file, "--format", "json"), music21=peer("music21", file))
        row(job, size, "Python", partial(pyharm.analyse, file), music21=partial(peers.music21, file))
        row(job, size, "shell", shell("piece(_, _, _)", file), music21=peer("music21", file))
        row("Label the score", size, "command", command("analyse", file, "-o", "labelled.musicxml"))


def labels():
    """Someone's own analysis, as RomanText."""
    heading(*COLUMNS)
    for times in 1, 10:
        score = repeated(SMALL, times, "long.mid")
        piece = pyharm.analyse(score)
        piece.save("own.rntxt")
        size, read = f"{len(piece.segments):,} chords", ("analyse", "own.rntxt", "--format", "json")
        row("Read RomanText", size, "command", command(*read), music21=peer("romantext", "own.rntxt"))
        theirs = partial(peers.romantext, "own.rntxt")
        row("Read RomanText", size, "Python", partial(pyharm.analyse, "own.rntxt"), music21=theirs)
        row("List its differences", size, "command", command("diff", "own.rntxt", score))
        row("List its differences", size, "Python", partial(pyharm.diff, "own.rntxt", score))


def comparisons():
    heading(*COLUMNS)
    for files in FILES[:: max(1, len(FILES) // 10)], FILES:
        size, groups = f"{len(files)} pieces", ["odd.jsonl", "even.jsonl"]
        for start, group in enumerate(groups):
            pyharm.save(analysed(files[start::2]), group)
        row("Compare two groups", size, "command", command("compare", *groups))
        row("Compare two groups", size, "Python", partial(pyharm.compare, groups))
        row("Find a schema", size, "shell", shell("search(prinner, _, _, _)", *groups))


def performances():
    heading(*COLUMNS)
    for times in 1, 10:
        file = in_free_tempo(repeated(SMALL, times, "long.mid"), "take.mid")
        piece = pyharm.analyse(file)
        assert "beats" in piece.guessed
        size = f"{len(piece.notes):,} notes"
        row("Analyse a performance", size, "command", command("analyse", file, "--format", "json"))
        row("Analyse a performance", size, "Python", partial(pyharm.analyse, file))
        row("Analyse a performance", size, "shell", shell("piece(_, _, _)", file))


def in_free_tempo(file, target):
    """The tempo swells and ebbs, and the notes of a chord are not quite together."""
    rng, clock, events = np.random.default_rng(0), 0, []
    for event in mido.MidiFile(file):
        clock += event.time
        if event.type in ("note_on", "note_off"):
            hurry = 0.03 * (event.type == "note_off" or not event.velocity)
            events.append(
                (round(1000 * (1 + 1.1 * clock + 0.3 * np.sin(clock / 2) + rng.uniform(0, 0.02) - hurry)), event)
            )
    events.sort(key=lambda each: each[0])
    waits = np.diff([tick for tick, _ in events], prepend=0).tolist()
    track = mido.MidiTrack(event.copy(time=wait) for wait, (_, event) in zip(waits, events))
    mido.MidiFile(ticks_per_beat=500, tracks=[track]).save(target)
    return target


def models():
    """From scores to a model, and from scores to their cost under one."""
    heading(*COLUMNS)
    Path("peer.arpa").write_text(
        pyharm.grammar(pyharm.NGrams(peers.chorder(*FILES[::10]), 3, "kneser-ney"), format="arpa")
    )
    model = pyharm.train(order=3, smoothing="kneser-ney", pool_modes=True)
    model.save("trigrams.json")
    for size, files in INPUTS.items():
        trigrams = "--order", 3, "--smoothing", "kneser-ney"
        row(
            "Train",
            size,
            "command",
            command("train", *files, *trigrams, "-o", "m.json"),
            chorder_NLTK=peer("train", "m.pickle", *files),
        )
        row(
            "Train",
            size,
            "Python",
            lambda files=files: pyharm.train(analysed(files), order=3).save("m.json"),
            chorder_NLTK=partial(peers.train, "m.pickle", *files),
        )
        row(
            "Evaluate",
            size,
            "command",
            command("evaluate", "trigrams.json", *files),
            chorder_KenLM=peer("evaluate", "peer.arpa", *files),
        )
        row(
            "Evaluate",
            size,
            "Python",
            lambda files=files: model.evaluate(analysed(files)),
            chorder_KenLM=partial(peers.evaluate, "peer.arpa", *files),
        )
        pyharm.save(analysed(files), "saved.jsonl")
        row("Train the mixture on saved analyses", size, "command", command("train", "saved.jsonl", "-o", "m.json"))
        row("Evaluate it on them", size, "command", command("evaluate", "m.json", "saved.jsonl"))


def ngrams():
    """Kneser-Ney trigrams of 20 symbols. Every tool starts from lists of words."""
    from nltk import ngrams as windows

    heading(*COLUMNS)
    rng = np.random.default_rng(0)
    for count in 24, 2000:
        train, test = ([[f"c{n}" for n in string] for string in rng.integers(20, size=(count, 72))] for _ in range(2))
        size, ours, theirs = f"{72 * count:,} tokens", pyharm.NGrams(train, 3, "kneser-ney"), peers.nltk_model(train)
        Path("m.arpa").write_text(pyharm.grammar(ours, format="arpa"))
        compiled = peers.kenlm_model("m.arpa")

        def kenlm(compiled=compiled, test=test):
            return [compiled.score(" ".join(string)) for string in test]

        assert np.allclose(ours.log_probabilities(test) / np.log(10), kenlm(), atol=1e-3)
        scored = [gram for string in test[:10] for gram in windows(string, 3)]
        drawn = sum(map(len, ours.generate(count, seed=1)))
        row(
            "Train trigrams",
            size,
            "Python",
            partial(pyharm.NGrams, train, 3, "kneser-ney"),
            NLTK=partial(peers.nltk_model, train),
        )
        slow = Sampled(partial(theirs.entropy, scored), len(scored) / (72 * count))
        row("Score", size, "Python", partial(ours.log_probabilities, test), KenLM=kenlm, NLTK=slow)
        row("Score once encoded", size, "Python", partial(ours.score_encoded, ours.encode(test)), KenLM=kenlm)
        slow = Sampled(partial(theirs.generate, 30, test[0][:2], 1), 30 / drawn)
        row("Generate freely", size, "Python", partial(ours.generate, count, 1), NLTK=slow)


def generate():
    """Trigrams under a 24-bar template. Both tools start from one counted model, and end with lists of symbols."""
    heading(*COLUMNS)
    rng = np.random.default_rng(1)
    dense = [annotate(rng.integers(20, size=(24, 3)).tolist(), "bar", 4) for _ in range(2000)]
    for ngram in (
        pyharm.train(order=3, smoothing="mle", annotation="bar").ngrams("minor"),
        pyharm.NGrams(dense, order=3),
    ):
        network, theirs = ngram.network, peers.Pynini(ngram.network)
        chords = frozenset(token for token in network.tokens[2:] if not isinstance(token, str))
        slots = [frozenset({place}) if place else chords for place in annotate([[None] * 3] * 24, "bar", 4)]
        for count in 1, 1000:

            def ours(network=network, slots=slots, count=count):
                return Unfolded(network, slots).draw(count, rng)

            def pynini(theirs=theirs, slots=slots, count=count):
                return theirs.draw(theirs.unfolded([*slots, {END}]), count)

            assert len(ours()) == len(pynini()) == count
            row(f"Generate {count:,} to a template", f"{len(network.weight):,} trigrams", "Python", ours, pynini=pynini)
    model = pyharm.train()
    row("Compose in four parts", "1 piece", "command", command("compose", "-o", "new.mid"))
    row("Compose in four parts", "1 piece", "Python", model.compose)
    row("Compose to a page", "1 piece", "command", command("compose", "-o", "new.html"))
    many = "--count", 1000, "--voicing", "none", "--format", "json"
    row("Compose progressions", "1,000 pieces", "command", command("compose", *many))
    row("Compose progressions", "1,000 pieces", "Python", partial(model.compose_many, 1000, voicing="none"))
    row("Export a grammar", "8 bars", "command", command("grammar", "-o", "g.pl"))
    row("Generate from it", "1,000 pieces", "shell", shell("between(1, 1000, _), generate(_, _)", first="[g]."))


def dances():
    heading(*COLUMNS)
    model = pyharm.train()
    for dance, count in ("sarabande", 1), ("gigue", 1), ("minuet", 10):
        words, size = ("compose", "--dance", dance, "--count", count, "--seed", 1, "-o", "new.mid"), f"{count} {dance}"
        row("Compose dances", size, "command", command(*words))
        row("Compose dances", size, "Python", partial(model.compose_many, count, dance=dance, seed=1))


def basses():
    """An ascending and descending scale under the rule of the octave, and a cadence, over and over."""
    heading(*COLUMNS)
    phrase = "A,, B,, C, D, | E, ^F, ^G, A, | G, F, E, D, | C, D, E,2 |"
    figures = ". #6 6 6/5 # 6 6/5 . 6 6 # #4/2 6 6/5 4-# "
    for bars in 8, 80:
        Path("bass.abc").write_text(f"X:1\nM:4/4\nL:1/4\nK:Am clef=bass\n{phrase * (bars // 4)} A,,4 |]\n")
        typed, job, size = figures * (bars // 4) + ".", "Realise a figured bass", f"{bars + 1} bars"
        row(job, size, "command", command("harmonise", "bass.abc", "--figures", typed))
        row(job, size, "Python", partial(pyharm.harmonise, "bass.abc", figures=typed))


def voices():
    heading(*COLUMNS)
    for bars in 8, 80:
        exercise(bars)
        row("Harmonise", f"{bars} bars", "command", command("harmonise", "tune.mid"))
        row("Harmonise", f"{bars} bars", "Python", partial(pyharm.harmonise, "tune.mid"))
        row("Check", f"{bars} bars", "command", command("check", "parts.mid"))
        row("Check", f"{bars} bars", "Python", partial(pyharm.check, "parts.mid"))


def exercise(bars):
    """Write a piece in four parts, and its melody alone."""
    pyharm.train().compose(bars, "G major", seed=bars).save("parts.mid")
    midi = mido.MidiFile("parts.mid")
    highest = max(midi.tracks, key=lambda track: max((m.note for m in track if m.type == "note_on"), default=0))
    midi.tracks = [track for track in midi.tracks if track is highest or not any(m.type == "note_on" for m in track)]
    midi.save("tune.mid")


def patterns():
    heading(*COLUMNS)
    one = adios.Settings(learners=1)
    for files in FILES[:: max(1, len(FILES) // 15)], FILES:
        corpus, size = adios.sentences(files), f"{len(files)} pieces"
        Path("text.txt").write_text("".join(" ".join(sentence) + "\n" for sentence in corpus))
        row(
            "ADIOS: learn from text",
            size,
            "command",
            command("adios", "learn", "text.txt", "--learners", 1, "-o", "t.json"),
        )
        row("ADIOS: learn from text", size, "Python", partial(adios.learn, corpus, one))
        row(
            "ADIOS: learn from scores",
            size,
            "command",
            command("adios", "learn", *files, "--learners", 1, "-o", "g.json"),
        )
        row("ADIOS: generate 1,000", size, "command", command("adios", "generate", "g.json", "--count", 1000))
        row("ADIOS: a tune", size, "command", command("adios", "compose", "g.json", "-o", "new.mid"))
        row("ADIOS: accept the corpus", size, "command", command("adios", "accept", "g.json", "text.txt"))
        command("adios", "export", "g.json", "-o", "g.pl")()
        row("ADIOS: parse a sentence", size, "shell", shell(f"once(sentence({list(corpus[-1])}))", "--theory", "g.pl"))


def queries():
    heading(*COLUMNS)
    row("Help", "", "command", command("--help"))
    numerals = "I", "ii6", "V7", "V65/V", "viio7/ii", "IV64"
    keys = "C", "G", "D", "A", "E", "F", "Bb", "Eb"
    pairs = [(key, numeral) for key in keys for numeral in numerals]
    goal = f"member(K, {list(keys)}), member(N, {list(numerals)}), numeral_notes(K, N, _)"
    script = f"from music21.roman import *\nfor k, n in {pairs}: RomanNumeral(n, k.replace('b', '-')).pitches"
    ours = Process("swipl", "-g", f"forall(({goal}), true)", "-t", "halt", DATA / "prolog" / "harmony.pl")
    row("Spell numerals", f"{len(pairs)} chords", "shell", ours, music21=Process(sys.executable, "-c", script))
    for size, files in INPUTS.items():
        pyharm.save(analysed(files), "saved.jsonl")
        row("Search saved analyses", size, "shell", shell("search((chord('V'), chord(_)), _, _, _)", "saved.jsonl"))


def repeated(file, times, target):
    midi = mido.MidiFile(file)
    bar = midi.ticks_per_beat * 144
    length = -(-max(sum(message.time for message in track) for track in midi.tracks) // bar) * bar
    for track in midi.tracks:
        track[:] = [*track, mido.MetaMessage("marker", time=length - sum(message.time for message in track))] * times
    midi.save(target)
    return target


def growth():
    """Each command at a size and at ten times that size, start-up included."""
    heading("Job", "Size", "Time", "Memory", "At ten times the size", "Memory")
    some = FILES[:: max(1, len(FILES) // 50)]

    def corpus(times):
        Path(f"x{times}").mkdir(exist_ok=True)
        for number, file in enumerate(some * times):
            Path(f"x{times}/{number}.mid").write_bytes(file.read_bytes())
        return f"x{times}"

    def parts(times, name):
        exercise(24 * times)
        return name

    for job, size, make in [
        ("Analyse a piece", "1 piece", lambda n: ("analyse", repeated(SMALL, n, "long.mid"))),
        ("The same to a page", "1 piece", lambda n: ("analyse", repeated(SMALL, n, "long.mid"), "-o", "page.html")),
        ("Analyse a corpus", f"{len(some)} pieces", lambda n: ("analyse", corpus(n), "-o", f"x{n}.jsonl")),
        ("Train", f"{len(some)} pieces", lambda n: ("train", f"x{n}.jsonl", "-o", f"m{n}.json")),
        ("Evaluate", f"{len(some)} pieces", lambda n: ("evaluate", f"m{n}.json", f"x{n}.jsonl")),
        ("Compose", "24 bars", lambda n: ("compose", "--bars", 24 * n, "--seed", 1, "-o", "new.mid")),
        ("Harmonise", "24 bars", lambda n: ("harmonise", parts(n, "tune.mid"))),
        ("Check", "24 bars", lambda n: ("check", parts(n, "parts.mid"))),
    ]:
        cells = []
        for times in 1, 10:
            process = command(*make(times))
            cells += shown(seconds(process)), f"{process.megabytes():.0f} MB"
        print(f"| {job} | {size} | {' | '.join(cells)} |", flush=True)


PARTS = {
    part.__name__: part
    for part in (
        *(analyse, notation, performances, labels, models, comparisons, ngrams),
        *(generate, dances, basses, voices, patterns, queries, growth),
    )
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in sys.argv[2:] or PARTS:
            PARTS[name]()
