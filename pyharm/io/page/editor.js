// The forms that correct the chosen place.

const option = (value, text) => make("option", { value }, text);
const button = (text, onclick, more = {}) => make("button", { type: "button", onclick, ...more }, text);

/** Offer some ends of a stretch, each a place and its description. Of two at one place, the first is kept. */
function offerEnds(id, ends) {
  const where = (stop, words) => (stop < places.length ? `${words} (${placeName(stop)})` : "the end of the piece");
  byId(id).replaceChildren(
    ...[...grouped(ends, ([stop]) => stop)].map(([stop, [[, words]]]) => option(stop, where(stop, words))),
  );
}

function fillEditor(at) {
  const { numeral, key, cadence } = labels[at],
    chordEnd = nextPlace(at, startsSegment);
  const beat = range(lastPlace(at, onBeat), nextPlace(at, onBeat));
  byId("within").replaceChildren(
    make("span", {}, "Beat"),
    make(
      "div",
      {},
      ...beat.map((each) => button(places[each].beat, () => choose(each), { ariaPressed: String(each === at) })),
    ),
  );
  byId("numeral").value = numeral;
  complain("");
  byId("set").textContent = startsSegment(at) ? "Change" : "Add";
  byId("remove").disabled = !(at && startsChord(at));
  offerEnds("chord-end", [
    [chordEnd, "the next chord"],
    [Math.min(nextPlace(at, onBeat), chordEnd), "the next beat"],
  ]);
  const others = alternatives(at, chordEnd).map(([text, stop, title]) =>
    button(text, () => setChord(text, stop), { title }),
  );
  byId("alternatives").replaceChildren(
    ...(others.length ? [make("span", {}, "or take"), make("div", {}, ...others)] : []),
  );

  const keyEnd = nextPlace(at, (later) => labels[later].key !== key);
  const closing = nextPlace(
    nextPlace(at - 1, (later) => labels[later].cadence),
    startsSegment,
  );
  byId("key").value = key;
  offerEnds("key-end", [
    [keyEnd, "the next key"],
    [Math.min(closing, keyEnd), "after the next cadence"],
    [Math.min(chordEnd, keyEnd), "the next chord"],
    [places.length, ""],
  ]);
  previewKey();
  byId("cadence").value = cadence ?? "";
}

/** Each is a numeral, where it would end, and why it is offered. */
function alternatives(at, stop) {
  const { key } = labels[at],
    chord = chordOf(labels[at]),
    { rival, rivalLast } = reasonsAt(at) ?? {};
  const name = (each) => theory.name(each, key, nextRoot(at, each.root));
  const own = chordOf(analysed[at]),
    second = rival && theory.read(rival, analysed[at].key),
    found = [];
  if (own) {
    const end = Math.min(
      nextPlace(at, (later) => !sameChord(analysed[later], analysed[at])),
      stop,
    );
    found.push([key === analysed[at].key ? own.numeral : !own.changes && name(own), end, "pyharm's reading"]);
  }
  if (second) {
    const last = nextPlace(
      lastPlace(at, onBeat) - 1,
      (later) => `${[places[later].bar, places[later].beat]}` === `${rivalLast}`,
    );
    const overBass = own && name({ ...second, bass: semitones(own.root + own.bass - second.root) });
    found.push([overBass ?? name(second), Math.min(nextPlace(last, onBeat), stop), "The next best reading"]);
  }
  for (const bass of chord ? theory.forms[chord.form].semitones : []) {
    found.push([name({ ...chord, bass }), undefined, "The same chord over another bass"]);
  }
  const fresh = found.filter(([numeral]) => numeral && numeral !== labels[at].numeral);
  return [...grouped(fresh, ([numeral]) => numeral).values()].map(([first]) => first);
}

function complain(words) {
  byId("wrong").textContent = words;
  byId("numeral").ariaInvalid = String(Boolean(words));
}

function setChord(text, stop = Number(byId("chord-end").value)) {
  const { key } = labels[current],
    chord = theory.read(text, key);
  if (!text) return complain("Type a numeral, such as V65/V.");
  if (!chord) return complain(`“${text}” is not a numeral. Write one in figures, like V65/V, viio7 or V(64).`);
  change(current, stop, () => ({ numeral: chord.numeral }));
  byId("score").focus({ preventScroll: true });
}

