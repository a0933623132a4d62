// What pyharm put in the page, and helpers. Text always goes into the page as text.

const byId = (id) => document.getElementById(id);
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const packed = new Blob([bytesOf(byId("data").textContent)]).stream();
const data = await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).json();
const { edges, places } = data;
const editable = "tables" in data;
const placeTimes = places.map((place) => place.time);
/** A short last bar has beats that the score does not show, and these cannot be chosen. */
const lastShown = placeTimes.findLastIndex((time) => time < data.end);

/** The index of the last of some rising times that is not after `time`. */
const indexAt = (times, time) =>
  Math.max(
    times.findLastIndex((start) => start <= time),
    0,
  );
const onBeat = (at) => places[at].row !== places[at - 1]?.row;
const placeName = (at) => `bar ${places[at].bar}, beat ${places[at].beat}`;
const range = (start, stop) => Array.from({ length: stop - start }, (_, n) => start + n);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Each key with the items that have it. */
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
