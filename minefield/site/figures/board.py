"""A field, or a list, as tiles."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence

from minefield.course.boards import MINE, Cell, Grid
from minefield.displays.html.markup import Html, tag
from minefield.site.figures import svg
from minefield.site.figures.svg import Figure, Point
from minefield.words import tr

STEP = 34
TILE = 31


def board(
    grid: Grid,
    title: str = "",
    *,
    opened: Collection[Cell] | None = None,
    flags: Collection[Cell] = (),
    lit: Collection[Cell] = (),
    bad: Collection[Cell] = (),
    cursor: Cell | None = None,
    labels: Mapping[Cell, object] | None = None,
    arrows: Iterable[tuple[Cell, Cell]] = (),
) -> Figure:
    """Draw a grid. Every cell is open unless ``opened`` says which are.

    ``lit`` cells are yellow with a thick edge, and ``bad`` ones red and dashed; either
    may lie off the grid. ``cursor`` has a ring. ``labels`` replaces what cells show.
    """
    labels = labels or {}
    inside = {(r, c) for r, row in enumerate(grid) for c in range(len(row))}
    everything = inside | {*lit, *bad, *labels}
    rows, cols = (sorted({cell[axis] for cell in everything}) for axis in (0, 1))
    shapes = [svg.text(_centre((r, cols[0] - 0.8)), r, 13, "faint") for r in rows]
    shapes += [svg.text(_centre((rows[0] - 0.75, c)), c, 13, "faint") for c in cols]
    for cell in sorted(everything):
        fill, ink = "tile", "ink"
        symbol: object = grid[cell[0]][cell[1]] if cell in inside else ""
        if cell not in inside:
            fill = "ground"
        elif cell in flags:
            fill, ink, symbol = "flag", "on-flag", "F"
        elif opened is not None and cell not in opened:
            fill, ink, symbol = "cover", "on-cover", "#"
        elif symbol == 0:
            ink = "faint"
        edge = "bad" if cell in bad else "lit" if cell in lit else None
        if edge and fill != "flag":
            fill, ink = edge, "ink"
        shapes.append(_tile(cell, fill, edge))
        if cell not in labels and symbol == MINE:
            shapes += _mine(_centre(cell))
        else:
            label = str(labels.get(cell, symbol))
            size = 17 if len(label) < 3 else 14 if len(label) == 3 else 10
            shapes.append(svg.text(_centre(cell), label, size, ink))
    if cursor:
        x, y = cursor[1] * STEP, cursor[0] * STEP
        shapes.append(svg.rectangle(x, y, TILE, TILE, None, "good-edge", 3.5, TILE / 2))
    for start, end in arrows:
        shapes += svg.arrow(_towards(start, end), _towards(end, start))
    width, height = ((axis[-1] - axis[0] + 1) * STEP + 32 for axis in (cols, rows))
    return Figure(
        title, (cols[0] * STEP - 26, rows[0] * STEP - 24, width, height), shapes
    )


def strip(
    items: Sequence[object],
    title: str = "",
    *,
    lit: Collection[int] = (),
    under: Sequence[object] | None = None,
) -> Figure:
    """Draw a list as boxes, with each index (or what ``under`` says) below."""
    under = range(len(items)) if under is None else under
    step = max([26, *(svg.text_width(item) + 14 for item in [*items, *under])])
    shapes = []
    for index, (item, note) in enumerate(zip(items, under, strict=True)):
        fill, edge = ("lit", "lit-edge") if index in lit else ("tile", "line")
        middle = index * step + (step - 3) / 2
        thickness = svg.THICK if index in lit else 1
        shapes.append(
            svg.rectangle(index * step, 0, step - 3, TILE, fill, edge, thickness)
        )
        shapes.append(svg.text((middle, TILE / 2), item))
        shapes.append(svg.text((middle, TILE + 12), note, 13, "faint"))
    if not items:
        shapes.append(svg.text((24, TILE / 2), tr("empty"), 13, "faint"))
    return Figure(title, (-8, -8, max(len(items) * step, 50) + 13, TILE + 34), shapes)


def _centre(cell: Point) -> Point:
    return cell[1] * STEP + TILE / 2, cell[0] * STEP + TILE / 2


def _towards(start: Cell, end: Cell) -> Point:
    """Return a point just clear of a cell's symbol, on the way to another cell."""
    (x, y), (far_x, far_y) = _centre(start), _centre(end)
    share = 8 / math.hypot(far_x - x, far_y - y)
    return x + (far_x - x) * share, y + (far_y - y) * share


def _tile(cell: Cell, fill: str, edge: str | None) -> Html:
    return svg.rectangle(
        cell[1] * STEP,
        cell[0] * STEP,
        TILE,
        TILE,
        fill,
        f"{edge}-edge" if edge else "line" if fill == "tile" else None,
        4 if edge and fill == "flag" else svg.THICK if edge else 1,
        dashed=edge == "bad",
    )


def _mine(at: Point) -> list[Html]:
    x, y = at
    spikes = (
        f"M{x - 10},{y} h20 M{x},{y - 10} v20 M{x - 7},{y - 7} l14,14 m0,-14 l-14,14"
    )
    return [
        tag("path", d=spikes, style=svg.paint(None, "bad-edge", 2)),
        tag("circle", cx=x, cy=y, r=6.5, style=svg.paint("bad-edge")),
    ]
