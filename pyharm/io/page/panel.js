// The chosen place, and what the panel and the list of faults say of it.

let current = -1;
/** While a first ending is played, which has no places: the id of its measure. */
let inEnding;
const faultButtons = [...document.querySelectorAll("#remarks button")];

function select(at) {
  current = at;
  markNotes(places[at]?.time);
  markPlace(at);
  if (at < 0) closePanel();
  else describe(at);
  markFaults(data.faults.filter((fault) => indexAt(edges, fault.time) === places[at]?.row));
  if (editable && at >= 0) fillEditor(at);
}

function reveal(column = engraving.columns[places[current].row]) {
  const bottom = innerHeight - byId("panel").getBoundingClientRect().top;
  const covered = getComputedStyle(byId("panel")).position === "fixed" ? bottom : 0;
  column.style.scrollMargin = `${byId("transport").getBoundingClientRect().height + 40}px 0 ${covered + 12}px`;
  column.scrollIntoView({ block: "nearest" });
}

/** The user's own choice, which opens the panel. */
function choose(at) {
  at = Math.min(Math.max(at, 0), lastShown);
  seek(places[at].time);
  byId("panel").classList.remove("closed");
  select(at);
  reveal();
}

/** Playback's, which leaves a closed panel closed where it would cover the score. */
function follow(time) {
  const at = lastPlace(Math.min(indexAt(placeTimes, time), lastShown), isRow);
  const [ending] = data.take?.endings?.find(([, start, stop]) => start <= time && time < stop) ?? [];
  if (ending) {
    if (ending !== inEnding) (markPlace(-1), reveal(byId(ending)));
  } else if (at !== current || inEnding) {
    if (getComputedStyle(byId("panel")).position !== "fixed") byId("panel").classList.remove("closed");
    select(at);
    reveal();
  }
  inEnding = ending;
  markNotes(time);
}

function closePanel() {
  if (byId("panel").contains(document.activeElement)) byId("score").focus({ preventScroll: true });
  byId("panel").classList.add("closed");
}

function markFaults(faults) {
  markOnly(
    "blamed",
    faults.flatMap((fault) => fault.heads.map(byId)),
  );
  for (const [n, button] of faultButtons.entries()) button.ariaPressed = String(faults.includes(data.faults[n]));
  const said = data.faults.flatMap((fault, n) =>
    faults.includes(fault) ? `${n + 1}. ${faultButtons[n].textContent}` : [],
  );
  if (said.length) byId("prose").textContent = said.join("\n"); // for a phone, where the list is out of sight
}

function chooseFault(n) {
  choose(lastPlace(indexAt(placeTimes, data.faults[n].time), isRow));
  markFaults([data.faults[n]]);
}

/** A click on a faulty note picks out its faults, though they may be counted at the next chord. */
function chooseFaultsUnder({ clientX, clientY }) {
  const under = (id) => {
    const { left, right, top, bottom } = byId(id).querySelector(".notehead").getBoundingClientRect();
    return left - 3 <= clientX && clientX <= right + 3 && top - 3 <= clientY && clientY <= bottom + 3;
  };
  const faults = data.faults.filter((fault) => fault.heads.some(under));
  if (faults.length) markFaults(faults);
  const first = faultButtons.find((button) => button.ariaPressed === "true"),
    list = byId("remarks");
  if (first) list.scrollTop += first.getBoundingClientRect().top - list.getBoundingClientRect().top - 48;
}

const chordName = ({ numeral, key }) => `${numeral} in ${key}`;
const reasonsAt = (at) => data.why[places[lastPlace(at, (each) => places[each].label)].tick];

function describe(at) {
  const { bar, beat, time, confidence, figures } = places[at],
    { cadence } = labels[at];
  const within = range(at + 1, nextPlace(at, onBeat)).filter(startsChord),
    stale = staleSchemata();
  const facts = [
    `Bar ${bar}, beat ${beat}`,
    ...within.map((later) => `${labels[later].numeral} from beat ${places[later].beat}`),
  ];
  if (cadence) facts.push(data.cadenceWords[cadence] ?? `cadence: ${cadence}`);
  for (const schema of data.schemata.filter((each) => !stale.includes(each))) {
    if (schema.start < edges[places[at].row + 1] && time < schema.stop) facts.push(`schema: ${schema.name}`);
  }
  if (figures) facts.push(`figures:\u00a0${figures.replaceAll(" ", "\u00a0")}`);
  if (typeof confidence === "number" && !reheard(at)) {
    facts.push(`confidence ${confidence.toFixed(2)}${confidence < data.doubtful ? ", doubtful" : ""}`);
  }
  const { prose = "", more, caption, head, rows } = reasonsAt(at) ?? {};
  const yours = chordEdited(at) ? [make("b", {}, `You corrected this. pyharm read ${chordName(analysed[at])}. `)] : [];
  byId("why").replaceChildren(
    make("h2", {}, chordName(labels[at])),
    make("p", { className: "quiet" }, facts.join(" · ")),
    make("p", { id: "prose" }, ...yours, prose),
  );
  const [summary, body] = byId("weights").children;
  byId("weights").hidden = !more;
  if (!more) return;
  summary.textContent = more;
  body.replaceChildren(make("p", {}, caption), tableOf(head, rows));
}

/** Under a head, a row's last cell is its source, which goes beneath the cell before. */
function tableOf(head, rows) {
  const row = (tag, cells) => make("tr", {}, ...(head ? cells.slice(0, -1) : cells).map((cell) => make(tag, {}, cell)));
  const table = make("table", {}, ...(head ? [row("th", head)] : []));
  for (const cells of rows) {
    const line = table.appendChild(row("td", cells));
    if (head) line.lastChild.append(make("small", {}, cells.at(-1)));
  }
  return table;
}
