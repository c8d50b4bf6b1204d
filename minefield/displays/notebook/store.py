"""The learner's work, as a notebook reaches it."""

import json
from collections.abc import Callable
from typing import Unpack, cast

from minefield.course.translated import number_name
from minefield.course.work import Change, Parts, Record
from minefield.displays.notebook.messages import Bridge, Site
from minefield.words import ENGLISH, language


class Store:
    """Outside JupyterLite there is no site, so work lasts as long as the kernel."""

    def __init__(self) -> None:
        self._records: dict[tuple[str, str], Record] = {}
        self.root: str | None = None
        self.editions: dict[str, str] = {}

    @property
    def learner(self) -> str:
        return ""

    @property
    def trouble(self) -> str:
        return ""

    def records(self) -> list[Record]:
        return list(self._records.values())

    def update(self, kind: str, name: str, **parts: Unpack[Change]) -> None:
        new: Record = {"kind": kind, "name": name, "updated": 0}
        self._records[kind, name] = cast(
            Record, {**self._records.get((kind, name), new), **parts}
        )

    def keep_answer(self, name: str, code: str, is_passed: bool) -> None:
        change: Change = {"draft": code, "notebook": code, "checked": code}
        if is_passed:
            change |= {"passed": code, "use": "passed"}
        self.update("task", name, **change | {"because": "notebook"})

    def keep_listing(self, name: str, draft: str, cell: str, basis: str = "") -> None:
        self.update(
            "listing", name, draft=draft, basis=basis, notebook=cell, because="notebook"
        )

    def find(self, kind: str, name: str) -> Parts:
        wanted = (r for r in self.records() if (r["kind"], r["name"]) == (kind, name))
        return next(wanted, Parts())

    # These two make a store the screen's memory as well.
    def get(self, name: str, /) -> int | None:
        return self.find("number", _stored(name)).get("value")

    def __setitem__(self, name: str, number: int, /) -> None:
        self.update("number", _stored(name), value=number)


def _stored(name: str) -> str:
    return number_name(name, language(), ENGLISH)


class SiteStore(Store):
    """The lesson pages' own store, through ``kernel.js``."""

    def __init__(self, root: str, bridge: Bridge) -> None:
        super().__init__()
        self.root = root
        self.editions = bridge.editions()
        self._bridge = bridge

    @property
    def learner(self) -> str:
        return self._bridge.learner()

    @property
    def trouble(self) -> str:
        return self._bridge.trouble()

    def records(self) -> list[Record]:
        return [_for_this_language(record) for record in self._bridge.records()]

    def update(self, kind: str, name: str, **parts: Unpack[Change]) -> None:
        if language() != ENGLISH and "notebook" in parts:
            cells = self.find(kind, name).get("notebooks", {})
            parts["notebooks"] = cells | {language(): parts.pop("notebook")}
        self._bridge.update(kind, name, parts)


def _for_this_language(record: Record) -> Record:
    """Each language has its own notebook, so each remembers what its cell last ran.

    Otherwise a cell that another language had left behind would seem to be an edit.
    """
    if language() != ENGLISH:
        record.pop("notebook", None)
        if (cell := record.get("notebooks", {}).get(language())) is not None:
            record["notebook"] = cell
    return record


class _ByJson:
    def __init__(self, call: Callable[[str, str], str]) -> None:
        self._call = call

    def __getattr__(self, name: str) -> Callable[..., object]:
        return lambda *given: json.loads(self._call(name, json.dumps(given)))


async def open_store() -> Store:
    if (site := _site()) is None:
        return Store()
    return SiteStore(site.root(), cast(Bridge, _ByJson(await site.connect())))


async def unit_in_front() -> str:
    """Return the unit of the notebook whose cell is being run, if it has one."""
    return await site.unit() if (site := _site()) else ""


def _site() -> Site | None:
    """Only the site's own JupyterLite has this; see notebook-python.js."""
    try:
        import minefield_site
    except ImportError:
        return None
    return cast(Site, minefield_site)
