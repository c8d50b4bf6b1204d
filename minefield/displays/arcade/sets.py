"""Tile sets and sound sets: JSON files that are found by looking in their folders."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict, cast

from minefield.decoding import json_of, text_of
from minefield.errors import MinefieldError

FOLDER = Path(__file__).parent
MOST_BYTES = 100_000
SYMBOLS = "#012345678F?D*!X"
FACES = ("playing", "won", "lost")
SOUNDS = "dig flag defuse scan warning edge hurry cheat win lose music".split()
WAVES = ("sine", "square", "sawtooth", "triangle")

# A file as its author wrote it, before it is checked.
Json = dict[str, Any]

_SET_KEYS = ("version", "name", "based_on")
_KEYS = {
    "tiles": (*_SET_KEYS, "tiles", "grid", "cursor"),
    "sounds": (*_SET_KEYS, "sounds", "wave", "ring", "bell"),
}
_TILE_KEYS = ("paper", "ink", "accent", "raised", "text", "art")
_UNFIT = re.compile(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]")
_ART_ROW = re.compile("[.#o]{8}")
_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_NOTE = re.compile(r"(?:-|([A-G])([#B]?)([0-8]))(?::(\d+(?:\.\d+)?))?")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


class Tile(TypedDict):
    paper: str
    ink: str
    accent: str
    raised: bool
    text: str
    art: list[str]


class Named(TypedDict):
    name: dict[str, str]  # by language


class TileSet(Named):
    grid: str
    cursor: str
    tiles: dict[str, Tile]


class SoundSet(Named):
    wave: Literal["sine", "square", "sawtooth", "triangle"]
    ring: float
    bell: list[str]
    sounds: dict[str, list[Annotated[list[float], tuple[float, float]]]]


def tile_sets(folder: Path = FOLDER / "tiles") -> dict[str, TileSet]:
    return cast(dict[str, TileSet], _load(folder, "tiles", _finish_tiles))


def sound_sets(folder: Path = FOLDER / "sounds") -> dict[str, SoundSet]:
    """Each tune comes back as a list of [hertz, seconds], with 0 hertz for a rest."""
    sets = cast(dict[str, SoundSet], _load(folder, "sounds", _finish_sounds))
    return dict(sorted(sets.items(), key=lambda pair: pair[0] != "beeper"))


def names(sets: Mapping[str, Named]) -> dict[str, dict[str, str]]:
    return {key: data["name"] for key, data in sets.items()}


def doubts(folder: Path = FOLDER) -> Iterator[str]:
    """Likely slips in sets that load. Version 1 allows them, so none is a fault."""
    from difflib import get_close_matches

    for parts, keys in _KEYS.items():
        for path in _files(folder / parts):
            text = text_of(path.read_bytes())
            try:
                json_of(text)
            except ValueError as error:
                yield f"{path}: {error}, so the last one counts."
            data = json_of(text, allow_repeats=True)
            tiles = data.get("tiles", {}).values() if parts == "tiles" else []
            tiles = [tile for tile in tiles if isinstance(tile, dict)]
            for part, known in [(data, keys), *((tile, _TILE_KEYS) for tile in tiles)]:
                for key in sorted(part.keys() - known):
                    for meant in get_close_matches(key.strip().lower(), known, 1, 0.8):
                        yield f"{path}: {key!r} is ignored. Did you mean {meant!r}?"
            if any(isinstance(tile.get("raised"), str) for tile in tiles):
                yield f'{path}: "raised" should be true or false, with no quotes.'


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.[jJ][sS][oO][nN]"))


def _load(folder: Path, parts: str, finish: Callable[[Json], Json]) -> dict[str, Json]:
    paths = {path.stem.strip().lower(): path for path in _files(folder)}
    written, chains, sets = {}, {}, {}
    for key, path in paths.items():
        with _blaming(path):
            written[key] = _read(path, parts)
    for key, path in paths.items():
        with _blaming(path):
            chains[key] = _chain(key, written)
    # A base goes first, so that its fault is not blamed on a set that inherits it.
    for key in sorted(paths, key=lambda key: len(chains[key])):
        with _blaming(paths[key]):
            sets[key] = finish(_merged([written[k] for k in chains[key]], parts))
    return {key: sets[key] for key in paths}


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        raise MinefieldError(f"{path}: {str(error)[:200]}") from None


def _chain(key: str, written: dict[str, Json]) -> list[str]:
    """The sets that this one is `based_on`, from the furthest to itself."""
    chain = [key]
    while "based_on" in written[chain[0]]:
        base = str(written[chain[0]]["based_on"]).strip().lower()
        is_usable = base in written and base not in chain
        _require(is_usable, f"it cannot be based on {base!r}")
        chain.insert(0, base)
    return chain


def _merged(chain: list[Json], parts: str) -> Json:
    """A set need only say how it differs from its base."""
    whole: Json = {}
    merged: Json = {}
    for own in chain:
        whole |= own
        for name, part in own[parts].items():
            base = merged.get(name, {})
            can_merge = isinstance(part, dict) and isinstance(base, dict)
            merged[name] = base | part if can_merge else part
    return whole | {parts: merged}


def _read(path: Path, parts: str) -> Json:
    _require(path.stat().st_size <= MOST_BYTES, f"it is over {MOST_BYTES} bytes")
    data = json_of(text_of(path.read_bytes()), allow_repeats=True)
    _require(isinstance(data, dict) and data.get("version") == 1, '"version" must be 1')
    data = _known(data, _KEYS[parts])
    _require(
        isinstance(data.setdefault(parts, {}), dict), f'"{parts}" must be an object'
    )
    name = data.get("name")
    name = name if isinstance(name, dict) else {"en": name}
    is_text = "en" in name and all(isinstance(text, str) for text in name.values())
    _require(is_text, '"name" must be text, or text by language with one for "en"')
    lines = {key: _UNFIT.sub(" ", text).strip() for key, text in name.items()}
    return data | {"name": {key: line or path.stem for key, line in lines.items()}}


def _known(data: Json, keys: tuple[str, ...]) -> Json:
    """Leave out an author's own notes."""
    return {key: value for key, value in data.items() if key in keys}


