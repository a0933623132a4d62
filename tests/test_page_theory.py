"""The page's tables give the answers of the theory that made them."""

import random
from itertools import product

import pytest
from browsing import CHROMIUM, chromium, opened
from making import GROUNDS

import pyharm
from pyharm.piece import Key, Segment
from pyharm.theory.client.labels import TYPED
from pyharm.theory.terms import term

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium was found; install it, or set CHROMIUM to its path")
MINE = """chord_type(quartal, [perfect(4), minor(7)]).
special_numeral(minor, chord(-1, half_diminished_seventh), 0, 'Tristan').
numeral_alias('Dom', chord(1, dominant_seventh), 0).
cadence(arrival, [bass(start, 0)]).
cadence_full_name(arrival, 'any <arrival>').
"""
SIGNS = ["", "", "", "", "b", "#", "bb", "♭", "♯", "b#"]
DEGREES = "I II III IV V V V VI VII i ii iii iv v vi vii N N6 Ger65 It6 Fr43 Cad64 Tristan Dom VIII Iv"
ENDINGS = """6 64 7 65 6/5 43 42 2 4/2 9 b9 9(65) (64) (6/4) o ° o7 ø7 %65 /o7 + +7 M7 maj7 8 46 /
sus4 sus2(b) add6 add6(c) [quartal] [quartal](b) [major]
7[no5] 6/5[♭5][add#11] [no3][add4] [5] [no15] (64)[no5] [no5](64) 2[addbb6]"""
DEGREES, ENDINGS = DEGREES.split(), [""] * 12 + ENDINGS.split()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module", params=[(), ("pop", "chromatic", "church_modes", "mine")], ids=["built in", "extended"])
def both(request, browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("theory")
    (folder / "mine.pl").write_text(MINE)
    theory = pyharm.Theory(*(folder / "mine.pl" if name == "mine" else name for name in request.param))
    pyharm.analyse(GROUNDS / "folia.mid", theory=theory).save(folder / "a.html")
    before, end, after = (folder / "a.html").read_text(encoding="utf-8").rpartition("</script>")
    (folder / "b.html").write_text(f"{before}window.theory = theory;{end}{after}", encoding="utf-8")
    with opened(browser, folder / "b.html") as page:
        yield theory, page


def fields(chord):
    return chord and {
        "root": chord.root,
        "form": chord.form or chord.chord_type,
        "bass": (chord.bass - chord.root) % 12,
    }


def test_page_and_theory_accept_and_refuse_the_same_numerals(both):
    theory, page = both
    rng = random.Random(1)

    def part(endings):
        return rng.choice(SIGNS) + rng.choice(DEGREES) + rng.choice(endings)

    texts = ["", " ", "V 7", "V/V(64)", "V/V/V(64)", "V(64)/V", "V(64)(64)", "V7/V(64)", "N(64)", "constructor"]
    texts += map("".join, product(set(DEGREES), set(ENDINGS)))
    texts += ["/".join([part(ENDINGS), *(part([""] * 99 + ENDINGS) for _ in range(n % 3))]) for n in range(1_500)]
    cases = [(text, Key(rng.randrange(-1, 4), rng.choice(theory.modes))) for text in sorted(texts)]
    found = page.evaluate("(all) => all.map((each) => theory.read(...each))", [(text, str(key)) for text, key in cases])
    for (text, key), read in zip(cases, found):
        written = read and read.pop("numeral")
        if read and "changes" in read:  # it is the chord before the brackets
            changes, key_bound = read.pop("changes"), read.pop("keyBound")
            assert key_bound == ("[add" in changes)
            assert theory.query(f"numeral_term({term(text)}, T), numeral_term({term(written)}, T)"), text
            text = written = written.replace(changes, "", 1)
        elif not read:
            assert not theory.ask("label_fields", TYPED, key.mode, text), (text, key)
        assert read == fields(theory.read_numeral(text, key)), (text, key)
        assert not read or theory.read_numeral(written, key) == theory.read_numeral(text, key), (text, key)
    assert 400 < sum(map(bool, found)) < len(found) - 400
    assert page.evaluate("theory.read('♭vii°6/5/V', 'C major').numeral") == "bviio65/V"


def test_they_name_chords_and_the_keys_of_cadences_alike(both):
    theory, page = both
    rng, keys = random.Random(2), page.locator("#key option").all_text_contents()
    cadences = page.locator("#cadence option").evaluate_all("(all) => all.map((each) => each.value)")
    assert cadences == ["", *theory.cadence_names()]
    assert sorted(keys) == sorted(
        str(key) for mode in theory.modes for n in range(-14, 15) if (key := theory.written_key(n, mode))
    )
    cases, expected = [], []
    for _ in range(1_500):
        key, root, kind = theory.key(rng.choice(keys)), rng.randrange(12), rng.choice(list(theory.chord_types.values()))
        chord, goal = theory.chord(root, kind.name, rng.choice(kind.tones(root))), (root + rng.choice([1, 5, 7])) % 12
        first = Segment(0, 1, key, chord, rng.choice(cadences[1:]))
        named, _ = theory.named([first, Segment(1, 2, key, theory.chord(goal, "major"))])
        cases.append([fields(chord), str(key), goal, named.cadence])
        expected.append([named.numeral, str(theory.cadence_key(named))])
    ask = "(all) => all.map(([c, key, next, close]) => [theory.name(c, key, next), theory.closingKey(close, key, c)])"
    assert page.evaluate(ask, cases) == expected
    assert page.evaluate("theory.recounted('{1 2 5}', 'C major', 'F minor')") == theory.ask(
        "degrees_text", "minor", [7, 9, 2]
    )
