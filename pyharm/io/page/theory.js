// Look-ups in the tables that Prolog made (system/requests/page.pl). No music is decided here.
// A chord is { root, form, bass }, with its root in semitones above C and its bass above the root.
// One that is read may also have `changes`, such as "[no5]", and is then `keyBound` if a note comes from the scale.

const semitones = (count) => ((count % 12) + 12) % 12;

function theoryOf(tables) {
  const edgesFrom = grouped(tables.automaton, ([from]) => from);
  const numerals = new Map(tables.numerals.map((row) => [row.slice(0, -1).join(), row.at(-1)]));
  const keys = new Map(tables.keys.map(([name, tonic, mode, near]) => [name, { tonic, mode, near: new Map(near) }]));
  const closes = new Map(tables.cadences.map(([name, , rows]) => [name, rows]));

  /** The first path from a state that uses up the text, from its end. */
  function walk(state, text) {
    if (state === "done") return text ? null : { numeral: "", root: 0, chord: null };
    for (const [, typed, written, steps, chord, to] of edgesFrom.get(state) ?? []) {
      const rest = text.endsWith(typed) && walk(to, text.slice(0, text.length - typed.length));
      if (!rest) continue;
      const changes = typeof chord === "string" && {
        changes: (rest.changes ?? "") + written,
        keyBound: rest.keyBound || chord === "scale",
      };
      const numeral = rest.numeral + written;
      return { ...rest, ...changes, numeral, root: rest.root + steps, chord: rest.chord ?? chord };
    }
    return null;
  }

  return {
    keys,
    forms: tables.forms,

    /** The chord that a text means in a key, with its `numeral` as pyharm writes it; or null. */
    read(text, key) {
      const found = keys.has(key) && walk(keys.get(key).mode, text);
      if (!found) return null;
      const { chord, root, ...others } = found,
        [form, bass] = chord;
      return { ...others, root: semitones(keys.get(key).tonic + root), form, bass };
    },

    /** A chord's numeral in a key, given the next other root; or undefined if the chord has no such bass. */
    name({ root, form, bass }, key, next = null) {
      const { tonic, mode } = keys.get(key);
      const before = (goal) => numerals.get([mode, semitones(root - tonic), form, bass, goal].join());
      return before(next === null ? null : semitones(next - tonic)) ?? before(null);
    },

    /** The degrees that stand for a harmony with no numeral, counted in another key. */
    recounted(text, from, to) {
      const [old, fresh] = [from, to].map((key) => keys.get(key));
      return text.replace(/[^{} ]+/g, (word) => {
        const step = tables.degrees[old.mode].indexOf(word);
        return step < 0 ? word : tables.degrees[fresh.mode][semitones(step + old.tonic - fresh.tonic)];
      });
    },

    closingKey(cadence, key, chord) {
      if (!chord) return key;
      const { tonic, mode, near } = keys.get(key);
      const wanted = [mode, semitones(chord.root - tonic), tables.forms[chord.form].quality].join();
      const close = closes.get(cadence)?.find((row) => row.slice(0, 3).join() === wanted);
      return close ? near.get(close[4])[close[3]] : key;
    },
  };
}

const theory = editable ? theoryOf(data.tables) : null;
