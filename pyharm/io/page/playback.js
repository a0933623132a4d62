// Playback. Notes are scheduled a little ahead of the audio clock.

const AHEAD_SECONDS = 1.5; // a hidden tab's timers fire only once a second
let audio,
  timbre,
  playing = null,
  position = edges[0];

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
  const rate = (data.beatTicks * byId("tempo").value) / 60;
  const from = position,
    began = audio.currentTime + 0.05;
  const clock = (time) => began + Math.max(time - from, 0) / rate;
  const waiting = data.sounds.filter(([, end]) => end > from).reverse();
  const step = () => {
    while (waiting.length && clock(waiting.at(-1)[0]) < audio.currentTime + AHEAD_SECONDS) {
      const [start, end, pitch] = waiting.pop();
      pluck(output, pitch, clock(start), clock(end));
    }
    position = from + Math.max(audio.currentTime - began, 0) * rate;
    if (position < edges.at(-1)) follow(position);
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

function seek(time) {
  position = time;
  if (!playing) return;
  pause();
  play();
}

function stop() {
  pause();
  position = edges[0];
  select(-1);
}
