// A one-voice beeper.

const MUTED = "minefield:muted";
const LONGEST_QUEUE = 6;

/** @type {AudioContext | undefined} */
let audio;
let busyUntil = 0;
let muted = false;
try {
  muted = localStorage.getItem(MUTED) === "yes";
} catch {
  // With storage blocked, the choice lasts as long as the page.
}

export const isMuted = () => muted;

/** @param {boolean} wanted */
export function setMuted(wanted) {
  muted = wanted;
  audio?.close();
  audio = undefined;
  busyUntil = 0;
  try {
    localStorage.setItem(MUTED, wanted ? "yes" : "no");
  } catch {
    // As above.
  }
}

/** Queue notes behind any that are playing. @param {number[][]} notes seconds, hertz */
export function playNotes(notes) {
  if (muted || notes.length === 0 || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  busyUntil = Math.max(busyUntil, audio.currentTime);
  for (const [seconds, frequency] of notes) {
    if (busyUntil > audio.currentTime + LONGEST_QUEUE) return;
    const voice = new OscillatorNode(audio, { type: "square", frequency });
    voice.connect(new GainNode(audio, { gain: 0.05 })).connect(audio.destination);
    voice.start(busyUntil);
    // The gap keeps two equal notes from running together.
    voice.stop(busyUntil + seconds * 0.92);
    busyUntil += seconds;
  }
}
