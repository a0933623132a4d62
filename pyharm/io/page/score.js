// The score: a column over each beat, and the labels, which are drawn again here so that they can change.
// Lengths are in verovio's units.

const MARGIN = 110,
  TYPE = 405,
  ROW = 470,
  TIGHTEST = 0.65;
const wideScore = byId("score").firstElementChild;
const engravings = new Map();
let narrowScore, engraving;

/** Where each time in a measure stands: at its notes, or between its neighbours'. */
function ruler(start, stop, opening, end, lefts) {
  const marks = lefts.filter(([time]) => start <= time && time < stop);
  if (marks[0]?.[0] !== start) marks.unshift([start, Math.min(opening + 2 * MARGIN, marks[0]?.[1] ?? end)]);
  marks.push([stop, end]);
  return (time) => {
    const n = Math.min(
      indexAt(
        marks.map(([mark]) => mark),
        time,
      ),
      marks.length - 2,
    );
    const [[from, left], [until, right]] = marks.slice(n);
    return left + ((right - left) * Math.max(time - from, 0)) / (until - from || 1);
  };
}

/** Move the lyrics under the numerals clear of the row for keys, which verovio leaves out of a system that has none. */
function lowerLyrics({ group, under }) {
  const verses = [...group.querySelectorAll(".verse, :scope > .syl")].map((verse) => [verse, verse.getBBox()]);
  const below = verses.filter(([, { y, height }]) => y + height > under);
  const drop = under + ROW + 2 * MARGIN - Math.min(...below.map(([, { y }]) => y));
  if (drop > 0) for (const [verse] of below) verse.setAttribute("transform", `translate(0 ${drop})`);
}

/** Measure an engraving that is on show, and take over its labels. */
function survey(root) {
  const rowOf = (within, kind) => within.querySelector(`.${kind} text`)?.y.baseVal[0].value;
  const heads = [...data.heads, ...(data.take?.heads ?? [])]
    .map(([id, start, stop]) => ({ element: byId(id), start, stop }))
    .filter((head) => head.element);
  const left = ({ element }) => (element.querySelector(".notehead") ?? element).getBBox().x;
  const starts = data.measures.map(([, start]) => start);
  const headsIn = grouped(heads, (head) => head.element.closest(".measure"));
  const spots = [];
  for (const [bar, own] of grouped(places.keys(), (at) => indexAt(starts, places[at].time))) {
    const measure = byId(data.measures[bar][0]),
      line = measure.querySelector(".staff > path").getBBox();
    const lefts = [...grouped(headsIn.get(measure) ?? [], (head) => head.start)]
      .map(([time, chord]) => [time, Math.min(...chord.map(left))])
      .sort(([one], [other]) => one - other);
    const signs = [...measure.querySelectorAll(".staff > :is(.clef, .keySig, .meterSig)")].map((sign) =>
      sign.getBBox(),
    );
    const opening = Math.max(line.x, ...signs.map(({ x, width }) => x + width)),
      end = line.x + line.width;
    const xOf = ruler(starts[bar], starts[bar + 1] ?? data.end, opening, end, lefts);
    const common = { group: measure.closest(".system"), end, over: rowOf(measure, "cadence") };
    for (const at of own) spots[at] = { ...common, x: xOf(places[at].time) };
  }
  const systems = [...grouped(places.keys(), (at) => spots[at].group)].map(([group, own]) => ({
    group,
    own,
    under: rowOf(group, "numeral"),
  }));
  for (const label of root.querySelectorAll(".numeral, .key, .cadence")) label.remove();
  for (const system of systems) {
    lowerLyrics(system);
    const { y, height } = system.group.getBBox();
    Object.assign(system, { top: y, bottom: y + height, under: (system.under ?? y + height + TYPE) + MARGIN / 2 });
  }
  const columns = [];
  for (const system of systems) {
    system.columns = system.own.filter((at) => onBeat(at) && at <= lastShown).map((at) => {
      const { x, end } = spots[at],
        next = spots[nextPlace(at, onBeat)];
      const width = Math.max(next?.end === end && next.group === system.group ? next.x - x : end - x + MARGIN, MARGIN);
      return (columns[places[at].row] = shape("rect", { class: "beat", "data-at": at, x: x - MARGIN, width, rx: 60 }));
    });
    system.layer = shape("g", {});
    system.group.append(...system.columns, system.layer);
  }
  return { root, heads, spots, systems, columns };
}

function stacked(numeral) {
  const [opening, ...pieces] = numeral.split(new RegExp(data.figures.pattern));
  const parts = [opening];
  while (pieces.length) {
    const [upper, lower, alone, after] = pieces.splice(0, 4);
    const texts = { upper: upper ?? alone, lower, [lower ? "after_lower" : "after_upper"]: after };
    for (const [style, text] of Object.entries(texts))
      if (text) parts.push(shape("tspan", data.figures.styles[style], text));
  }
  return parts;
}

