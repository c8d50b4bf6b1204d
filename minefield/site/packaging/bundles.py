"""Pack our own Python for the browser, which gets only the code that it runs."""

import importlib.util
import io
import marshal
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
from minefield.course.tasks import is_secret, packed_tasks
from minefield.course.units import TASKS, all_units
from minefield.imports import PACKAGE, files_needed, named
from minefield.site.translating.packing import packed

# Bytecode is only any use to the Python that made it.
CAN_COMPILE = sys.version_info[:2] == (3, 14)
_UNCHECKED_HASH = (1).to_bytes(4, "little")


class Bundle(NamedTuple):
    """The modules that a page calls. All that they import comes with them."""

    modules: list[str]
    has_lessons: bool = True
    # Whether it has the decoder from the start. If not, it is fetched when imported.
    has_decoder: bool = True


# Each becomes runtime/NAME.zip, for `new Python(NAME, module)` in python.js.
BUNDLES = {
    "course": Bundle(
        ["minefield.displays.web.page", "minefield.displays.web.shared"],
        has_decoder=False,
    ),
    "marking": Bundle(
        ["minefield.marking.page.marker", "minefield.marking.page.checking"]
    ),
    "arcade": Bundle(["minefield.displays.arcade.page"], has_lessons=False),
}
# What decoding.py imports. It is also runtime/NAME.zip, as filters block wheels.
DECODER = "charset_normalizer"
NOTEBOOK = Bundle(["minefield.displays.notebook", "minefield.displays.kernel_start"])
# An example or a learner may import these, though no lesson's own Python does.
FOR_LEARNERS = ["minefield.screen.headless", "minefield.engine"]


def page_bundles(wheels: Path) -> dict[str, bytes]:
    """Return each zip by its name. The decoder is taken from the folder of wheels."""
    boot = {"minefield_boot.py": (PACKAGE / "displays/web/boot.py").read_bytes()}
    with zipfile.ZipFile(next(wheels.glob(f"{DECODER}-*.whl"))) as wheel:
        names = [name for name in wheel.namelist() if name.startswith(f"{DECODER}/")]
        decoder = _compiled({name: wheel.read(name) for name in names})
    zips = {DECODER: zipped(decoder)}
    for name, bundle in BUNDLES.items():
        files = _compiled(files_of(bundle)) | boot
        zips[name] = zipped(files | decoder if bundle.has_decoder else files)
    return zips


def notebook_wheel() -> tuple[str, bytes]:
    name = f"minefield-{version('minefield')}"
    metadata = (
        f"Metadata-Version: 2.1\nName: minefield\nVersion: {version('minefield')}\n"
    )
    description = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files = _compiled(files_of(NOTEBOOK) | _widget_files()) | {
        f"{name}.dist-info/METADATA": metadata.encode(),
        f"{name}.dist-info/WHEEL": description.encode(),
        f"{name}.dist-info/RECORD": b"",
    }
    return f"{name}-py3-none-any.whl", zipped(files)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, so browsers can keep their copy."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def files_of(bundle: Bundle) -> dict[str, bytes]:
    files = files_needed(bundle.modules)
    return packed(files | _lesson_files() if bundle.has_lessons else files)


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
            folder, _, stem = name.removesuffix(".py").rpartition("/")
            compiled = f"{folder}/__pycache__/{stem}.cpython-314.pyc"
            files[compiled] = _bytecode(name, source)
    return files


@cache
def _bytecode(name: str, source: bytes) -> bytes:
    return (
        importlib.util.MAGIC_NUMBER
        + _UNCHECKED_HASH
        + importlib.util.source_hash(source)
        + marshal.dumps(compile(source, name, "exec", dont_inherit=True))
    )
