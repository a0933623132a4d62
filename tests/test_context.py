"""The default analyser, on textbook cases, random music and experts' labels."""

import random

import numpy as np
import pytest
from making import GROUNDS, SHARED, agreement, chords, midi_notes, needs_shared, refusal, run_json, write_midi

import pyharm
from pyharm.analysis.crf.context_facts import ROW_FACTS
from pyharm.analysis.crf.decode_stages import STAGES, Decoder
from pyharm.analysis.crf.features import RowFeatures
from pyharm.analysis.crf.note_facts import NOTE_FACTS
from pyharm.analysis.crf.tables import Fact
from pyharm.analysis.crf.train import Batch, gradient
from pyharm.score.reading import read_score

COMMON = [(0, 4, 4)]
OPENING = "C3+G3+E4+C5:2 F3+A3+F4+C5:2 G2+G3+D4+B4:2 C3+G3+E4+C5:2 "
CLOSE = " F3+A3+D4+D5:2 G2+G3+D4+B4:2 C3+G3+E4+C5:4"


def analysed(tmp_path, text, extra=(), **options):
    return pyharm.analyse(write_midi(tmp_path / "a.mid", [*chords(text), *extra], COMMON), **options)


def middle(piece):
    """The numerals of bar 3, which lies between OPENING and CLOSE."""
    return [beat.numeral for beat in piece.beats[8:12]]


def theory_of(tmp_path, text):
    (tmp_path / "rules.pl").write_text(text, encoding="utf-8")
    return pyharm.Theory(tmp_path / "rules.pl")


def random_music(seed, path, shift=0):
    rng = random.Random(seed)
    notes = [(0, 0, 1), (7, 22, 2)]
    for onset in range(48):
        pitches = rng.sample(range(1, 40), rng.choice([0, 1, 2, 3]))
        notes += [(pitch, onset / 2, 0.5) for pitch in pitches]
    return write_midi(path, [(40 + pitch + shift, onset, length) for pitch, onset, length in notes])


@pytest.mark.parametrize(
    ("bar", "expected"),
    [
        ("B2+G3+D4+F4:2 C3+G3+C4+E4:2", ["V65", "V65", "I", "I"]),
        ("F#3+A3+D4+C5:2 G3+B3+D4+B4:2", ["V65/V", "V65/V", "V", "V"]),
        ("C#3+G3+E4+Bb4:2 D3+A3+F4+A4:2", ["viio7/ii", "viio7/ii", "ii", "ii"]),
        ("G2+G3+E4+C5:2 G2+G3+D4+B4:2", ["V(64)", "V(64)", "V", "V"]),
        ("G2+B3+D4+F4+A4:2 C3+C4+E4+G4:2", ["V9", "V9", "I", "I"]),
    ],
)
def test_textbook_chords(tmp_path, bar, expected):
    assert middle(analysed(tmp_path, OPENING + bar + CLOSE)) == expected


def test_passing_notes_and_a_suspension_do_not_change_the_chord(tmp_path):
    passing = analysed(tmp_path, OPENING + "C3+G3+E4:4" + CLOSE, chords("C5 D5:.5 E5:.5 F5:.5 G5:1.5", 8))
    assert middle(passing) == ["I"] * 4
    assert middle(analysed(tmp_path, OPENING + "G2+G3+D4:4" + CLOSE, chords("C5:2 B4:2", 8))) == ["V"] * 4


def test_the_triad_normal_form_drops_sevenths(tmp_path):
    assert middle(analysed(tmp_path, OPENING + "B2+G3+D4+F4:4" + CLOSE, normal_form="triads")) == ["V6"] * 4


@pytest.mark.parametrize(("name", "key"), [("folia", "D minor"), ("romanesca", "A minor"), ("bergamasca", "G major")])
def test_the_grounds_have_their_keys_and_end_in_a_perfect_cadence(name, key):
    piece = pyharm.analyse(GROUNDS / f"{name}.mid")
    assert piece.key == key
    assert [beat.cadence for beat in piece.beats if beat.cadence][-1] == "PAC"


