"""Record what the commands print and write for fixed seeds, to show that a change alters none of it.

Usage: python scripts/record_outputs.py OUT SHARED [WORD]
Run it in two checkouts, and compare the folders with `diff -r`. With WORD, only the group of that name is run.
"""

import contextlib
import os
import re
import shlex
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

FOLIA, TUNES = "corpora/grounds/folia.mid", "corpora/tunes"
CHROMATIC, MODES, POP = (f"--theory extensions/{name}.pl" for name in ("chromatic", "church_modes", "pop"))
TEXTS = ("table", "json", "csv", "romantext", "prolog")
TYPED = """\
D minor: i . V65 | i iv V(64) | V7/iv N6 viio7 | i
Bb major, 4/4: . . . V | I ii%65 #ivo V9 | bVI V/V V42 I6
"""

GROUPS = {
    "analysis": [
        *(f"analyse shared/music/sarabandes --format {name}" for name in TEXTS),
        *(f"analyse corpora/grounds --method paper --format {name}" for name in TEXTS),
        *(f"analyse typed.txt --format {name}" for name in TEXTS),
        *(f"analyse corpora/sarabandes.paper.jsonl --format {name}" for name in TEXTS),
        "analyse shared/music/later shared/music/chorales --format json",
        "analyse shared/music/later --format romantext",
        f"analyse shared/music/later {CHROMATIC} --format csv",
        f"analyse {TUNES} {MODES} {POP} --format romantext",
        "analyse shared/midi-cases --format json",
        "analyse corpora/grounds --normal-form triads --format json",
        f"analyse {FOLIA} --method paper --simplify-rhythm --normal-form sevenths --key Dm --format json",
        f"analyse {FOLIA} --pin 3:2=V7 --pin '9-12=F major' --pin 15:1=V(64) -o pinned.json",
        "analyse pinned.json --format prolog",
        f"analyse {FOLIA} --meter 6/8 --pickup 1",
        *(f"analyse corpora/grounds -o grounds.{ending}" for ending in ("html", "svg", "musicxml")),
        "analyse shared/music/sarabandes -o sarabande.musicxml",
        f"explain {FOLIA} --bar 15 --all",
        f"explain {FOLIA} --bar 7 --format json",
        f"explain {FOLIA} --bar 7 --method paper",
    ],
    "notation": [
        *(f"analyse shared/cases --format {name}" for name in ("json", "prolog")),
        "analyse shared/cases -o case.musicxml",
        "check shared/cases --format json",
        "check shared/cases/misspelt_leading_note.abc -o marked.html",
        "check shared/cases/german_sixth_exercise.abc -o marked.musicxml",
        "harmonise shared/cases/phrygian_melody.abc --format json -o melody.musicxml",
        "harmonise shared/cases/figured_bass.musicxml --format json -o bass.mid",
        "adios sentences shared/cases --bars 2",
    ],
    "dcml": [
        *(f"analyse shared/music/dcml-sample --format {name}" for name in ("json", "prolog")),
        "accuracy shared/music/dcml-sample",
        "check shared/music/chorales --format csv",
    ],
    "labels": [
        "accuracy shared/music/sarabandes",
        "accuracy shared/music/sarabandes --method paper --format json",
        "analyse corpora/grounds -o grounds.csv",
        "accuracy grounds.csv --format json",
        "fit grounds.csv -o grounds.pl",
        "fit shared/music/sarabandes -o sarabandes.pl",
    ],
    "models": [
        "train -o mixture.json",
        "train corpora/grounds --order 3 --normal-form sevenths --annotation cadences -o sevenths.json",
        "train --method paper --order 3 --smoothing mle -o paper.json",
        "evaluate mixture.json corpora/grounds --format csv",
        "evaluate paper.json --method paper --folds 3",
        "curve sevenths.json --format json",
        "predict 'i . iv | V' --model mixture.json --format json",
        "classify corpora/grounds --model mixture.json --model sevenths.json",
        *(f"grammar paper.json --bars 2 --format {name}" for name in ("text", "dcg", "pcfg", "dot")),
        "grammar sevenths.json --format arpa",
        "compose paper.json --bars 8 --seed 1 --generator generate-and-test --format json",
        "compose paper.json --seed 2 --generator free --format json",
        "compose sevenths.json --bars 8 --seed 1 --format json",
        "compare --format csv",
        "experiment --count 20 --format json -o report.html",
    ],
    "composition": [
        "compose --seed 1 --count 5 --format json -o new.mid",
        *(f"compose --seed 2 --bars 8 --key 'Bb major' --format {name}" for name in TEXTS),
        *(f"compose --seed 3 --bars 8 --meter 6/8 -o jig.{ending}" for ending in ("html", "svg", "musicxml", "json")),
        "analyse jig.json -o again.musicxml",
        "analyse jig.json -o again.mid",
        "compose --seed 4 --bars 8 --style paper --format json -o paper.musicxml",
        "compose --seed 4 --bars 8 --style paper --pin 2:1=V65 -o paper.mid",
        "compose --seed 5 --bars corpus --count 3 --voicing none --format json",
        "compose --seed 6 --bars 16 --plain --pin 6:1=V7/iv --pin 15:1=V(64) --phrase '2=F major' --format json",
        "compose --seed 7 --bars 12 --opening 'i . V6 | i' --ban VI --meter 4/4 --format json",
        "compose --seed 7 --bars 12 --max-copy 12 --format json",
        f"compose --seed 8 --bars 8 --pin 3:3=Ger65 {CHROMATIC} --format json",
        "compose --bars 8 --most-probable --format json",
        "compose --bars 8 --pin 8:1=V",
        "check new-1.mid new-2.mid corpora/grounds --format csv",
    ],
    "adios": [
        "adios learn shared/folk/note-chord-8bar.txt --learners 1 --window 4 -o text.json",
        "adios generate text.json --seed 1 --format json",
        "adios sentences shared/folk/folk-146.txt",
        "adios sentences corpora/grounds --bars cadences --representation harmony",
        *(
            command
            for name in ("note-chord", "note", "bar", "harmony")
            for command in (
                f"adios learn {TUNES} --representation {name} --learners 3 --seed-classes -o {name}.json",
                f"adios compose {name}.json --seed 1 --count 2 --format json -o {name}.mid",
                f"adios compose {name}.json --seed 2 --key 'E minor' -o {name}.musicxml",
                f"adios classes {name}.json",
            )
        ),
        "adios show note-chord.json -o tree.svg",
        "adios export note-chord.json",
        "adios learn --learners 2 -o sarabandes.json",
        "adios compose sarabandes.json --seed 1 --bars 4 --format json",
        f"adios compare {TUNES} --no-bootstrap --format json",
    ],
}
RULE_PLACES = re.compile(rb'[^\s"]*\.pl:\d+|"file": "[^"]*\.pl", "line": \d+')
"""Explanations name the file and line of each rule, which any edit moves."""


