/** Sounds and music, through Web Audio. */

/** @import { SoundSet, View } from "./messages.js" */
/** @import { Tune } from "./types.js" */

const VOLUME = { square: 0.05, sawtooth: 0.06, triangle: 0.16, sine: 0.16, custom: 0 };
const MUSIC_VOLUME = 0.35;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {{set: SoundSet, output: GainNode, timer: number} | undefined} */
  #music;

  /** @param {Record<string, SoundSet>} sets */
  constructor(sets) {
    this.sets = sets;
  }

  /** @param {View} view */
  play(view) {
    const set = this.sets[view.sound_set];
    const wantsMusic = view.music && !document.hidden && set.sounds.music.length > 0;
    if (!wantsMusic || this.#music?.set !== set) this.#stopMusic();
    if (!view.sounds.length && !wantsMusic) return;
    const audio = this.#wake();
    if (!audio) return;
    for (const name of view.sounds) perform(set, set.sounds[name], audio.destination);
    if (wantsMusic && !this.#music) this.#startMusic(audio, set);
  }

  /** A browser allows sound only once the player has pressed something. */
  #wake() {
    if (navigator.userActivation?.hasBeenActive === false) return undefined;
    if ("AudioContext" in window) this.#audio ??= new AudioContext();
    if (this.#audio?.state === "suspended") this.#audio.resume();
    return this.#audio;
  }

  /**
   * @param {AudioContext} audio
   * @param {SoundSet} set
   */
  #startMusic(audio, set) {
    const output = new GainNode(audio, { gain: MUSIC_VOLUME });
    output.connect(audio.destination);
    const seconds = perform(set, set.sounds.music, output);
    const again = () =>
      audio.state === "running" && perform(set, set.sounds.music, output);
    this.#music = { set, output, timer: setInterval(again, seconds * 1000) };
  }

  #stopMusic() {
    this.#music?.output.disconnect();
    clearInterval(this.#music?.timer);
    this.#music = undefined;
  }
}

/**
 * @param {SoundSet} set
 * @param {Tune} tune
 * @param {AudioNode} output
 * @returns {number} its length in seconds
 */
function perform({ wave, ring }, tune, output) {
  const audio = output.context;
  const start = audio.currentTime;
  let time = start;
  for (const [frequency, seconds] of tune) {
    if (frequency) {
      const note = new OscillatorNode(audio, { type: wave, frequency });
      const level = new GainNode(audio, { gain: VOLUME[wave] });
      const end = time + seconds + ring;
      // A note that stopped dead would click.
      level.gain.setValueAtTime(VOLUME[wave], ring ? time : end - seconds / 4);
      level.gain.exponentialRampToValueAtTime(0.001, end);
      note.connect(level).connect(output);
      note.start(time);
      note.stop(end);
    }
    time += seconds;
  }
  return time - start;
}
