"""What a display sends to `update`, and what it gets from `view`."""

from typing import Annotated, Any, Literal, NotRequired, Required, TypedDict

# A view holds lists, as JSON does. The tuples give their shapes.
Pair = Annotated[list[int], tuple[int, int]]
Window = Annotated[list[int], tuple[int, int, int, int]]  # top, left, height, width
Limits = Annotated[list[int], tuple[int, int, int]]  # least, most, step
Choice = Annotated[list[str], tuple[str, str]]  # a value and its label
CellText = Annotated[list[Any], tuple[int, int, str]]
CellOdds = Annotated[list[int], tuple[int, int, int]]  # in per cent

Deed = Literal[
    "key",
    "press",
    "release",
    "tap",
    "hold",
    "hover",
    "scroll",
    "command",
    "choose",
    "point",
    "set",
    "step",
    "tick",
    "hide",
    "show",
    "stored",
    "storage_failed",
]


class Action(TypedDict, total=False):
    """docs/arcade.md says which parts go with each deed."""

    do: Required[Deed]
    seconds: float
    key: str
    repeat: bool
    button: str
    cell: Pair | None
    down: int
    across: int
    name: str
    id: str | None
    pointer: bool
    value: str
    by: int
    text: str | None
    cause: str


class Field(TypedDict):
    label: str
    size: Pair
    window: Window
    cursor: Pair
    labels: dict[str, str]
    cell_label: str
    cell_size: str | None
    numbered: bool
    follows_mouse: bool
    flash: list[Pair]
    # Either the changes, or the rows and all that follows them.
    changes: NotRequired[list[CellText]]
    rows: NotRequired[list[str]]
    lights: NotRequired[list[CellText]]
    light_labels: NotRequired[dict[str, str]]
    odds: NotRequired[list[CellOdds]]
    odds_label: NotRequired[str]


class Item(TypedDict):
    id: str
    kind: str
    label: str
    detail: str
    group: str
    tiles: str
    keys: list[str]
    value: str
    choices: list[Choice]
    limits: Limits | None


class Table(TypedDict):
    caption: str
    head: list[str]
    rows: list[list[str]]


class Panel(TypedDict):
    id: str
    is_dialog: bool
    title: str
    text: list[str]
    tables: list[Table]
    items: list[Item]
    marker: str | None
    error: str


class Counter(TypedDict):
    id: str
    label: str
    value: str
    widest: int  # in characters


class Face(TypedDict):
    mood: str
    more: list[str]  # the sides with cells beyond the window
    sides: dict[str, str]  # each side's label, if the game has a window


class Button(TypedDict):
    id: str
    label: str
    other: NotRequired[str]  # the label that it changes to
    tool: NotRequired[str]
    pressed: NotRequired[bool]


class Key(TypedDict):
    id: str
    keys: list[str]  # as the player reads them
    codes: NotRequired[list[str]]  # as a display sends them, if it is one command
    label: str


class Labels(TypedDict):
    keys: str
    copy: str


class View(TypedDict):
    language: str
    screen: str
    rules: str | None
    title: str
    level: str
    longest_level: str
    tiles: str
    panel: Panel | None
    field: Field | None
    counters: list[Counter]
    face: Face | None
    buttons: list[Button]
    keys: list[Key]
    words: Labels
    listens: list[str]
    message: str
    spoken: str
    sound_set: str
    sounds: list[str]
    music: bool
    ticking: bool
    quit: bool
