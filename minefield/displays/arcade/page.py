"""The Python half of the Play page. It runs in a worker, and js/play.js calls it.

A worker cannot reach the browser's storage. So the page hands over its records at the
start, and each reply lists the ones that it must now write or remove.
"""

from itertools import count
from random import Random
from typing import TypedDict

from minefield.arcade import Arcade, start, update, view
from minefield.arcade.messages import Action, View
from minefield.displays.arcade import sets


class Reply(TypedDict):
    view: View
    store: list[tuple[str, str | None]]


class Beginning(Reply):
    tile_sets: dict[str, sets.TileSet]
    sound_sets: dict[str, sets.SoundSet]


class MirrorStore:
    """A copy of the page's records that notes what has changed."""

    def __init__(self, records: dict[str, str]) -> None:
        self.records = records
        self._changes: dict[str, str | None] = {}

    def keys(self) -> list[str]:
        return list(self.records)

    def read(self, key: str) -> bytes | None:
        text = self.records.get(key)
        return None if text is None else text.encode(errors="replace")

    def write(self, key: str, data: bytes) -> None:
        self.records[key] = self._changes[key] = data.decode()

    def delete(self, key: str) -> None:
        self.records.pop(key, None)
        self._changes[key] = None

    def set_aside(self, key: str) -> str:
        places = (f"damaged-{number}-{key}" for number in count(1))
        place = next(place for place in places if place not in self.records)
        self.records[place] = self._changes[place] = self.records[key]
        self.delete(key)
        return place

    def take_changes(self) -> list[tuple[str, str | None]]:
        """Writes come first, so that a record is copied aside before it is removed."""
        changes, self._changes = self._changes, {}
        return sorted(changes.items(), key=lambda c: not c[0].startswith("damaged-"))


_store = MirrorStore({})
_arcade: Arcade


def begin(records: dict[str, str], languages: list[str], address: str) -> Beginning:
    global _arcade, _store
    tiles, sounds = sets.tile_sets(), sets.sound_sets()
    page, _, query = address.partition("#")[0].partition("?")
    _store = MirrorStore(records)
    _arcade = Arcade(
        _store,
        Random(),
        tiles=sets.names(tiles),
        sounds=sets.names(sounds),
        languages=languages,
        link_template=page + "{}",
    )
    start(_arcade, query)
    return {**_reply(), "tile_sets": tiles, "sound_sets": sounds}


def act(action: Action) -> Reply:
    if action["do"] == "stored":  # by another tab
        _store.records.pop(action["key"], None)
        if action["text"] is not None:
            _store.records[action["key"]] = action["text"]
    update(_arcade, action)
    return _reply()


def _reply() -> Reply:
    return {"view": view(_arcade, changes_only=True), "store": _store.take_changes()}
