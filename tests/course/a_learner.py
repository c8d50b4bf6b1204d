"""A learner who works as the page does: the editor's text and its basis are stored."""

from minefield.course.own_game.changes import listing_names
from minefield.course.own_game.program import their_game
from minefield.course.tasks import find_task
from minefield.course.units import find_unit
from minefield.screen.headless import Headless


class Learner:
    def __init__(self):
        self.stored = {}

    @property
    def records(self):
        return list(self.stored.values())

    def store(self, kind, name, **parts):
        self.stored[kind, name] = {"kind": kind, "name": name, "updated": 1} | parts

    def game(self, label="16", fold=False):
        return their_game(find_unit(str(label)), self.records, fold)

    def write(self, label, draft, **parts):
        name = listing_names(find_unit(str(label)))[0]
        self.store("listing", name, draft=draft, **parts)

    def edit(self, label, old, new, fold=False):
        game = self.game(label, fold)
        assert old in game.code
        self.write(label, game.code.replace(old, new, 1), basis=game.basis)

    def passes(self, name, code=None):
        code = code or find_task(name, find_unit("16")).solution
        self.store("task", name, draft=code, passed=code)

    def choose(self, part, choice):
        changes = [c for c in self.game().work.changes if c.part == part and not c.task]
        self.store("switch", changes[-1].name, draft=choice)

    def names(self, label="16"):
        names = {"__name__": "theirs"}
        exec(self.game(label).text, names)
        return names

    def player(self, label="16"):
        return Headless(self.names(label)["Game"]())
