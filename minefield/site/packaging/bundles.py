"""Pack our own Python for the browser, which gets only the code that it runs."""

import re
import sys
import zipfile
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from os.path import normpath
from pathlib import Path
from typing import NamedTuple

import lessons
from minefield.course.listings.flatten import READY, listing_of, packed_listings
from minefield.course.tasks import is_secret, packed_tasks
from minefield.course.units import TASKS, all_units, game_units
from minefield.imports import PACKAGE, files_needed, named
from minefield.site.packaging.archives import bytecode, solid, without_columns, zipped
from minefield.site.translating.packing import packed

# Bytecode is only any use to the Python that made it.
CAN_COMPILE = sys.version_info[:2] == (3, 14)
BOOT = PACKAGE / "displays/web/boot.py"


class Bundle(NamedTuple):
    """The modules that a page calls. All that they import comes with them."""

    modules: list[str]
    has_lessons: bool = True
    # Whether it has the decoder from the start. If not, it is fetched when imported.
    has_decoder: bool = True
    # Whether Python starts from the core of its library, and the rest follows.
    from_core: bool = True


# Each becomes runtime/NAME.zip, for `new Python(NAME, module)` in python.js.
BUNDLES = {
    "course": Bundle(
        ["minefield.displays.web.page", "minefield.displays.web.shared"],
        has_decoder=False,
    ),
    "marking": Bundle(
        ["minefield.marking.page.marker", "minefield.marking.page.checking"],
        from_core=False,
    ),
    "arcade": Bundle(["minefield.displays.arcade.page"], has_lessons=False),
}
# What decoding.py imports. It is also runtime/NAME.zip, as filters block wheels.
DECODER = "charset_normalizer"
NOTEBOOK = Bundle(["minefield.displays.notebook", "minefield.displays.kernel_start"])
# An example or a learner may import these, though no lesson's own Python does.
FOR_LEARNERS = ["minefield.screen.headless", "minefield.engine"]
IMPORT = re.compile(rb"(?m)^ *(?:import|from) ([\w.]+)(?: import |,| as |\r?$)")


def page_bundles(wheels: Path) -> dict[str, bytes]:
    """Return each zip by its name. The decoder is taken from the folder of wheels."""
    boot = {"minefield_boot.py": BOOT.read_bytes()}
    with zipfile.ZipFile(next(wheels.glob(f"{DECODER}-*.whl"))) as wheel:
        names = [name for name in wheel.namelist() if name.startswith(f"{DECODER}/")]
        decoder = {name: wheel.read(name) for name in names}
    sources = {DECODER: decoder}
    for name, bundle in BUNDLES.items():
        sources[name] = (
            files_of(bundle) | boot | (decoder if bundle.has_decoder else {})
        )
    return {
        name: solid(without_columns(_compiled(files)))
        for name, files in sources.items()
    }


def notebook_wheel() -> tuple[str, bytes]:
    name = f"minefield-{version('minefield')}"
    metadata = (
        f"Metadata-Version: 2.1\nName: minefield\nVersion: {version('minefield')}\n"
    )
    description = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files = without_columns(_compiled(files_of(NOTEBOOK) | _widget_files())) | {
        f"{name}.dist-info/METADATA": metadata.encode(),
        f"{name}.dist-info/WHEEL": description.encode(),
        f"{name}.dist-info/RECORD": b"",
    }
    return f"{name}-py3-none-any.whl", zipped(files)


def files_of(bundle: Bundle) -> dict[str, bytes]:
    return packed(_sources(tuple(bundle.modules), bundle.has_lessons))


def library_imports() -> list[str]:
    """Return what the bundles that start from the core import of Python's library."""
    found = set(IMPORT.findall(BOOT.read_bytes()))
    for bundle in filter(lambda bundle: bundle.from_core, BUNDLES.values()):
        for name, data in _sources(tuple(bundle.modules), bundle.has_lessons).items():
            found.update(IMPORT.findall(data) if name.endswith(".py") else [])
    names = sorted(map(bytes.decode, found))
    return [n for n in names if n.partition(".")[0] in sys.stdlib_module_names]


@cache
def _sources(modules: tuple[str, ...], has_lessons: bool) -> dict[str, bytes]:
    return files_needed(modules) | (_lesson_files() if has_lessons else {})


@cache
def _lesson_files() -> dict[str, bytes]:
    """The lessons are found by looking in their folder, so nothing imports them."""
    top = Path(lessons.__file__).parent
    # The sample answers are only for the course's own tests.
    programs = [path for path in top.glob("*/[!.]*.py") if path.stem != "answers"]
    sealed = [unit.folder for unit in all_units() if is_secret(unit)]
    programs = [path for path in programs if path.parent not in sealed]
    own = named([top / "__init__.py", *programs], top)
    own |= {f"lessons/{u.name}/{TASKS}": packed_tasks(u) for u in all_units()}
    own[f"lessons/{READY}"] = packed_listings(map(listing_of, game_units()))
    return own | files_needed(FOR_LEARNERS, programs)


def _widget_files() -> dict[str, bytes]:
    """A widget has no address, so its Python reads the page's scripts and style."""
    scripts = [PACKAGE / "displays/notebook/widget.js"]
    for script in scripts:
        imported = re.findall(
            r'from "(\.[^"]+)"(?=;)', script.read_text(encoding="utf-8")
        )
        scripts += {Path(normpath(script.parent / n)) for n in imported} - {*scripts}
    return named([*scripts, PACKAGE / "displays/web/css/screen.css"])


def _compiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The source goes too: listings, known mistakes and the download are made of it."""
    files = dict(sources)
    for name, source in sources.items():
        if CAN_COMPILE and name.endswith(".py"):
            folder, slash, stem = name.removesuffix(".py").rpartition("/")
            compiled = f"{folder}{slash}__pycache__/{stem}.cpython-314.pyc"
            files[compiled] = bytecode(name, source)
    return files
