"""Menus, forms and messages. The arcade moves the marker; this only shows it."""

from collections.abc import Callable, Iterator

from rich.table import Table
from rich.text import Text
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, Static, TextArea

from minefield.arcade import messages
from minefield.arcade.messages import Action, Item, Panel

Send = Callable[[Action], object]


def plain(text: str, classes: str = "") -> Static:
    """Names come from players, so nothing here is ever read as markup."""
    return Static(text, markup=False, classes=classes)


class Clickable(Static):
    def __init__(self, text: str | Text, send: Send, action: Action) -> None:
        super().__init__(text, markup=False)
        self._send, self._click_action = send, action

    def on_click(self) -> None:
        self._send(self._click_action)


class PanelView(VerticalScroll, can_focus=False):
    def __init__(self, send: Send) -> None:
        super().__init__()
        self._send = send
        self._shape: object = None
        self._marker: str | None = None
        self._controls: dict[str, Widget] = {}
        self._error = plain("")

    async def show(self, panel: Panel | None) -> None:
        self.display = panel is not None
        shape = panel and _shape_of(panel)
        is_new = shape != self._shape
        if is_new:
            self._shape, self._controls = shape, {}
            self.app.set_focus(None)
            await self.remove_children()
            await self.mount_all(list(self._parts(panel)) if panel else [])
            self.scroll_home(animate=False, immediate=True)
        if panel is None:
            return
        self._error.update(panel["error"])
        self._error.display = bool(panel["error"])
        for item in panel["items"]:
            self._refresh_item(item, item["id"] == panel["marker"])
        marked = self._controls.get(panel["marker"] or "")
        takes_typing = isinstance(marked, Input | TextArea)
        self.app.screen.set_focus(marked if takes_typing else None, False)
        # A long text should open at its top, not at the button below it.
        if marked and panel["marker"] != self._marker and not is_new:
            self.scroll_to_widget(marked, animate=False)
        self._marker = panel["marker"]

    def read_on(self, key: str) -> bool:
        """Scroll a long text, if that is what this key should do."""
        steps = {"pageup": -self.size.height, "pagedown": self.size.height}
        if len(self._controls) <= 2:  # In a menu, the arrows belong to the marker.
            steps |= {"up": -2, "down": 2}
        before = self.scroll_y
        if key in steps:
            self.scroll_relative(y=steps[key], animate=False, immediate=True)
        return self.scroll_y != before

    def typed(self) -> Action | None:
        """A `set` action for the box that has the focus, if one has."""
        box = self.app.focused
        if not isinstance(box, Input | TextArea):
            return None
        value = box.value if isinstance(box, Input) else box.text
        return {"do": "set", "id": box.name, "value": value}

    def _parts(self, panel: Panel) -> Iterator[Widget]:
        yield plain(panel["title"], "title")
        yield from (plain(text, "text") for text in panel["text"])
        yield from (Static(_table(table), classes="text") for table in panel["tables"])
        group = ""
        for item in panel["items"]:
            if item["group"] != group:
                group = item["group"]
                yield plain(group, "group")
            yield self._control(item)
        self._error = plain("", "error")
        yield self._error

    def _control(self, item: Item) -> Widget:
        name, kind = item["id"], item["kind"]
        control: Widget
        if kind in ("number", "text"):
            control = Input(item["value"], name=name, classes=kind, compact=True)
        elif kind == "lines":
            control = TextArea(item["value"], name=name, compact=True, soft_wrap=False)
        elif item["choices"]:
            control = Clickable("", self._send, {"do": "step", "id": name, "by": 1})
        else:
            choose: Action = {"do": "choose", "id": name, "pointer": True}
            control = Clickable("", self._send, choose)
        self._controls[name] = control
        if isinstance(control, Clickable):
            return control
        steps = f" ← → ±{item['limits'][2]}" if item["limits"] else ""
        return Horizontal(plain(f"  {item['label']}: "), control, plain(steps))

    def _refresh_item(self, item: Item, is_marked: bool) -> None:
        control = self._controls[item["id"]]
        control.set_class(is_marked, "marked")
        if isinstance(control, Input) and control.value != item["value"]:
            control.value = item["value"]
        if isinstance(control, Clickable):
            control.update(_line(item, is_marked))


def _shape_of(panel: Panel) -> object:
    """What cannot change without the panel being built again."""
    items = [(item["id"], item["label"]) for item in panel["items"]]
    return panel["id"], panel["title"], panel["text"], panel["tables"], items


def _line(item: Item, is_marked: bool) -> Text:
    if item["kind"] == "copy":
        return Text(item["value"], "bold")
    line = Text(("> " if is_marked else "  ") + item["label"])
    if item["choices"]:
        line.append(f": < {dict(item['choices'])[item['value']]} >", "bold")
    if item["keys"]:
        line.append(f" ({' / '.join(item['keys'])})", "italic")
    if item["detail"]:
        line.append(f"\n    {item['detail']}", "not bold")
    return line


def _table(table: messages.Table) -> Table:
    drawn = Table(*table["head"], title=Text(table["caption"]), min_width=36)
    for row in table["rows"]:
        drawn.add_row(*map(Text, row))
    return drawn
