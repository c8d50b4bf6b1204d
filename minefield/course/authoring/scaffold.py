"""Make a new lesson that works: a unit between two others, or one alone."""

import keyword
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template, ascii_lowercase

from minefield.course.listings import names
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.module import read_module
from minefield.course.tasks import tasks_of
from minefield.course.units import FOLDER_NAME, Unit
from minefield.errors import MinefieldError

TEMPLATES = Path(__file__).with_name("templates")
HOOKS = ["draw", "draw_status", "draw_message", "draw_buttons"]
SLUG = re.compile(r"[a-z][a-z0-9_]{0,19}")


def new_lesson(slug: str, after: Unit | None, units: list[Unit]) -> Path:
    """Make a lesson that stands outside the game, and return its folder."""
    slug = _checked(slug)
    folder = units[0].folder.with_name(slug)
    function = f"{slug}_fahrenheit"
    _require_unused([function, f"{slug}_question"], units)
    if folder.exists() or FOLDER_NAME.fullmatch(slug):
        raise MinefieldError(f"{slug} is taken, or looks like a unit. Choose another.")
    place = f"\n:after: {after.label}" if after else ""
    with _writing():
        _fill(folder, "alone", slug, function=function, after=place)
    return folder


def new_test(folder: Path, units: list[Unit]) -> None:
    """Make a sealed test, in a folder that is no part of the course."""
    slug = _checked(folder.name)
    if units[0].folder.parents[1].resolve() in folder.resolve().parents:
        raise MinefieldError(
            "a test has its answers in it, so keep it outside the repository, "
            f"as in ../private/{slug}."
        )
    if slug != folder.name or folder.exists() or FOLDER_NAME.fullmatch(slug):
        raise MinefieldError(
            f"{folder} exists already, or has a name that a lesson cannot have. "
            "Choose one such as loops_test."
        )
    _require_unused([f"{slug}_price", f"{slug}_question"], units)
    with _writing():
        _fill(folder, "test", slug, function=f"{slug}_price")


def new_unit(slug: str, after: Unit, units: list[Unit]) -> tuple[Path, list[Unit]]:
    """Return the new folder, and the units that were rewired to extend it."""
    slug = _checked(slug)
    if after.is_project:
        raise MinefieldError(f"{after.name} is a project. Put the unit after a unit.")
    function = f"{slug}_label"
    _require_unused([function], units)
    followers = [unit for unit in units if unit.previous == after]
    folder = after.folder.with_name(f"u{_number(after, followers)}_{slug}")
    hook = _hook(after, units)
    replacing = _replacing(hook, after, units)
    with _writing():
        _fill(folder, "unit", slug, function=function, previous=after.name, hook=hook)
        for follower in followers:
            _rewire(follower, after.name, folder.name)
        for unit in replacing:
            _acknowledge(unit, hook, folder.name)
    return folder, followers


def _checked(slug: str) -> str:
    slug = re.sub(r"[\s-]+", "_", slug.strip().lower())
    if not SLUG.fullmatch(slug) or keyword.iskeyword(slug):
        raise MinefieldError(
            f"{slug!r} cannot name a unit. Use up to 20 letters, digits and "
            "underscores, starting with a letter."
        )
    return slug


def _require_unused(wanted: list[str], units: list[Unit]) -> None:
    for unit in units:
        if {*listing_of(unit).names, *tasks_of(unit)}.intersection(wanted):
            raise MinefieldError(f"{unit.name} has used that name. Choose another.")


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MinefieldError(
            f"cannot write {error.filename}: {error.strerror}."
        ) from error


def _fill(folder: Path, pattern: str, slug: str, **words: str) -> None:
    name = slug.replace("_", " ")
    words |= {"slug": slug, "title": name.capitalize(), "word": name.upper()}
    folder.mkdir(parents=True)
    for template in (TEMPLATES / pattern).glob("*.txt"):
        text = Template(template.read_text(encoding="utf-8")).substitute(words)
        _write(folder / template.stem, text)


def _write(path: Path, text: str) -> None:
    """Windows's line ends would make every line of a file differ from ours."""
    path.write_text(text, encoding="utf-8", newline="\n")


def _number(after: Unit, followers: list[Unit]) -> str:
    """Return a number between two units', so that no folder or address changes."""
    digits = after.label.rstrip(ascii_lowercase)
    if all(follower.is_project for follower in followers):
        return f"{int(digits) + 1:02}"
    for letter in "bcdefghijklmnopqrstuvwxyza":
        label, following = digits + letter, followers[0].label
        is_same_number = following.rstrip(ascii_lowercase) == digits
        if after.label < label and (not is_same_number or label < following):
            return f"{int(digits):02}{letter}"
    raise MinefieldError(
        f"there is no letter between {after.name} and {followers[0].name}. "
        "Put the unit after the later one."
    )


def _hook(after: Unit, units: list[Unit]) -> str:
    """Return a drawing method to extend, if possible one that is never replaced."""
    there = [hook for hook in HOOKS if f"Game.{hook}" in listing_of(after).parts]
    return next((h for h in there if not _replacing(h, after, units)), HOOKS[0])


def _replacing(hook: str, after: Unit, units: list[Unit]) -> list[Unit]:
    return [
        unit
        for unit in units
        if after in unit.chain[:-1]
        for method in read_module(unit).methods
        if method.name == hook and "super" not in names.used([method])
    ]


def _acknowledge(unit: Unit, hook: str, new: str) -> None:
    """A unit that draws the whole screen its own way goes without the new label."""
    comment = f"        # Replaces the version in {new}.\n"
    pattern = rf"(?s)(def {hook}\(.*?# Replaces the version in \S+\n)"
    text = re.sub(pattern, rf"\1{comment}", unit.read("game.py"), count=1)
    _write(unit.folder / "game.py", text)


def _rewire(follower: Unit, old: str, new: str) -> None:
    """Change the parent's import, keeping the units' imports in the linter's order."""
    wanted = "from lessons.{} import game as previous\n"
    lines = follower.read("game.py").splitlines(keepends=True)
    place = lines.index(wanted.format(old))
    del lines[place]
    text = "".join(lines[place:])
    own = re.match(rf"(from lessons\.{old}\.game import (\([^)]*\)|.*)\n)?", text)
    assert own is not None
    rewired = "".join(lines[:place]) + own[0] + wanted.format(new) + text[own.end() :]
    _write(follower.folder / "game.py", rewired)
