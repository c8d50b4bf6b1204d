"""Does the cost of a move follow the cells that it changes, and not the field?"""

from random import Random
from statistics import median
from time import process_time

from minefield.arcade import Arcade, start, update, view
from minefield.displays.arcade import sets
from minefield.displays.arcade.page import MirrorStore
from minefield.engine import new_game

NAMES = {"tiles": sets.names(sets.tile_sets()), "sounds": sets.names(sets.sound_sets())}


def timed(function, *arguments):
    began = process_time()
    function(*arguments)
    return process_time() - began


def opened_game(side):
    """A crowded game after its first dig, and 100 covered cells that are numbers."""
    game = new_game("classic", width=side, height=side, mines=side * side // 4, seed=1)
    game.dig(0, 0)
    field = game.field
    safe = [c for c in field.area.cells() if field.can_dig(c) and c not in field.mines]
    return game, Random(1).sample([cell for cell in safe if field.number(cell)], 100)


def engine_move(side):
    game, cells = opened_game(side)
    return median(timed(game.dig, *cell) for cell in cells)


def arcade_move(side, earlier_moves=0):
    """The whole of a move: the update, saving the game, and the view."""

    def tap(cell):
        update(arcade, {"do": "tap", "cell": cell, "seconds": 0.3})
        view(arcade, changes_only=True)

    game, cells = opened_game(side)
    for _ in range(earlier_moves):
        game.tick(0.3)
        game.mark(*min(game.field.mines))
    arcade = Arcade(MirrorStore({}), Random(0), **NAMES)
    start(arcade)
    arcade.begin(game)
    return median(timed(tap, cell) for cell in cells)


def cascade(size):
    width, height = size
    layout = "\n".join(["." * width] * height)[:-1] + "*"
    return timed(new_game("classic", layout=layout).dig, 0, 0)


def compare(label, measure, small, large):
    pairs = [(measure(small), measure(large)) for _ in range(7)]
    first, second = (median(times) for times in zip(*pairs, strict=True))
    times = f"{first * 1e3:.3f} ms, {second * 1e3:.3f} ms"
    print(f"{label}: {times}, ratio {second / first:.2f}")


if __name__ == "__main__":
    compare("One cell in the engine, 20x20 and 200x200", engine_move, 20, 200)
    compare("One cell in the arcade, 20x20 and 200x200", arcade_move, 20, 200)
    compare(
        "One cell in the arcade, after 0 and 2,000 moves",
        lambda moves: arcade_move(20, moves),
        0,
        2000,
    )
    compare("Cascade over 400 and 4,000 cells", cascade, (20, 20), (80, 50))
    compare("Cascade over 4,000 and 40,000 cells", cascade, (80, 50), (200, 200))
