"""The context analyser: a conditional random field, whose features are the theory's weighted rules.

## The context analyser

This is the default method. It cuts each beat into two steps, or three in compound metre, and twice as many in slow
music. Python measures plain facts about each note and step, Prolog rules turn the facts into evidence, and each rule
has a weight. Viterbi finds the reading with the most weight behind it. These questions are settled in turn, and each
answer is a fact for the next. The rules are in `prolog/harmony/analysis/`.

| Question | Evidence |
|---|---|
| Root and quality | Chord tones, the bass, non-chord tones, root motion and metre |
| Local keys | The scale, and the chords found |
| Home key | The opening, the ending, and the time spent in each local key |
| Root and quality again | Also each degree's usual bass and successor, and the piece's harmonic rhythm |
| Seventh, six-four or augmented sixth | The notes that make each, over the chord's whole length |
| Bass | The lowest notes, and which of them are only figuration |
| Cadence | The chords that each needs, and signs that the music comes to rest |
| Local keys and cadences again | Also the distance from home, the phrase's length, and how a repeat was first read |

A notated score adds evidence that MIDI lacks: spelling, fermatas and, as a hint, the key signature. Transposing a piece
changes no numeral. A beat's `confidence` is the probability of its root and quality, scaled so that its mean equals the
share of beats on which the analyser agrees with the labels that it was fitted to.

### Idioms

A piece's idiom is judged first, from its texture, and any rule may weigh more or less in it. `chorale` is about four
parts that move together. `classical` is a tune with an accompaniment, `romantic` the same with a fuller texture, and
`baroque` anything else. The names say whose habits are assumed, and not when the piece was written.

### Chords and cadences

The root of an augmented sixth is the lowered sixth degree, and its quality is major. A half cadence arrives where any
six-four resolves. A perfect cadence may close in a key that is only touched on, as `V7/V` to `V` does, while the local
key stays. A phrase ends at any cadence but a deceptive one. Analysts mark few of the deceptive and plagal cadences that
the rules find, so those are reported only with `--theory rare_cadences`.
"""
