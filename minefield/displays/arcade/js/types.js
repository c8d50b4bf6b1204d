/**
 * Short names for parts of the messages.
 *
 * @typedef {import("./messages.js").Field["cursor"]} Cell
 * @typedef {import("./messages.js").SoundSet["sounds"][string]} Tune hertz and seconds
 * @typedef {(action: import("./messages.js").Action) => void} Send
 */
export {};