def test_a_modulation_its_cadence_and_the_phrases(tmp_path):
    to_g = "E3+G3+E4+B4:2 A2+A3+E4+C5:2 D3+A3+F#4+D5:2 B2+G3+G4+D5:2 C3+A3+E4+A4:2 D3+A3+D4+F#4:2 G2+B3+D4+G4:4 "
    piece = analysed(tmp_path, OPENING + CLOSE + " " + to_g * 2 + OPENING + CLOSE)
    arrival = piece.beats[44]
    assert (arrival.numeral, arrival.local_key, arrival.root, arrival.cadence) == ("I", "G major", 7, "PAC")
    assert piece.key == piece.beats[-1].local_key == "C major"
    assert piece.beats[47].phrase + 1 == piece.beats[48].phrase == arrival.phrase + 1


def test_a_perfect_cadence_needs_the_tonic_on_top(tmp_path):
    piece = analysed(tmp_path, OPENING + "F3+A3+D4+F4:2 G2+G3+B3+D4:2 C3+G3+C4+E4:4")
    assert piece.beats[12].cadence == "IAC"


@pytest.mark.parametrize("seed", range(6))
def test_transposing_changes_no_numeral(tmp_path, seed):
    pieces = [pyharm.analyse(random_music(seed, tmp_path / "a.mid", shift)) for shift in (0, 1 + seed, 11)]
    assert len({tuple(beat._replace(local_key="") for beat in piece.beats) for piece in pieces}) == 1
    assert len({piece.tonic for piece in pieces}) == 3


def test_no_reading_depends_on_the_other_files(tmp_path):
    files = [random_music(seed, tmp_path / f"{seed}.mid") for seed in range(8)]
    files += [write_midi(tmp_path / "one note.mid", chords("C4")), *GROUNDS.iterdir()]
    assert list(pyharm.analyse_all(files)) == list(map(pyharm.analyse, files))


def test_a_pinned_chord_prints_as_typed_and_moves_its_neighbours(tmp_path):
    text = OPENING + "C3+E4:4" + CLOSE
    assert middle(analysed(tmp_path, text)) == ["I"] * 4
    piece = analysed(tmp_path, text, pins=["3:1-3:3=vi6"])
    assert middle(piece) == ["vi6"] * 4
    assert piece.beats[8].confidence == 1
    assert middle(analysed(tmp_path, text, pins=["3=V43/V"])) == ["V43/V"] * 4


def test_a_pinned_key_renames_its_chords():
    (piece,) = run_json("analyse", GROUNDS / "folia.mid", "--pin", "4-6=d", "--pin", "12-14 = F", "--pin", "13:2=V(64)")
    bars = {(beat["bar"], beat["beat"]): (beat["numeral"], beat["local_key"]) for beat in piece["beats"]}
    assert [bars[5, 1], bars[13, 1], bars[13, 2]] == [("III", "D minor"), ("I", "F major"), ("V(64)", "F major")]


@pytest.mark.parametrize(("pin", "cause"), [("V7", "not a pin"), ("3:1=X9", "no numeral"), ("3:4=V", "bar 16, beat 3")])
def test_a_bad_pin_is_refused(pin, cause):
    assert cause in refusal("analyse", GROUNDS / "folia.mid", "--pin", pin)


def test_a_users_chord_type_is_recognised_with_no_refit(tmp_path):
    theory = theory_of(tmp_path, "chord_type(sus4, [perfect(4), perfect(5)]).\n")
    piece = analysed(tmp_path, OPENING + "G2+G3+C4+D4:4" + CLOSE, theory=theory)
    assert {(beat.root, beat.quality) for beat in piece.beats[8:12]} == {(7, "sus4")}
    assert {beat.quality for beat in piece.beats[:8] + piece.beats[12:]} == {"major", "minor"}


@pytest.mark.parametrize(
    ("intervals", "notes"),
    [
        ("perfect(4), perfect(5)", "D3+G3+C4+G4"),
        ("perfect(4), minor(7)", "G2+C3+F3+C4"),
        ("major(3), perfect(5), major(6)", "G2+B3+D4+E4"),
        ("major(3), perfect(5), major(9)", "G2+B3+D4+A4"),
        ("major(3), diminished(5)", "G2+B3+Db4+G4"),
        ("perfect(5)", "G2+D3+G3+D4"),
    ],
)
def test_any_chord_type_is_recognised_in_a_single_beat(tmp_path, intervals, notes):
    theory = theory_of(tmp_path, f"chord_type(mine, [{intervals}]).\n")
    piece = analysed(tmp_path, f"{OPENING}A2+A3+C4+E4:2 {notes} C3+G3+C4+E4{CLOSE}", theory=theory)
    assert [(n, beat.root) for n, beat in enumerate(piece.beats) if beat.quality == "mine"] == [(10, 7)]


