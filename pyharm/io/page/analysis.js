// The analysis as the user has corrected it, with its history, which the browser keeps.
// Each place has a label { numeral, key, cadence }: the chord and key in force, and any cadence that arrives there.

const analysed = [];
for (const { label } of places) analysed.push(label ?? { ...analysed.at(-1), cadence: null });

const sameChord = (one, other) => one.numeral === other?.numeral && one.key === other.key;
const sameLabel = (one, other) => sameChord(one, other) && one.cadence === other.cadence;

let labels = analysed;
/** Each step is { at, changes }, and a change is a place and its new label. The first `done` are in force. */
let history = { steps: [], done: 0 };
let stored = true;
const STORE = `pyharm-corrections-1-${data.identity}`;

const startsChord = (at) => !sameChord(labels[at], labels[at - 1]);
/** The analyser's own chords may differ in a way that their numerals do not show. */
const startsSegment = (at) =>
  startsChord(at) || Boolean(labels[at].cadence || (places[at].newChord && !chordEdited(at) && !chordEdited(at - 1)));
/** Whether the CSV has a row for it. */
const isRow = (at) => onBeat(at) || startsSegment(at);
const edited = (at) => !sameLabel(labels[at], analysed[at]);
const chordEdited = (at) => !sameChord(labels[at], analysed[at]);
const chordOf = (label) => theory.read(label.numeral, label.key);

/** Whether a place has another chord than the analyser's, and not only another name for it. */
function reheard(at) {
  if (!chordEdited(at)) return false;
  const [now, was] = [labels[at], analysed[at]].map(chordOf);
  return !now || ["root", "form", "bass", "changes"].some((field) => now[field] !== was?.[field]);
}

/** The first place after `at` that passes the test, or the number of places. */
function nextPlace(at, test) {
  do at++;
  while (at < places.length && !test(at));
  return at;
}

function lastPlace(at, test) {
  while (at > 0 && !test(at)) at--;
  return at;
}

/** The root that the chord at a place moves on to. */
function nextRoot(at, root) {
  const other = (later) => startsChord(later) && (chordOf(labels[later])?.root ?? root) !== root;
  const later = nextPlace(at, other);
  return later < places.length ? chordOf(labels[later]).root : null;
}

/** The numeral and key of the chord at a place, in another key. One that might sound otherwise there keeps its own. */
function renamed(at, key) {
  const own = { numeral: labels[at].numeral, key: labels[at].key },
    chord = chordOf(own);
  if (own.key === key || chord?.keyBound) return own;
  if (!chord) return { numeral: theory.recounted(own.numeral, own.key, key), key };
  const numeral = theory.name(chord, key, nextRoot(at, chord.root))?.replace(/\/|$/, `${chord.changes ?? ""}$&`);
  return numeral && theory.read(numeral, key) ? { numeral, key } : own;
}

/** The first doubtful beat of each chord that is still the analyser's. */
function doubts() {
  const doubtful = range(0, lastShown + 1).filter((at) => (places[at].confidence ?? 1) < data.doubtful && !reheard(at));
  return [...grouped(doubtful, (at) => lastPlace(at, startsChord)).values()].map(([first]) => first);
}

/** They were found from chords, keys and cadences that have since been changed. */
function staleSchemata() {
  const times = placeTimes.filter((_, at) => edited(at));
  return data.schemata.filter(({ start, stop }) => times.some((time) => start <= time && time < stop));
}

function replay() {
  labels = [...analysed];
  for (const { changes } of history.steps.slice(0, history.done)) for (const [at, label] of changes) labels[at] = label;
}

function restore() {
  const sound = ([at, { numeral, key }]) => at in places && typeof numeral === "string" && theory.keys.has(key);
  try {
    const kept = JSON.parse(localStorage.getItem(STORE)) ?? { steps: [], done: 0 };
    if (
      kept.done in [0, ...kept.steps] &&
      kept.steps.every(({ at, changes }) => at in places && changes.every(sound))
    ) {
      history = kept;
    }
  } catch {
    // Storage is refused, or holds something else. `commit` finds out which.
  }
  replay();
}

function commit(at) {
  try {
    localStorage.setItem(STORE, JSON.stringify(history));
    stored = true;
  } catch {
    stored = false;
  }
  replay();
  showAnalysis();
  choose(at);
}

/** One step of the history: give each place from `start` until `stop` the fields that `fields` returns for it. */
function change(start, stop, fields) {
  const changes = range(start, stop)
    .map((at) => [at, { ...labels[at], ...fields(at) }])
    .filter(([at, label]) => !sameLabel(label, labels[at]));
  if (changes.length)
    history = { steps: [...history.steps.slice(0, history.done), { at: start, changes }], done: history.done + 1 };
  commit(start);
}

function undo() {
  if (history.done) commit(history.steps[--history.done].at);
}

function redo() {
  if (history.done < history.steps.length) commit(history.steps[history.done++].at);
}
