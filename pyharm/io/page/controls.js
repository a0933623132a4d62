// The keyboard, the buttons, and the start.

const KEYS = {
  ArrowRight: () => choose(lastPlace(Math.min(nextPlace(current, isRow), lastShown), isRow)),
  ArrowLeft: () => choose(lastPlace(current - 1, isRow)),
  Home: () => choose(0),
  End: () => choose(lastPlace(lastShown, isRow)),
  Escape: closePanel,
  " ": toggle,
  ...(editable && {
    Enter: editNumeral,
    Delete: removeChord,
    Backspace: removeChord,
    n: () => stepToDoubt(true),
    p: () => stepToDoubt(false),
  }),
};

function actionFor({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
  const name = key?.length === 1 ? key.toLowerCase() : key;
  if (altKey) return null;
  if (target.matches("#numeral, select")) {
    if (key === "Escape") return () => (byId("score").focus({ preventScroll: true }), select(current));
    if (target.id === "numeral" || !(ctrlKey || metaKey)) return null;
  }
  if (ctrlKey || metaKey) return editable && { z: shiftKey ? redo : undo, y: redo }[name];
  if (target.matches("button, summary, #take") && [" ", "Enter"].includes(key)) return null;
  if (target.id === "tempo" && key !== " ") return null;
  return KEYS[name];
}

document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

// A button that was clicked, and not reached by Tab, gives the keyboard back to the score.
document.addEventListener("click", ({ target, detail }) => {
  if (detail && target.closest("button, summary, #take") && target.id !== "set") byId("score").focus({ preventScroll: true });
});

// So does a list, or the next arrow key would change the choice.
let typing = false;
for (const name of ["keydown", "pointerdown"]) addEventListener(name, () => (typing = name === "keydown"), true);
document.addEventListener("change", ({ target }) => {
  if (!typing && target.matches("#key, #cadence")) byId("score").focus({ preventScroll: true });
});

byId("score").onclick = (event) => {
  const at = event.target.closest("[data-at]")?.dataset.at;
  if (at === undefined) return;
  choose(Number(at));
  byId("chosen").scrollTop = 0;
  chooseFaultsUnder(event);
};
byId("score").ondblclick = () => editable && current >= 0 && editNumeral();
for (const [n, each] of faultButtons.entries()) each.onclick = () => chooseFault(n);
byId("close").onclick = closePanel;
byId("play").onclick = toggle;
byId("rewind").onclick = () => {
  stop();
  scrollTo(0, 0);
  byId("score").focus({ preventScroll: true });
};
byId("midi").onclick = () => download("mid", "audio/midi", midiFile());
byId("musicxml").onclick = () => download("musicxml", "application/vnd.recordare.musicxml+xml", musicxmlFile());
byId("csv").onclick = () => download("csv", "text/csv", csvFile());

function showTempo() {
  byId("pace").value = byId("tempo").value;
  restart();
}

byId("tempo").oninput = showTempo;
addEventListener("pageshow", showTempo);
byId("take-choice").hidden = !data.take;
byId("take-name").textContent = data.take?.name ?? "";
byId("take").onchange = chooseTake;
addEventListener("pageshow", chooseTake);
addEventListener("pagehide", pause);

const phone = matchMedia("screen and (max-width: 640px)");
let printing = false;

function fitScore() {
  showScore(phone.matches && !printing);
  markNotes(places[current]?.time);
  markPlace(current);
  markFaults(data.faults.filter((_, n) => faultButtons[n].ariaPressed === "true"));
}

phone.addEventListener("change", fitScore);
for (const name of ["beforeprint", "afterprint"]) {
  addEventListener(name, () => {
    printing = name === "beforeprint";
    fitScore();
  });
}

fitScore();
showTempo();
if (editable) startEditor();
document.body.removeAttribute("aria-busy");