def test_a_users_rule_and_weight_change_the_reading(tmp_path):
    rule = "evidence(chord(minor), sixth_in_two_parts, [texture(2), bass(start, 3)]).\n"
    text = OPENING + "C3+E4:4" + CLOSE
    assert middle(analysed(tmp_path, text, theory=theory_of(tmp_path, rule))) == ["I"] * 4
    weighted = theory_of(tmp_path, rule + "weight(chord, sixth_in_two_parts, 10).\n")
    assert middle(analysed(tmp_path, text, theory=weighted)) == ["vi6"] * 4


def test_every_fact_is_measured_and_stays_within_its_values(tmp_path):
    theory = pyharm.Theory()
    scores = [read_score(random_music(seed, tmp_path / f"{seed}.mid")) for seed in range(3)]
    decoder = Decoder(scores, theory, "baroque").decode()
    described = theory.query(
        "measured(_F, Level), _F =.. [Name|_Types], maplist(type_values, _Types, _Values), "
        "append(Given, [_Last], _Values), length(_Last, Size)"
    )
    assert {fact["Name"] for fact in described} == {*NOTE_FACTS, *ROW_FACTS}
    for question in ("chord", "home", "cadence"):
        facts = RowFeatures(decoder.windows(question))
        for name, level, given, size in (map(fact.get, ("Name", "Level", "Given", "Size")) for fact in described):
            named = [range(len(values)) if "minor" in values else values for values in given]
            for parameters in (
                [(value, *(values[:4][-1] for values in named[1:])) for value in named[0]] if named else [()]
            ):
                if level == "note":
                    values = NOTE_FACTS[name].function(decoder.line)
                else:
                    values = facts.fact(Fact(name, parameters, size))
                assert 0 <= values.min() <= values.max() < size, (name, parameters)


def test_the_order_of_a_facts_values_changes_nothing(tmp_path):
    reverse = """
        backwards(Type, Reversed) :- type_values(Type, Values), reverse(Values, Reversed).
        :- forall(retract(measured(Fact, Level)),
                  ( mapargs(backwards, Fact, Reversed), assertz(measured(Reversed, Level)) )).
    """
    theory = theory_of(tmp_path, reverse)
    assert theory.query("measured(metre(Values), _)") == [{"Values": ["offbeat", "beat", "strong", "downbeat"]}]
    for file in GROUNDS / "folia.mid", random_music(1, tmp_path / "random.mid"):
        assert pyharm.analyse(file, theory=theory).beats == pyharm.analyse(file).beats


@pytest.mark.parametrize(
    ("declared", "words"),
    [
        ("accent([no, yes]), place", "cannot measure accent"),
        ("metre([downbeat, upbeat]), place", "cannot measure metre as upbeat. Choose from downbeat, strong"),
        ("bass([phrase], pitch), pitch", "cannot measure bass as phrase"),
        ("metre(window, [downbeat]), place", "only as the place fact metre/1"),
        ("clash([none]), place", "only as the note fact clash/1"),
    ],
)
def test_a_fact_that_cannot_be_measured_is_refused_at_its_line(tmp_path, declared, words):
    theory_of(tmp_path, f"% Mine.\nmeasured({declared}).\n")
    message = refusal("analyse", GROUNDS / "folia.mid", "--theory", tmp_path / "rules.pl")
    assert message.startswith(f"{tmp_path / 'rules.pl'}:2: ")
    assert words in message


