"""The field. Only the lines that are on screen are ever drawn."""

from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from minefield.arcade.messages import Action, Deed, Field
from minefield.displays.arcade.sets import TileSet

BUTTONS = {1: "left", 2: "middle", 3: "right"}
FLASH_SECONDS = 0.3
GUTTER = 4  # columns for the row numbers
# The coach's lights: a colour, and a sign to use in place of the tile's own.
LIGHTS = {
    "number": ("#ffd43b", ""),
    "known": ("#ffc9c9", ""),
    "safe": ("#69db7c", "✓"),
    "mine": ("#c92a2a", "*"),
    "guess": ("#ffa94d", "?"),
    "move": ("#1c4fd7", "x"),
}
# Two shades, chequered, keep one cell's odds apart from the next one's.
ODDS_PAPERS = ("#3b3552", "#24202f")


class FieldView(ScrollView, can_focus=False):
    # It has no lines to draw, and gets no mouse, until `show` has set these.
    _field: Field
    _tile_set: TileSet

    def __init__(self, send: Callable[[Action], object]) -> None:
        super().__init__()
        self._send = send
        self._rows: list[list[str]] = []
        self._flash: list[list[int]] = []
        self._lights: dict[tuple[int, int], str] = {}
        self._odds: dict[tuple[int, int], int] = {}
        self._cell_width = 2
        self._hovered: list[int] | None = None

    def show(self, field: Field, tile_set: TileSet, columns: int) -> None:
        """Draw the field, with wide cells if they fit in that many columns."""
        moved = "rows" in field or field["cursor"] != self._field["cursor"]
        self._field, self._tile_set = field, tile_set
        if "rows" in field:
            self._rows = [list(row) for row in field["rows"]]
            self._lights = {(row, col): why for row, col, why in field["lights"]}
            self._odds = {(row, col): odds for row, col, odds in field["odds"]}
        top, left, height, width = field["window"]
        for row, col, symbol in field.get("changes", []):
            self._rows[row - top][col - left] = symbol
        if field["flash"]:
            self._flash = field["flash"]
            self.set_timer(FLASH_SECONDS, self._end_flash)
        x, y = self._origin
        is_roomy = x + 3 * width <= columns and field["cell_size"] != "small"
        self._cell_width = 3 if is_roomy else 2
        self.virtual_size = Size(x + width * self._cell_width, y + height)
        self.styles.width = min(self.virtual_size.width + 1, columns + 1)
        if moved:
            self.call_after_refresh(self._show_cursor)
        self.refresh()

    def sides_cut_off(self) -> list[str]:
        """Where a small terminal hides some of the game's window."""
        hidden = {
            "left": self.scroll_x,
            "up": self.scroll_y,
            "down": self.max_scroll_y - self.scroll_y,
            "right": self.max_scroll_x - self.scroll_x,
        }
        return [side for side, amount in hidden.items() if amount > 0]

    def on_resize(self) -> None:
        if self._rows:  # A long message takes lines from the field.
            self.call_after_refresh(self._show_cursor)

    def render_line(self, y: int) -> Strip:
        if not self._rows:
            return Strip.blank(self.size.width, self.rich_style)
        scroll_x, scroll_y = self.scroll_offset
        indent, heading = self._origin
        line = y + scroll_y - heading
        if line >= len(self._rows):
            return Strip.blank(self.size.width, self.rich_style)
        top, left, _, width = self._field["window"]
        if line < 0:
            numbers = (f"{(n + 1) % 100:^{self._cell_width}}" for n in range(width))
            segments = [Segment(" " * indent + "".join(numbers), self.rich_style)]
        else:
            segments = [Segment(f"{line + 1:>3} "[:indent], self.rich_style)]
            segments += [
                self._cell(symbol, [top + line, col])
                for col, symbol in enumerate(self._rows[line], start=left)
            ]
        end = scroll_x + self.size.width
        return Strip(segments).crop_extend(scroll_x, end, self.rich_style)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()  # so that a release outside the field is seen
        self._report("press", event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        self._report("release", event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        cell = self._cell_at(event)
        if self._field["follows_mouse"] and cell != self._hovered:
            self._hovered = cell
            self._send({"do": "hover", "cell": cell})

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._roll(1, sideways=event.shift or event.ctrl)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._roll(-1, sideways=event.shift or event.ctrl)

    @property
    def _origin(self) -> tuple[int, int]:
        return (GUTTER, 1) if self._field["numbered"] else (0, 0)

    def _cell(self, symbol: str, cell: list[int]) -> Segment:
        tile = self._tile_set["tiles"][symbol]
        row, col = cell
        paper, sign = self._coaching(symbol, row, col)
        sign = sign or tile["text"]
        text = f"{sign:>2} "
        if cell == self._field["cursor"]:
            paper, text = self._tile_set["cursor"], f"{sign:[>2}]"
        style = Style(
            color=_ink_for(paper) if paper else tile["ink"],
            bgcolor=paper or tile["paper"],
            bold=len(sign) == 1,
            underline=self._lights.get((row, col)) == "number",
            reverse=cell in self._flash,
        )
        return Segment(text[: self._cell_width], style)

    def _coaching(self, symbol: str, row: int, col: int) -> tuple[str, str]:
        """The colour and the sign that the coach gives a cell, if any."""
        odds = self._odds.get((row, col))
        if why := self._lights.get((row, col)):
            paper, sign = LIGHTS[why]
        elif odds is None:
            return "", ""
        elif odds in (0, 100):
            paper, sign = LIGHTS["mine" if odds else "safe"]
        else:
            paper, sign = ODDS_PAPERS[(row + col) % 2], ""
        if odds not in (None, 0, 100):
            sign = f"{odds:02}"
        return paper, "" if symbol == "F" else sign

    def _cell_at(self, event: events.MouseEvent) -> list[int] | None:
        if not self.scrollable_content_region.contains_point(event.screen_offset):
            return None
        x, y = event.screen_offset - self.region.offset + self.scroll_offset
        indent, heading = self._origin
        top, left, _, _ = self._field["window"]
        return [top + y - heading, left + (x - indent) // self._cell_width]

    def _report(self, what: Deed, event: events.MouseEvent) -> None:
        if button := BUTTONS.get(event.button):
            self._send({"do": what, "button": button, "cell": self._cell_at(event)})

    def _roll(self, step: int, sideways: bool) -> None:
        down, across = (0, step) if sideways else (step, 0)
        self._send({"do": "scroll", "down": down, "across": across})

    def _show_cursor(self) -> None:
        (row, col), (top, left, _, _) = self._field["cursor"], self._field["window"]
        indent, heading = self._origin
        x, y = (col - left) * self._cell_width, row - top
        cell = Region(x, y, indent + self._cell_width, heading + 1)
        self.scroll_to_region(cell, animate=False, immediate=True)

    def _end_flash(self) -> None:
        self._flash = []
        self.refresh()


def _ink_for(paper: str) -> str:
    red, green, blue = bytes.fromhex(paper[1:])
    return "#000000" if 3 * red + 6 * green + blue > 1100 else "#ffffff"
