"""The terminal display: it passes on keys, clicks and time, and draws the view."""

import asyncio
import signal
import time
from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, TextArea

from minefield.arcade import Arcade, update, view
from minefield.arcade.messages import Action, View
from minefield.displays.arcade.sets import SoundSet, TileSet
from minefield.displays.arcade.terminal.field import FieldView
from minefield.displays.arcade.terminal.panel import Clickable, PanelView, plain

TICK_SECONDS = 0.1
SIDE_COLUMNS = 19
# A terminal does not say that a key is held down. It sends it again, this soon.
REPEAT_SECONDS = 0.6
FACES = {"playing": ":-)", "won": "8-D", "lost": "X-("}
ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_KEY_NAMES = {
    "ctrl+@": "ctrl+space",
    "backspace": "ctrl+h",
    "question_mark": "?",
    "percent_sign": "%",
}
_LEAVES_A_BOX = ("tab", "shift+tab", "escape")


class ArcadeApp(App[None], inherit_bindings=False):
    TITLE = "Minefield"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None

    def __init__(
        self,
        arcade: Arcade,
        tile_sets: dict[str, TileSet],
        sound_sets: dict[str, SoundSet],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.arcade = arcade
        self.shown: View | None = None
        self._tile_sets, self._sound_sets = tile_sets, sound_sets
        self._clock = clock
        self._last_action = clock()
        self._last_key = ("", 0.0)
        # Widgets queue their actions here, so that only one is ever under way.
        self._send = send = partial(self.call_later, self.act)
        self._heading, self._status = plain("", "heading"), plain("", "status")
        self._field, self._panel = FieldView(send), PanelView(send)
        self._legend = VerticalScroll(classes="keys", can_focus=False)
        self._message = plain("", "message")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._status
        with Horizontal(classes="body"):
            yield self._field
            with Vertical(classes="side"):
                yield self._panel
                yield self._legend
        yield self._message

    async def on_mount(self) -> None:
        for name in ("SIGTERM", "SIGHUP"):  # Leave tidily, and so restore the terminal.
            if hasattr(signal, name) and not self.is_headless:
                signal.signal(getattr(signal, name), lambda *_: self.exit())
        self.set_interval(TICK_SECONDS, self._tick)
        await self._draw(view(self.arcade))
        for change in ("scroll_x", "scroll_y"):
            self.watch(self._field, change, self._draw_status)

    async def on_event(self, event: events.Event) -> None:
        """Take keys as they arrive, so that fast typing cannot overtake a redraw."""
        if isinstance(event, events.Key) and not event.is_forwarded:
            if event.key in ("ctrl+c", "ctrl+q"):
                return self.exit()
            if not self._is_for_a_box(event.key):
                return await self._press(event.key)
        await super().on_event(event)

    async def on_app_blur(self) -> None:
        await self.act({"do": "hide"})

    async def on_app_focus(self) -> None:
        await self.act({"do": "show"})

    def on_resize(self) -> None:
        self._send({"do": "tick"})

    async def act(self, action: Action) -> None:
        if not self.shown:
            return
        if typed := await self._take_typing():
            update(self.arcade, typed)
        now = self._clock()
        update(self.arcade, action | {"seconds": now - self._last_action})
        self._last_action = now
        await self._draw(view(self.arcade, changes_only=True))

    def _tick(self) -> None:
        if self.shown and self.shown["ticking"]:
            self._send({"do": "tick"})

    def _is_for_a_box(self, key: str) -> bool:
        if isinstance(self.focused, Input):
            if self.focused.has_class("number") and key in ("left", "right"):
                return False  # These step the number.
            return key not in (*_LEAVES_A_BOX, "enter", "up", "down")
        return isinstance(self.focused, TextArea) and key not in _LEAVES_A_BOX

    async def _take_typing(self) -> Action | None:
        if self.focused:  # It may have keys still waiting in its queue.
            await _wait_for_queue(self.focused)
        return self._panel.typed()

    async def _press(self, key: str) -> None:
        field = self.shown and self.shown["field"]
        if not field and self._panel.read_on(key):
            return
        last_key, last_time = self._last_key
        self._last_key = key, self._clock()
        is_held = key == last_key and self._clock() - last_time < REPEAT_SECONDS
        # That is only a guess, so it is used only where a fresh press matters.
        is_held &= bool(field and self.shown and self.shown["screen"] == "end")
        key = _KEY_NAMES.get(key, key).replace("alt+", "ctrl+")
        if key[:-1] == "shift+":
            key = key[-1]
        await self.act({"do": "key", "key": key, "repeat": is_held})

    async def _draw(self, shown: View) -> None:
        before, self.shown = self.shown, shown
        if shown["quit"]:
            return self.exit()
        field = shown["field"]
        self._heading.update(" · ".join(filter(None, [shown["title"], shown["level"]])))
        self._draw_status()
        if not before or shown["message"] != before["message"]:
            self._message.update(shown["message"])
        self.screen.set_class(field is not None, "has-field")
        if field:
            columns = max(self.size.width - SIDE_COLUMNS - 1, 12)
            self._field.show(field, self._tile_sets[shown["tiles"]], columns)
            self.call_after_refresh(self._draw_status)  # when it is known what fits
        await self._panel.show(shown["panel"])
        self._legend.display = bool(shown["keys"]) and shown["screen"] != "end"
        if not before or (shown["keys"], shown["buttons"]) != (
            before["keys"],
            before["buttons"],
        ):
            await self._legend.remove_children()
            await self._legend.mount_all(self._key_lines(shown))
        if set(shown["sounds"]) & set(self._sound_sets[shown["sound_set"]]["bell"]):
            self.bell()

    def _draw_status(self) -> None:
        if self.shown:
            line = _status_line(self.shown, self._field.sides_cut_off())
            self._status.update(line, layout=False)

    def _key_lines(self, shown: View) -> list[Clickable]:
        labels = {button["id"]: button["label"] for button in shown["buttons"]}
        lines = []
        for entry in shown["keys"]:
            # Ctrl by itself never reaches a terminal.
            named = zip(entry["keys"], entry.get("codes", entry["keys"]), strict=True)
            keys = "/".join(name for name, code in named if code != "ctrl")
            label = labels.get(entry["id"], entry["label"])
            text = Text.assemble(f"{label}: ", (keys, "bold #ffd43b"))
            action: Action = {"do": "command", "name": entry["id"]}
            lines.append(Clickable(text, self._send, action))
        return lines


async def _wait_for_queue(widget: Widget) -> None:
    done = asyncio.Event()
    if widget.call_later(done.set):
        await done.wait()


def _status_line(shown: View, cut_off: list[str]) -> Text:
    if not (face := shown["face"]):
        return Text()
    sides = [side for side in face["sides"] if side in face["more"] + cut_off]
    arrows = "".join(ARROWS[side] for side in sides)
    line = Text(f"{FACES[face['mood']]} {arrows}", "bold")
    for counter in shown["counters"]:
        line.append(f"  {counter['label']} ", "not bold")
        line.append(counter["value"], "#ffd43b")
    return line