@pytest.mark.parametrize("question", sorted(set(STAGES)))
def test_the_gradient_matches_finite_differences(question):
    """The log-likelihood is summed here by a plain forward pass."""
    decision = Decoder([read_score(GROUNDS / "romanesca.mid")], pyharm.Theory(), "baroque").decode().decisions[question]
    evidence, answers = decision.potentials, decision.path
    rng = np.random.default_rng(0)
    weights, direction = rng.normal(size=(2, len(decision.weights))) / 20

    def log_total(trellis):
        total, firsts = 0.0, set(np.cumsum(trellis.lengths) - trellis.lengths)
        forward = np.zeros(1)
        for row, scores in enumerate(trellis.scores.astype(float)):
            if row in firsts:
                total, forward = total + np.logaddexp.reduce(forward), scores
            else:
                moves = trellis.transitions[trellis.table[row]] + trellis.change[row] * (1 - np.eye(len(scores)))
                forward = np.logaddexp.reduce(forward[:, None] + moves) + scores
        return total + np.logaddexp.reduce(forward)

    def loss(at):
        trellis = evidence.trellis(at)
        return log_total(trellis) - log_total(trellis.through(answers))

    slope = gradient(Batch(evidence, answers, np.zeros(len(answers))), weights) @ direction
    assert slope == pytest.approx(
        (loss(weights + direction / 50) - loss(weights - direction / 50)) * 25, rel=0.01, abs=1e-3
    )


def test_every_shipped_weight_belongs_to_a_rule():
    theory = pyharm.Theory()
    book = Decoder([read_score(GROUNDS / "folia.mid")], theory, "baroque").book
    for row in theory.query("weight(Q, _W, _), Q \\== confidence, ( _W = in(_, R) -> true ; R = _W )"):
        assert row["R"] in book[row["Q"]].sources


@needs_shared
@pytest.mark.parametrize(
    ("folder", "targets"),
    [
        ("sarabandes", {"chord": 81}),
        ("baroque", {"chord": 85, "inversion": 79, "local_key": 84, "key": 97, "pac_f1": 83, "hc_f1": 54}),
        ("later", {"chord": 81}),
    ],
)
def test_agreement_with_experts(folder, targets):
    """A guard against regressions only: the weights were fitted to these pieces."""
    scores = agreement(folder)
    assert all(scores[name] >= least for name, least in targets.items()), scores


@needs_shared
def test_real_pieces_transpose_alike(tmp_path):
    for file in sorted((SHARED / "music" / "sarabandes").glob("couperin*.mid")):
        notes = midi_notes(file)
        low, high = (
            pyharm.analyse(write_midi(tmp_path / "a.mid", [(pitch + shift, *rest) for pitch, *rest in notes]))
            for shift in (-1, 5)
        )
        assert [beat.numeral for beat in low.beats] == [beat.numeral for beat in high.beats]


@needs_shared
def test_confidence_tells_right_from_wrong():
    folder = SHARED / "music" / "sarabandes"
    confidence = {(p.file, b.bar, b.beat): b.confidence for p in pyharm.analyse_all(folder) for b in p.beats}
    verdicts = pyharm.accuracy(folder).verdicts
    for low, high in [(0, 0.6), (0.6, 0.9), (0.9, 1.01)]:
        band = [
            (confidence[verdict[:3]], verdict.right) for verdict in verdicts if low <= confidence[verdict[:3]] < high
        ]
        claimed, right = np.mean(band, axis=0)
        assert claimed == pytest.approx(right, abs=0.1)


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        ("weight(chord, quality(minr), 1).", "Did you mean quality(minor)?"),
        ("weight(chrod, quality(minor), 1).", "argument 1"),
        ("cadence(mine, [inversion(previous_chord, first)]).", "argument 2: root, third"),
        ("evidence(chord(_), mine, [loud(yes)]).", "not a fact"),
        ("note_rule(chord, mine, once, [degree(0)]).", "cannot be read"),
    ],
)
def test_a_faulty_rule_is_named_by_its_line(tmp_path, clause, cause):
    (tmp_path / "rules.pl").write_text(f"% Mine.\n{clause}\n")
    with pytest.raises(pyharm.TheoryError, match=r"rules\.pl:2") as fault:
        pyharm.analyse(GROUNDS / "folia.mid", theory=tmp_path / "rules.pl")
    assert cause in str(fault.value)


def test_a_saved_analysis_refuses_options_that_need_the_notes(tmp_path):
    pyharm.analyse(GROUNDS / "folia.mid").save(tmp_path / "a.json")
    assert pyharm.analyse(tmp_path / "a.json", key="d").key == "D minor"
    for options in ({"key": "F"}, {"pins": ["2=i"]}, {"meter": "4/4"}):
        with pytest.raises(pyharm.PyharmError, match="Give the score"):
            pyharm.analyse(tmp_path / "a.json", **options)