def run(command, log):
    """In this process, so that Prolog starts once."""
    from pyharm.cli.main import main

    sys.argv, kept = ["pyharm", *shlex.split(command)], [os.dup(1), os.dup(2)]
    with log.with_suffix(".out").open("w") as out, log.with_suffix(".err").open("w") as err:
        print("$ pyharm", command, file=err, flush=True)
        os.dup2(out.fileno(), 1), os.dup2(err.fileno(), 2)
        try:
            main()
        except SystemExit as ended:
            print("exit:", ended.code, file=sys.stderr)
        finally:
            sys.stdout.flush(), sys.stderr.flush()
            os.dup2(kept[0], 1), os.dup2(kept[1], 2)


def record(folder, commands, shared):
    if folder.exists():
        sys.exit(f"{folder}: this folder exists. Delete it, or record into another.")
    folder.mkdir(parents=True)
    os.chdir(folder)
    links = {"shared": shared, "corpora": ROOT / "corpora", "extensions": ROOT / "prolog" / "extensions"}
    for name, target in links.items():
        Path(name).symlink_to(target)
    Path("typed.txt").write_text(TYPED, encoding="utf-8")
    for number, command in enumerate(commands, 1):
        run(command, Path(f"{number:02}"))
    for name in links:
        Path(name).unlink()
    for file in folder.iterdir():
        with contextlib.suppress(IsADirectoryError):
            file.write_bytes(RULE_PLACES.sub(b"RULE", file.read_bytes().replace(bytes(ROOT), b"ROOT")))


if __name__ == "__main__":
    if len(sys.argv) < 3 or not GROUPS.keys() >= set(sys.argv[3:]):
        sys.exit(f"{__doc__}The groups are {', '.join(GROUPS)}.")
    out, shared = (Path(argument).resolve() for argument in sys.argv[1:3])
    for name in sys.argv[3:] or GROUPS:
        record(out / name, GROUPS[name], shared)
