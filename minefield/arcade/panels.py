"""Panels: the menus, forms and messages that every display knows how to draw."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

Deed = Callable[[], object]


class Item(NamedTuple):
    """A button, or something to fill in."""

    id: str
    label: str
    do: Deed | None = None
    keys: tuple[str, ...] = ()
    detail: str = ""
    group: str = ""  # a heading that it shares with its neighbours
    kind: str = "button"  # or switch, choice, number, text, lines, copy
    value: str = ""
    choices: Mapping[str, str] = {}  # each value, and its label
    numbers: range | None = None
    tiles: str = ""  # a tile set to show a sample of
    picked_first: bool = False  # one click picks it, and a second presses it
    on_set: Callable[[str], object] | None = None  # hears of typing, before any OK


class Table(NamedTuple):
    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class Panel(NamedTuple):
    id: str
    title: str
    items: Sequence[Item]
    text: Sequence[str] = ()
    tables: Sequence[Table] = ()
    back: Deed | None = None  # what Escape does
    any_key: Deed | None = None


class Page:
    """A panel that is open, and what the player has done to it so far.

    The panel is built afresh after every action, so it is never out of date.
    """

    def __init__(self, build: Callable[[], Panel], marker: int | None = 0) -> None:
        self.build = build
        self.marker = marker
        self.picked = ""
        self.draft: dict[str, str] = {}
        self.error = ""

    def panel(self) -> Panel:
        panel = self.build()
        if self.marker is not None:
            self.marker = min(self.marker, len(panel.items) - 1)
        items = [i._replace(value=self.draft.get(i.id, i.value)) for i in panel.items]
        return panel._replace(items=items)

    def move_marker(self, panel: Panel, step: int) -> None:
        last = -1 if step > 0 else 0
        marker = last if self.marker is None else self.marker
        self.marker = (marker + step) % len(panel.items)
        self.picked = panel.items[self.marker].id

    def step(self, item: Item, step: int) -> None:
        """Change an item to its next or previous value."""
        if item.choices:
            values = list(item.choices)
            place = values.index(item.value) if item.value in values else 0
            self.draft[item.id] = values[(place + step) % len(values)]
        elif numbers := item.numbers:
            typed = item.value.strip()
            now = int(typed[:9]) if typed.isdecimal() else numbers[0]
            place = (now - numbers[0]) // numbers.step + step
            self.draft[item.id] = str(numbers[max(0, min(place, len(numbers) - 1))])
