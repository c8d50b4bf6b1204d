"""Unit 16 and the classic rules are separate programs. They must play the same game."""

import random

from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import is_mine
from lessons.u16_complete.game import Game, par
from minefield.engine import new_game
from minefield.screen.headless import Headless


def play_both(chance):
    lesson = Game()
    player = Headless(lesson)
    player.press(chance.choice("123"))
    cells = all_cells(lesson.grid)

    def press(cell, key):
        lesson.cursor = cell
        player.press(key)

    # The lesson moves mines away from the first dig, so its layout is known only then.
    first = chance.choice(cells)
    press(first, "space")
    mines = {cell for cell in cells if is_mine(lesson.grid, cell)}
    rows = ["".join(".*"[(r, c) in mines] for c in range(8)) for r in range(8)]
    game = new_game("classic", layout="\n".join(rows))
    game.dig(*first)
    assert game.par == par(lesson.grid)
    for cell in chance.sample(cells, len(cells)) * 2:
        is_mistake = chance.random() < 0.03
        if (cell in mines) != is_mistake or cell in lesson.flags:
            press(cell, "f")
            game.mark(*cell)
        else:
            press(cell, "space")
            (game.chord if game.field.is_open(cell) else game.dig)(*cell)
        assert (game.status, game.moves) == (lesson.phase, lesson.digs)
        for other in cells:
            expected = game.field[other].translate(str.maketrans("0!X", ".*F"))
            # After a loss each shows a flagged mine in its own way.
            if game.status != "lost" or other not in mines:
                assert lesson.look(other) == expected
        if game.status != "playing":
            break
    return game.status


def test_unit_16_and_the_classic_rules_agree():
    state = random.getstate()
    random.seed(16)  # The lesson deals from the shared generator.
    try:
        endings = [play_both(random.Random(seed)) for seed in range(60)]
    finally:
        random.setstate(state)
    assert endings.count("won") > 10 and endings.count("lost") > 10
