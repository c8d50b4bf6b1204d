"""Plays the arcade as a display would, through `update` and `view` alone."""

import json
from random import Random

from minefield.arcade import Arcade, start, update, view
from minefield.arcade.link import invite
from minefield.displays.arcade import sets
from minefield.displays.arcade.page import MirrorStore

TILES, SOUNDS = sets.tile_sets(), sets.sound_sets()


def new_arcade(store, seed=0, languages=()):
    names = {"tiles": sets.names(TILES), "sounds": sets.names(SOUNDS)}
    return Arcade(store, Random(seed), languages=languages, **names)


class Player:
    def __init__(self, wanted="", store=None, seed=0, languages=()):
        self.store = MirrorStore({}) if store is None else store
        self.arcade = new_arcade(self.store, seed, languages)
        start(self.arcade, wanted)
        self.view = view(self.arcade)
        self.heard = []

    def again(self, wanted="", seed=1):
        """The same player, after a reload."""
        return Player(wanted, self.store, seed)

    def do(self, what, **details):
        update(self.arcade, {"do": what, **details})
        self.view = json.loads(json.dumps(view(self.arcade)))
        self.heard += self.view["sounds"]
        return self

    def keys(self, keys):
        for key in keys.split():
            self.do("key", key=key)
        return self

    def choose(self, *ids):
        for name in ids:
            assert name in self.items
            self.do("choose", id=name)
        return self

    def fill(self, **values):
        for name, value in values.items():
            assert name in self.items
            self.do("set", id=name, value=value)
        return self.choose("ok")

    def options(self, **values):
        return self.do("command", name="options").fill(**values)

    def save(self, name):
        return self.do("command", name="save").fill(name=name)

    def click(self, row, col, *buttons):
        for what in "press", "release":
            for button in buttons or ["left"]:
                self.do(what, button=button, cell=[row, col])
        return self

    def wait(self, seconds):
        for _ in range(seconds):
            self.do("tick", seconds=1)
        return self

    @property
    def game(self):
        return self.arcade.play.game

    @property
    def field(self):
        return self.view["field"] and " ".join(self.view["field"]["rows"])

    @property
    def cursor(self):
        return tuple(self.view["field"]["cursor"])

    @property
    def counters(self):
        return {c["label"]: c["value"] for c in self.view["counters"]}

    @property
    def panel(self):
        return self.view["panel"] and self.view["panel"]["id"]

    @property
    def items(self):
        return {item["id"]: item for item in self.view["panel"]["items"]}

    @property
    def text(self):
        panel = self.view["panel"]
        return " ".join([panel["title"], *panel["text"], panel["error"]])


def on_board(rules, rows, store=None, seed=0, **options):
    player = Player(invite(rules, board=rows.replace(" ", "\n")), store, seed)
    return player.options(**options).keys("n") if options else player
