/**
 * The shapes of what Python sends. minefield/arcade/viewing.py is their source.
 *
 * @typedef {[number, number]} Cell
 * @typedef {{do: string} & Record<string, unknown>} Action
 * @typedef {(action: Action) => void} Send
 *
 * @typedef {object} Field
 * @property {string} label
 * @property {Cell} size
 * @property {[number, number, number, number]} window top, left, height, width
 * @property {Cell} cursor
 * @property {Record<string, string>} labels
 * @property {string} cell_label
 * @property {string | null} cell_size
 * @property {boolean} numbered
 * @property {boolean} follows_mouse
 * @property {Cell[]} flash
 * @property {string[]} [rows]
 * @property {[number, number, string][]} [changes]
 * @property {[number, number, string][]} [lights] these four come with `rows`
 * @property {Record<string, string>} [light_labels]
 * @property {[number, number, number][]} [odds] in per cent
 * @property {string} [odds_label]
 *
 * @typedef {object} Item
 * @property {string} id
 * @property {string} kind
 * @property {string} label
 * @property {string} detail
 * @property {string} group
 * @property {string} tiles
 * @property {string[]} keys
 * @property {string} value
 * @property {[string, string][]} choices
 * @property {[number, number, number] | null} limits least, most, step
 *
 * @typedef {{caption: string, head: string[], rows: string[][]}} Table
 *
 * @typedef {object} Panel
 * @property {string} id
 * @property {boolean} is_dialog
 * @property {string} title
 * @property {string[]} text
 * @property {Table[]} tables
 * @property {Item[]} items
 * @property {string | null} marker
 * @property {string} error
 *
 * @typedef {object} View
 * @property {string} language
 * @property {string} screen
 * @property {string | null} rules
 * @property {string} title
 * @property {string} level
 * @property {string} tiles
 * @property {Panel | null} panel
 * @property {Field | null} field
 * @property {{id: string, label: string, value: string}[]} counters
 * @property {{mood: string, more: Record<string, string>} | null} face
 * @property {{id: string, label: string, tool?: string, pressed?: boolean}[]} buttons
 * @property {{keys: string[], label: string}[]} keys
 * @property {Record<string, string>} words
 * @property {string[]} listens
 * @property {string} message
 * @property {string} spoken
 * @property {string} sound_set
 * @property {string[]} sounds
 * @property {boolean} music
 * @property {boolean} ticking
 *
 * @typedef {object} Tile
 * @property {string} paper
 * @property {string} ink
 * @property {string} accent
 * @property {string[]} art
 * @property {boolean} [raised]
 *
 * @typedef {{grid: string, cursor: string, tiles: Record<string, Tile>}} TileSet
 * @typedef {[number, number][]} Tune hertz and seconds
 * @typedef {{wave: OscillatorType, ring: number, sounds: Record<string, Tune>}} SoundSet
 */
export {};
