"""Compose a dance for keyboard: its form, then its harmony and rhythm, and then the bass, the tune and inner parts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

import numpy as np

from pyharm.analysis.schemata import with_schemata
from pyharm.compose.dance.counterpoint import Line, LineRules
from pyharm.compose.dance.layout import lay_out
from pyharm.compose.dance.form import Forms
from pyharm.compose.dance.given import KeptBars, Motive, in_metre, kept_bars, read_motive, read_source, upbeat_of
from pyharm.compose.dance.harmony import draw_harmony
from pyharm.compose.dance.lines import Setting, draw_lines
from pyharm.compose.dance.manner import Manner, Repertoire
from pyharm.compose.dance.rhythm import BASS, TUNE, draw_rhythms
from pyharm.compose.dance.score import as_piece
from pyharm.compose.pins import tell_other_names
from pyharm.errors import PyharmError, TheoryError
from pyharm.lm.unfolding import UnfillableError
from pyharm.model.chord_statistics import bass_model
from pyharm.model.harmony_model import HarmonyModel
from pyharm.options import USUAL_BARS, CompositionOptions
from pyharm.piece import Key, Piece
from pyharm.score.metre import Meter
from pyharm.theory.theory import Theory

FORMS, SETTINGS = 8, 3
"""How many forms are tried for one piece, and how many rhythms with each, before a request is refused."""


def compose_dances(model: HarmonyModel, theory: Theory, request: CompositionOptions, home: Key) -> list[Piece]:
    metres = theory.dance(request.dance or "")
    if request.meter:
        metres = in_metre(metres, Meter.parse(request.meter))
    repertoire, kept = Repertoire(model, metres), KeptBars()
    pieces = []
    forms = Forms(metres[0].name, home.mode, theory)
    request = replace(request, without=(*request.without, *theory.dance_exemptions()))
    for rng in np.random.default_rng(request.seed).spawn(request.count):
        for attempt in count():
            manner = repertoire.draw(rng)
            dance = manner.dance
            form = forms.draw(request.bars, rng)
            layout = lay_out(form, dance, request, home, kept, theory, rng)
            try:
                harmony = draw_harmony(model, layout, kept, {}, theory, rng)
                strokes = draw_rhythms(layout, harmony, manner, [], theory, rng)
                setting = Setting(layout, harmony, strokes, manner, bass_model(model, theory), theory)
                lines = draw_lines(setting, [], rng)
            except PyharmError as e:
                import traceback,os
                if os.environ.get("DBG"): print("RETRY", e, traceback.extract_tb(e.__traceback__)[-1].name, getattr(e,"info",""))
                if attempt > 20: raise
                continue
            pieces.append(as_piece(setting, lines, kept))
            break
    return pieces
