"use strict";
const byId = (id) => document.getElementById(id);
const { edges, beatTicks, measures, beats, between, why, schemata, sounds, heads } = JSON.parse(byId("data").textContent);

/** The index of the last of some rising times that is not after `time`. */
const indexAt = (times, time) => Math.max(times.findLastIndex((start) => start <= time), 0);

// The score: a column over each beat, to click and to highlight.

const noteheads = heads.map(([id, start, stop]) => ({ element: byId(id), start, stop })).filter((head) => head.element);

function drawColumns() {
  const MARGIN = 110;
  const lefts = new Map();
  for (const { element, start } of noteheads) {
    const left = (element.querySelector(".notehead") ?? element).getBBox().x - MARGIN;
    lefts.set(start, Math.min(left, lefts.get(start) ?? Infinity));
  }
  const starts = measures.map(([, start]) => start);
  const barOf = beats.map((_, index) => indexAt(starts, edges[index]));
  return measures.flatMap(([id], bar) => {
    const first = barOf.indexOf(bar);
    if (first < 0) return [];
    const system = byId(id).closest(".system");
    const whole = system.getBBox();
    const line = byId(id).querySelector(".staff > path").getBBox();
    const xs = edges.slice(first, barOf.lastIndexOf(bar) + 1).map((time) => lefts.get(time));
    xs[0] ??= line.x;
    xs.push(line.x + line.width);
    for (let n = 1; n < xs.length; n++) {
      const known = xs.findIndex((x, later) => later >= n && x !== undefined);
      xs[n] ??= xs[n - 1] + (xs[known] - xs[n - 1]) / (known - n + 1);
    }
    return xs.slice(0, -1).map((x, n) => {
      const column = document.createElementNS(system.namespaceURI, "rect");
      const y = line.y - 5 * MARGIN;
      const shape = { x, y, width: Math.max(xs[n + 1] - x, MARGIN), height: whole.y + whole.height - y, rx: 60 };
      for (const [name, value] of Object.entries(shape)) column.setAttribute(name, value);
      column.classList.add("beat");
      column.addEventListener("click", () => choose(first + n));
      return system.appendChild(column);
    });
  });
}

const columns = drawColumns();
let current = -1;

function highlight(time) {
  for (const { element, start, stop } of noteheads) element.classList.toggle("sounding", start <= time && time < stop);
  const beat = time < edges[0] ? -1 : indexAt(edges, time);
  if (beat === current) return;
  columns[current]?.classList.remove("now");
  current = beat;
  if (beat < 0) return;
  columns[beat].classList.add("now");
  describe(beat);
  columns[beat].scrollIntoView({ block: "nearest", inline: "nearest" });
}

// The panel. Everything goes in as text.

function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

function describe(index) {
  const { bar, beat, cadence, confidence, figures } = beats[index];
  const chords = [beats[index], ...between[index]];
  const names = chords.map(({ numeral, local_key }, n) =>
    local_key === chords[n + 1]?.local_key ? numeral : `${numeral} in ${local_key}`);
  const facts = [`Bar ${bar}, beat ${beat}`, ...between[index].map((chord) => `${chord.numeral} from beat ${chord.beat}`)];
  if (cadence) facts.push(`cadence: ${cadence}`);
  for (const [name, start, stop] of schemata) {
    if (start < edges[index + 1] && edges[index] < stop) facts.push(`schema: ${name}`);
  }
  if (figures) facts.push(`figures:\u00a0${figures.replaceAll(" ", "\u00a0")}`);
  if (why.length && confidence !== null) facts.push(`confidence ${confidence.toFixed(2)}`);
  const place = Object.assign(make("p", facts.join(" · ")), { className: "quiet" });
  byId("why").replaceChildren(make("h2", names.join(", then ")), place, ...(why[index] ? reasons(why[index]) : []));
}

function reasons({ notes = [], verdict, head = [], rows }) {
  const row = (tag, cells) => make("tr", ...cells.map((cell) => make(tag, cell)));
  const table = make("table", ...head.map((cells) => row("th", cells.slice(0, -1))));
  for (const cells of rows) {
    const line = table.appendChild(row("td", head.length ? cells.slice(0, -1) : cells));
    if (head.length) line.lastChild.append(make("small", cells.at(-1)));
  }
  return [make("ul", ...notes.map(([name, role]) => make("li", make("b", name), ` ${role}`))), make("p", verdict), table];
}

// Playback. Notes are scheduled a little ahead of the audio clock.

const AHEAD_SECONDS = 1.5; // a hidden tab's timers fire only once a second
let audio, timbre, playing = null, position = edges[0];

function pluck(output, pitch, from, until) {
  const tone = new OscillatorNode(audio, { periodicWave: timbre, frequency: 440 * 2 ** ((pitch - 69) / 12) });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setTargetAtTime(0.16, from, 0.003);
  level.gain.setTargetAtTime(0.03, Math.min(from + 0.02, until), 0.5);
  level.gain.setTargetAtTime(0, until, 0.04);
  tone.connect(level).connect(output);
  tone.start(from);
  tone.stop(until + 0.3);
}

function play() {
  audio ??= new AudioContext();
  timbre ??= new PeriodicWave(audio, { imag: [0, 1, 0.5, 0.35, 0.15, 0.12, 0.05, 0.04, 0.02] });
  audio.resume();
  const output = new DynamicsCompressorNode(audio);
  output.connect(audio.destination);
  const rate = (beatTicks * byId("tempo").value) / 60;
  const from = position, began = audio.currentTime + 0.05;
  const clock = (time) => began + Math.max(time - from, 0) / rate;
  const waiting = sounds.filter(([, stop]) => stop > from).reverse();
  const step = () => {
    while (waiting.length && clock(waiting.at(-1)[0]) < audio.currentTime + AHEAD_SECONDS) {
      const [start, stop, pitch] = waiting.pop();
      pluck(output, pitch, clock(start), clock(stop));
    }
    position = from + Math.max(audio.currentTime - began, 0) * rate;
    if (position < edges.at(-1)) highlight(position);
    else rewind();
  };
  playing = { output, timer: setInterval(step, 30) };
  byId("play").textContent = "Pause";
  byId("why").ariaLive = "off";
}

function pause() {
  if (!playing) return;
  const { output, timer } = playing;
  clearInterval(timer);
  output.disconnect();
  playing = null;
  byId("play").textContent = "Play";
  byId("why").ariaLive = "polite";
}

function toggle() {
  if (playing) pause();
  else play();
}

function seek(time) {
  position = time;
  if (!playing) return;
  pause();
  play();
}

function choose(beat) {
  seek(edges[Math.min(Math.max(beat, 0), beats.length - 1)]);
  highlight(position);
}

function rewind() {
  pause();
  position = edges[0];
  highlight(-Infinity);
}

const KEYS = {
  ArrowRight: () => choose(current + 1),
  ArrowLeft: () => choose(current - 1),
  Home: () => choose(0),
  End: () => choose(beats.length),
  " ": toggle,
};

document.addEventListener("keydown", (event) => {
  const taken = event.target.matches(event.key === " " ? "button" : "input");
  if (taken || event.altKey || event.ctrlKey || event.metaKey || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});
byId("play").addEventListener("click", toggle);
byId("rewind").addEventListener("click", rewind);
byId("tempo").addEventListener("input", () => {
  byId("pace").value = byId("tempo").value;
  seek(position);
});
document.querySelector("main").classList.toggle("plain", !why.length);
