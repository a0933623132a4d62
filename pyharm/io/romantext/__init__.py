"""Reading and writing RomanText.

## RomanText

This is the format of the When in Rome corpus. Where its description is silent, pyharm follows music21.

| In the file | Is read as |
|---|---|
| A pivot, `vi G: ii` | A chord of the old key |
| A bar that is left out | The chord before goes on. `NC` ends it |
| Variants, doubtful keys and pedals | Nothing |
| Endings, `m8a` and `m8b` | Both bars; or with a score, only the last |
| `vi` and `vii` in minor | On the raised degrees, unless `Sixth Minor` or `Seventh Minor` says otherwise |
| `V4-3` | No numeral, since the dash may mean a suspension or a flat |
| Several `Movement:` tags | A piece for each |

A score beside the file is used only if it has the same bars. With `--score` or `--labels`, a tenth of them may differ.

pyharm adds these tags, which music21 passes over:

| Tag | Says |
|---|---|
| `Cadence: PAC m8 b1` | A cadence arrives there |
| `Score: tunes.abc#3` | Which score beside the file has the notes, and which piece in it |
| `Home Key: D minor` | The key of the piece. Otherwise it is the first key or the last, whichever lasts longer |
| `Start: m0 b3 at 2` | The next bar starts with that beat, two quarter notes into the score |
| `Exactly: V9(76) in C major m3 b2` | pyharm's own numeral, where RomanText has none. It lapses if you edit the chord |
"""
