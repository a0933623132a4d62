"""Keys, metres, clefs and transpositions, as MusicXML's `<attributes>`."""

from pyharm.io.abc.fields import STEPS, Clef, KeyField, Setting, Time, signature
from pyharm.io.abc.music import ParsedBar
from pyharm.io.musicxml.document import ACCIDENTALS, ATTRIBUTES, transposition
from pyharm.score.pitch import LETTERS


class Attributes:
    """Those of one part. Each is written only when it changes."""

    def __init__(self, divisions: int, staves: list[list[ParsedBar]]) -> None:
        """Each staff comes as the bars of its first voice."""
        self.clefs = list(map(_fitting_clef, staves))
        self.written = {("transpose", 0): _transpose(0)}
        self.due = [("divisions", f"<divisions>{divisions}</divisions>")]
        if len(staves) > 1:
            self.due.append(("staves", f"<staves>{len(staves)}</staves>"))

    def set(self, staff: int, setting: Setting, starts_bar: bool) -> None:
        """Staves count from 0. The first gives the key and the metre, which changes only between bars."""
        number = f' number="{staff + 1}"' if len(self.clefs) > 1 else ""
        clef = Clef("percussion", 3) if setting.unpitched else setting.clef or self.clefs[staff]
        wanted = {"clef": _clef(clef, number)}
        if not staff:
            wanted |= {"key": _key(setting.key), "transpose": _transpose(setting.transposition)}
            if starts_bar:
                wanted["time"] = _time(setting.time)
        for name, xml in wanted.items():
            if self.written.get((name, staff)) != xml:
                self.written[name, staff] = xml
                self.due.append((name, xml))

    def changes(self) -> str:
        due, self.due = sorted(self.due, key=lambda each: ATTRIBUTES.index(each[0])), []
        return f"<attributes>{''.join(xml for _, xml in due)}</attributes>" if due else ""


def _fitting_clef(bars: list[ParsedBar]) -> Clef:
    """For a voice that names none: the bass clef, if over two thirds of its notes are below middle C."""
    low = [head.octave < 4 for bar in bars for event in bar.events if not event.setting.clef for head in event.heads]
    return Clef("F", 4) if 3 * sum(low) > 2 * len(low) else Clef("G", 2)


def _clef(clef: Clef, number: str) -> str:
    octaves = f"<clef-octave-change>{clef.octaves}</clef-octave-change>" if clef.octaves else ""
    sign, hidden = ("G", ' print-object="no"') if clef.sign == "none" else (clef.sign, "")
    return f"<clef{number}{hidden}><sign>{sign}</sign><line>{clef.line}</line>{octaves}</clef>"


def _key(key: KeyField) -> str:
    if key.alters == signature(key.sharps):
        return f"<key><fifths>{key.sharps}</fifths>{f'<mode>{key.mode}</mode>' if key.mode else ''}</key>"
    alters = dict(zip(STEPS, key.alters))
    steps = [step for step in LETTERS if alters[step] > 0] + [step for step in LETTERS[::-1] if alters[step] < 0]
    signs = (
        f"<key-step>{step}</key-step><key-alter>{alters[step]}</key-alter>"
        f"<key-accidental>{ACCIDENTALS[alters[step]]}</key-accidental>"
        for step in steps
    )
    return f"<key>{''.join(signs)}</key>"


def _time(time: Time | None) -> str:
    if not time:
        return '<time print-object="no"><senza-misura/></time>'
    symbol = f' symbol="{time.symbol}"' if time.symbol else ""
    return f"<time{symbol}><beats>{time.beats}</beats><beat-type>{time.beat_type}</beat-type></time>"


def _transpose(semitones: int) -> str:
    return f"<transpose>{''.join(f'<{tag}>{n}</{tag}>' for tag, n in transposition(semitones).items())}</transpose>"
