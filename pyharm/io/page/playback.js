// Playback. Notes are scheduled a little ahead of the audio clock.

const AHEAD_SECONDS = 1.5; // a hidden tab's timers fire only once a second
const USUAL_VELOCITY = 72;
/** Once through, in strict time. `takes.py` says what a take holds. */
const asWritten = { sounds: data.sounds, passages: [[edges[0], edges.at(-1), edges[0], edges.at(-1)]] };
let audio,
  timbre,
  playing = null,
  take = data.take ?? asWritten,
  position = takeTime(edges[0]);

/** When the take first comes to a time of the sheet. */
function takeTime(time) {
  const passage = take.passages.find(([, , from, until]) => from <= time && time < until);
  if (!passage) return take.passages[0][0];
  const [start, stop, from, until] = passage;
  return start + ((time - from) * (stop - start)) / (until - from);
}

function sheetTime(time) {
  const [start, stop, from, until] = take.passages.findLast(([start]) => start <= time);
  return from + ((time - start) * (until - from)) / (stop - start);
}

/** A note that has a velocity dies away as a piano's does, or the pedal would pile notes up. */
function pluck(output, pitch, from, until, velocity) {
  const tone = new OscillatorNode(audio, { periodicWave: timbre, frequency: 440 * 2 ** ((pitch - 69) / 12) });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setTargetAtTime(0.16 * ((velocity ?? USUAL_VELOCITY) / USUAL_VELOCITY) ** 2, from, 0.003);
  level.gain.setTargetAtTime(velocity ? 0 : 0.03, Math.min(from + 0.02, until), velocity ? 1.1 : 0.5);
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
  const rate = (data.beatTicks * byId("tempo").value) / 60;
  const from = position,
    began = audio.currentTime + 0.05;
  const clock = (time) => began + Math.max(time - from, 0) / rate;
  const waiting = take.sounds.filter(([, end]) => end > from).reverse();
  const step = () => {
    while (waiting.length && clock(waiting.at(-1)[0]) < audio.currentTime + AHEAD_SECONDS) {
      const [start, end, pitch, velocity] = waiting.pop();
      pluck(output, pitch, clock(start), clock(end), velocity);
    }
    position = from + Math.max(audio.currentTime - began, 0) * rate;
    if (position < take.passages.at(-1)[1]) follow(sheetTime(position));
    else stop();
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

function restart() {
  if (!playing) return;
  pause();
  play();
}

function seek(time) {
  position = takeTime(time);
  restart();
}

function chooseTake() {
  const chosen = (byId("take").checked && data.take) || asWritten;
  if (chosen === take) return;
  take = chosen;
  seek(places[current]?.time ?? edges[0]);
}

function stop() {
  pause();
  position = takeTime(edges[0]);
  select(-1);
}