/** The chord before goes on, and any cadence that arrived with this one goes too. */
function removeChord() {
  if (current < 1 || !startsChord(current)) return;
  const before = renamed(current - 1, labels[current].key);
  change(current, nextPlace(current, startsSegment), () => ({ ...before, cadence: null }));
}

/** Choosing a key changes nothing yet: it shows the two ways to apply it. */
function previewKey() {
  const key = byId("key").value,
    { numeral } = labels[current];
  byId("rekey").hidden = key === labels[current].key;
  byId("rename").textContent = `Keep the chords, rename them: ${numeral} becomes ${renamed(current, key).numeral}`;
  byId("keep").textContent = `Keep the numerals, so the chords change: ${numeral} stays ${numeral}`;
}

function setKey(rename) {
  const key = byId("key").value,
    stop = Number(byId("key-end").value);
  let chord;
  change(current, stop, (at) => {
    if (at !== current && !startsChord(at)) return chord;
    const kept = !rename && theory.read(labels[at].numeral, key); // a mode may lack a special name
    chord = kept ? { key, numeral: labels[at].numeral } : renamed(at, key);
    return chord;
  });
  byId("score").focus({ preventScroll: true });
}

function stepToDoubt(forward) {
  const all = doubts();
  const at = forward
    ? (all.find((each) => each > current) ?? all[0])
    : (all.findLast((each) => each < current) ?? all.at(-1));
  if (at !== undefined) choose(at);
}

function editNumeral() {
  choose(current);
  byId("numeral").select();
  byId("numeral").focus();
}

function showAnalysis() {
  drawLabels();
  const used = new Set(labels.map((label) => label.cadence)),
    left = doubts().length;
  const legend = Object.entries(data.cadenceWords).filter(([name]) => used.has(name));
  byId("legend").textContent = legend.map((pair) => pair.join(": ")).join(" · ");
  byId("doubts").hidden = places.every((place) => typeof place.confidence !== "number");
  byId("doubt-count").textContent = `${left} doubtful`;
  byId("next").disabled = byId("previous").disabled = !left;
  byId("undo").disabled = !history.done;
  byId("redo").disabled = history.done === history.steps.length;
  const kept = stored
    ? "kept in this browser"
    : "which this browser refuses to keep. Download the CSV before you leave";
  byId("status").textContent = history.done ? `Corrections: ${history.done}, ${kept}.` : "";
}

function startEditor() {
  const modes = grouped(theory.keys.keys(), (name) => theory.keys.get(name).mode);
  for (const [label, names] of modes)
    byId("key").append(make("optgroup", { label }, ...names.sort().map((name) => option(name, name))));
  const cadences = data.tables.cadences.map(([name, words]) => option(name, words ? `${name}: ${words}` : name));
  byId("cadence").append(option("", "none"), ...cadences);
  byId("chord-form").onsubmit = (event) => {
    event.preventDefault();
    setChord(byId("numeral").value.trim());
  };
  byId("numeral").oninput = () => complain("");
  byId("key").onchange = () => {
    previewKey();
    byId("rekey").scrollIntoView({ block: "nearest" });
  };
  byId("cadence").onchange = () => change(current, current + 1, () => ({ cadence: byId("cadence").value || null }));
  for (const name of ["focusin", "pointerdown"]) byId("editor").addEventListener(name, pause);
  const clicks = {
    undo,
    redo,
    remove: removeChord,
    rename: () => setKey(true),
    keep: () => setKey(false),
    next: () => stepToDoubt(true),
    previous: () => stepToDoubt(false),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).onclick = action;
  addEventListener("storage", ({ key }) => {
    if (key !== STORE) return;
    restore(); // another tab has the same page
    showAnalysis();
    select(current);
  });
  addEventListener("beforeunload", (event) => {
    if (!stored && history.done && downloaded !== labels) event.preventDefault();
  });
  restore();
  showAnalysis();
}