def _finish_tiles(data: Json) -> Json:
    colours = {key: data.get(key) for key in ("grid", "cursor")}
    for symbol in data["tiles"].keys() - {*SYMBOLS, *FACES}:
        raise ValueError(f"there is no tile called {symbol!r}")
    for symbol in (*SYMBOLS, *FACES):
        tile = data["tiles"].get(symbol)
        _require(isinstance(tile, dict), f"tile {symbol!r} is missing")
        tile = data["tiles"][symbol] = _known(tile, _TILE_KEYS)
        tile["raised"] = bool(tile.get("raised"))
        tile.setdefault("accent", tile.get("ink"))
        for key in ("paper", "ink", "accent"):
            colours[f"the {key} of tile {symbol!r}"] = tile.get(key)
        art, text = tile.setdefault("art", []), tile.setdefault("text", symbol[0])
        is_art = isinstance(art, list) and len(art) in (0, 8)
        is_art = is_art and all(_ART_ROW.fullmatch(str(row)) for row in art)
        _require(is_art, f"the art of tile {symbol!r} must be 8 rows of 8 of . # o")
        is_text = isinstance(text, str) and len(text) == 1 and text.isprintable()
        _require(is_text, f"the text of tile {symbol!r} must be one character")
    for where, colour in colours.items():
        is_colour = _COLOUR.fullmatch(str(colour))
        _require(is_colour, f"{where} must be a colour like #00ff00, not {colour!r}")
    return data


def _finish_sounds(data: Json) -> Json:
    _require(data.get("wave") in WAVES, f'"wave" must be one of {", ".join(WAVES)}')
    ring = data.setdefault("ring", 0)
    _require(isinstance(ring, int | float) and 0 <= ring <= 5, '"ring" must be 0 to 5')
    _require(isinstance(data.setdefault("bell", []), list), '"bell" must be a list')
    for name in {*data["sounds"], *map(str, data["bell"])} - set(SOUNDS):
        raise ValueError(f"there is no sound called {name!r}")
    tunes = {name: _tune(str(data["sounds"].get(name, ""))) for name in SOUNDS}
    return data | {"sounds": tunes}


def _tune(text: str) -> list[list[float]]:
    """Read notes like `C#5:0.2`. One with no length is as long as the one before."""
    notes, seconds = [], 0.1
    for word in text.split():
        if not (note := _NOTE.fullmatch(word.upper())):
            raise ValueError(f"{word!r} is not a note like C5, F#4:0.2 or - for a rest")
        letter, accidental, octave, length = note.groups()
        seconds, hertz = float(length or seconds), 0.0
        _require(0.01 <= seconds <= 10, f"{word!r} must last from 0.01 to 10 seconds")
        if letter:
            semitones = _SEMITONES_FROM_A[letter] + {"#": 1, "B": -1, "": 0}[accidental]
            hertz = round(440 * 2 ** (int(octave) - 4 + semitones / 12), 2)
        notes.append([hertz, seconds])
    return notes


def _require(condition: object, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)
