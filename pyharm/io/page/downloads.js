// The files that pyharm wrote, with the chosen tempo and the corrections put in.

/** The labels that the last CSV had. */
let downloaded;

const quartersAMinute = () => (byId("tempo").value * data.beatTicks) / data.quarter;
const tempoChosen = () => byId("tempo").value !== byId("tempo").defaultValue;
const anyEdited = () => places.some((_, at) => edited(at));

function download(ending, type, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  make("a", { href, download: `${data.name}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function midiFile() {
  const bytes = bytesOf(data.midi),
    micros = Math.min(Math.round(60e6 / quartersAMinute()), 0xffffff);
  if (tempoChosen()) bytes.set([micros >> 16, micros >> 8, micros], data.tempoAt);
  return bytes;
}

// CSV. The column `analysed` stays as it was, so that pyharm can tell what was corrected.

function chordCells(label) {
  const chord = chordOf(label),
    tonic = theory.keys.get(data.home).tonic;
  // Changes may alter the quality or the bass, which pyharm then works out from the numeral.
  if (!chord || chord.changes) return { root: "", quality: "", bass: "", chord_type: "" };
  const { name, quality } = theory.forms[chord.form];
  return {
    root: semitones(chord.root - tonic),
    quality,
    bass: semitones(chord.root + chord.bass - tonic),
    chord_type: name,
  };
}

function correctedRows(header, written) {
  const originals = written.map((cells) => Object.fromEntries(header.map((name, n) => [name, cells[n]])));
  const rephrased = labels.some((label, at) => label.cadence !== analysed[at].cadence);
  const stale = staleSchemata(),
    schemata = data.schemata.filter((schema) => !stale.includes(schema)),
    rows = [];
  let original,
    segment = 0;
  for (const [at, place] of places.entries()) {
    if (place.label) original = originals.shift();
    if (!isRow(at)) continue;
    const row = { ...original, checksum: "" },
      { numeral, key, cadence } = labels[at];
    if (!place.label) {
      Object.assign(row, { beat: place.beat, onset_quarters: place.tick / data.quarter, analysed: "", confidence: "" });
      row.onset_seconds = data.onsetSeconds[at];
    }
    if (chordEdited(at)) Object.assign(row, { numeral, local_key: key });
    if (reheard(at)) Object.assign(row, chordCells(labels[at]));
    if (String(row.root) !== original.root || row.quality !== original.quality) row.confidence = "";
    if (edited(at) || !place.label) {
      row.cadence_subtype = "";
      Object.assign(row, { cadence, cadence_key: cadence && theory.closingKey(cadence, key, chordOf(labels[at])) });
    }
    if (rephrased) row.phrase = "";
    const end = placeTimes[nextPlace(at, isRow)] ?? Infinity;
    const over = schemata.filter(({ start, stop }) => start < end && place.time < stop);
    row.schema = over
      .map((schema) => schema.name)
      .join("; ")
      .replace(/^ *[=+@-]/, "'$&");
    row.schema_number = over.map((schema) => schema.number).join("; ");
    row.segment = segment += startsSegment(at);
    rows.push(header.map((name) => String(row[name] ?? "")));
  }
  return rows;
}

function csvFile() {
  const [header, ...written] = data.csv;
  const quoted = (cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const rows = [header, ...(anyEdited() ? correctedRows(header, written) : written)];
  downloaded = labels;
  return `\ufeff${rows.map((cells) => `${cells.map(quoted)}\n`).join("")}`;
}

// MusicXML

const parsedXml = (text) => new DOMParser().parseFromString(text, "application/xml");

function found(score, path) {
  const nodes = score.evaluate(path, score.documentElement, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  return range(0, nodes.snapshotLength).map((n) => nodes.snapshotItem(n));
}

function relabel(score) {
  const { ours, anchors: path, kinds, below } = data.directions,
    anchors = found(score, path);
  const gone = [...Object.keys(kinds), ...staleSchemata().map((schema) => `schema ${schema.number}`)];
  for (const mark of found(score, `part/measure/direction/processing-instruction('${ours}')`)) {
    if (gone.includes(mark.data)) mark.parentNode.remove();
  }
  for (const at of places.keys()) {
    for (const [kind, text] of labelsAt(at)) {
      const [anchor, offset, staff] = data.slots[at][Number(below.includes(kind))];
      const label = parsedXml(kinds[kind]).documentElement;
      for (const [tag, content] of Object.entries({ words: text, offset, staff })) {
        if (content === null) label.querySelector(tag).remove();
        else label.querySelector(tag).textContent = content;
      }
      anchors[anchor]?.before(label);
    }
  }
  // Corrected keys might imply another key for the piece.
  if (!found(score, `processing-instruction('${ours}')`).length)
    score.documentElement.append(score.createProcessingInstruction(ours, data.home));
}

function setTempo(score) {
  const [measure] = found(score, "part/measure"),
    opening = score.createElement("sound");
  const marks = [...score.querySelectorAll("sound[tempo]")];
  if (!measure.contains(marks[0] ?? null))
    marks.push(measure.insertBefore(opening, found(score, "part[1]/measure[1]/note")[0] ?? null));
  for (const mark of marks) mark.setAttribute("tempo", quartersAMinute());
}

function musicxmlFile() {
  if (!anyEdited() && !tempoChosen()) return data.musicxml;
  const score = parsedXml(data.musicxml);
  if (anyEdited()) relabel(score);
  if (tempoChosen()) setTempo(score);
  return new XMLSerializer().serializeToString(score);
}