/** The text of each kind of label that stands at a place. */
function labelsAt(at) {
  const { numeral, key, cadence } = labels[at];
  const texts = { numeral: startsChord(at) && numeral, key: key !== labels[at - 1]?.key && key, cadence };
  return Object.entries(texts).filter(([, text]) => text);
}

/** Squeeze each of a row's labels into its room, and move it aside if that is not enough. */
function spaceOut(row, limit) {
  let free = -Infinity;
  for (const [n, label] of row.entries()) {
    label.x = Math.max(label.x, free);
    const room = (row[n + 1]?.x ?? limit) - label.x - MARGIN / 2;
    label.scale = Math.max(Math.min(room / label.width, 1), TIGHTEST);
    free = label.x + label.width * label.scale + MARGIN / 2;
  }
  for (const label of [...row].reverse())
    limit = label.x = Math.min(label.x, limit - label.width * label.scale - MARGIN / 4);
}

function drawLabels() {
  const doubtful = new Set(editable ? doubts().map((at) => lastPlace(at, startsChord)) : []);
  const changed = engraving.systems.filter((system) => {
    const before = JSON.stringify(system.wanted);
    system.wanted = system.own.flatMap((at) =>
      labelsAt(at).map(([kind, text]) => {
        const mine =
          text !== analysed[at][kind] || (kind !== "cadence" && text === analysed[at - 1]?.[kind] && edited(at - 1));
        return {
          at,
          kind,
          text: kind === "cadence" && places[at].aside && !edited(at) ? `${text} (${places[at].aside})` : text,
          state: `${mine ? "edited" : ""} ${kind === "numeral" && doubtful.has(at) ? "doubtful" : ""}`,
        };
      }),
    );
    return before !== JSON.stringify(system.wanted);
  });
  for (const system of changed) {
    system.drawn = system.wanted.map(({ at, kind, text, state }) => {
      const { x, over } = engraving.spots[at];
      const y = { numeral: system.under, key: system.under + ROW, cadence: over ?? system.top - MARGIN }[kind];
      const words = shape("text", { "font-size": TYPE }, ...(kind === "numeral" ? stacked(text) : [text]));
      return { kind, state, x, y, words, element: shape("g", { class: `${kind} ${state}`, "data-at": at }, words) };
    });
    system.layer.replaceChildren(...system.drawn.map((label) => label.element));
  }
  for (const label of changed.flatMap((system) => system.drawn)) label.width = label.words.getBBox().width || 1;
  changed.forEach(arrange);
  const stale = staleSchemata().map(({ id }) => `#${id}, .id-${id}, .ring.${id}`);
  markOnly("stale", stale.length ? engraving.root.querySelectorAll(stale.join()) : []);
}

/** Place a system's labels, and make its picture just tall enough. */
function arrange({ group, drawn, columns, top, bottom }) {
  const picture = group.ownerSVGElement,
    width = picture.viewBox.baseVal.width;
  const origin = group.parentNode.transform.baseVal[0].matrix;
  for (const row of grouped(drawn, (label) => label.kind).values()) spaceOut(row, width - origin.e);
  for (const label of drawn) {
    label.element.setAttribute("transform", `translate(${label.x} ${label.y}) scale(${label.scale} 1)`);
    label.element.prepend(shape("rect", { x: -20, y: -TYPE, width: label.width + 40, height: ROW + 30, rx: 50 }));
    if (label.state.includes("doubtful"))
      label.element.append(shape("path", { d: `M0 125 h${Math.max(label.width, 200)}` }));
    top = Math.min(top, label.y - TYPE);
    bottom = Math.max(bottom, label.y + 1.5 * MARGIN);
  }
  for (const column of columns) {
    column.setAttribute("y", top - MARGIN);
    column.setAttribute("height", bottom - top + MARGIN);
  }
  picture.setAttribute("viewBox", `0 ${origin.f + top - 2 * MARGIN} ${width} ${bottom - top + 4 * MARGIN}`);
}

function showScore(narrow) {
  if (narrow) narrowScore ??= make("div", { innerHTML: data.narrow }).firstElementChild;
  const root = narrow ? narrowScore : wideScore;
  if (!root.isConnected) byId("score").replaceChildren(root);
  if (!engravings.has(root)) engravings.set(root, survey(root));
  engraving = engravings.get(root);
  drawLabels();
}

function markNotes(time) {
  for (const { element, start, stop } of engraving.heads)
    element.classList.toggle("sounding", start <= time && time < stop);
}

/** Give a class to these elements of the score, and to no others. */
function markOnly(name, elements) {
  for (const old of engraving.root.querySelectorAll(`.${name}`)) old.classList.remove(name);
  for (const element of elements) element?.classList.add(name);
}

function markPlace(at) {
  const numeral = at >= 0 && engraving.root.querySelector(`.numeral[data-at="${lastPlace(at, startsChord)}"]`);
  markOnly("now", at < 0 ? [] : [engraving.columns[places[at].row], numeral]);
}
