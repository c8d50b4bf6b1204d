/** Gamepads. Their buttons are passed on as keys with names like "pad_a". */

/** @import { Send } from "./types.js" */

const BUTTONS = { a: 0, b: 1, x: 2, start: 9, up: 12, down: 13, left: 14, right: 15 };
const DIRECTIONS = ["up", "down", "left", "right"];
const TILT = 0.5;
const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 80;

/** The axes of unknown pads that have been seen at rest. @type {Set<string>} */
const centred = new Set();

/**
 * A pad that the browser does not know may number its controls in any way. Its first
 * two buttons dig and mark. The rest all open the menu, since a sweep could lose.
 * @param {Gamepad} pad
 * @param {number} place
 */
function buttonName({ mapping }, place) {
  if (mapping !== "standard" && place > BUTTONS.b) return "start";
  return Object.entries(BUTTONS).find(([, own]) => own === place)?.[0];
}

/**
 * An unknown pad's axis may be a pedal or a throttle, which rests at one end.
 * @param {Gamepad} pad
 * @param {number} axis
 */
function tiltOf({ mapping, index, id, axes }, axis) {
  const [name, tilt] = [`${index} ${id} ${axis}`, axes[axis] ?? 0];
  if (Math.abs(tilt) <= TILT) centred.add(name);
  return mapping === "standard" || centred.has(name) ? tilt : 0;
}

function pressedNow() {
  /** @type {Set<string>} */
  const pressed = new Set();
  for (const pad of navigator.getGamepads()) {
    if (!pad) continue;
    pad.buttons.forEach((button, place) => {
      const name = button.pressed && buttonName(pad, place);
      if (name) pressed.add(name);
    });
    const [x, y] = [tiltOf(pad, 0), tiltOf(pad, 1)];
    if (Math.abs(x) > TILT) pressed.add(x < 0 ? "left" : "right");
    if (Math.abs(y) > TILT) pressed.add(y < 0 ? "up" : "down");
  }
  return pressed;
}

/** @param {Send} send */
export function watchGamepads(send) {
  /** @type {Map<string, number>} when each held button next repeats */
  const held = new Map();
  /** @type {Set<string>} A and B count on release, so that the two can make a chord. */
  const together = new Set();
  let isPolling = false;

  const poll = (/** @type {number} */ now) => {
    const pressed = pressedNow();
    for (const name of held.keys()) if (!pressed.has(name)) held.delete(name);
    for (const name of pressed) {
      const repeat = held.has(name);
      if (name === "a" || name === "b") together.add(name);
      else if (now >= (held.get(name) ?? 0)) {
        const wait = repeat ? REPEAT_MS : FIRST_REPEAT_MS;
        held.set(name, DIRECTIONS.includes(name) ? now + wait : Infinity);
        send({ do: "key", key: `pad_${name}`, repeat });
      }
    }
    if (together.size && !pressed.has("a") && !pressed.has("b")) {
      send({ do: "key", key: `pad_${[...together].sort().join("")}` });
      together.clear();
    }
    isPolling = navigator.getGamepads().some(Boolean);
    if (isPolling) requestAnimationFrame(poll);
  };
  const begin = () => {
    if (!isPolling) requestAnimationFrame(poll);
    isPolling = true;
  };
  addEventListener("gamepadconnected", begin);
  // One may have been connected while Python was starting.
  if ("getGamepads" in navigator) begin();
}
