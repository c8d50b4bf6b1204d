"""Pack our own Python for the browser, which gets only the code that it runs."""

import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path

import lessons
import minefield

ROOTS = {
    "minefield": Path(minefield.__file__).parent,
    "lessons": Path(lessons.__file__).parent,
}
# Bytecode is only any use to the Python that made it.
CAN_COMPILE = sys.version_info[:2] == (3, 14)

_CORE = [
    "minefield/__init__.py",
    "minefield/decoding.py",
    "minefield/errors.py",
    "minefield/displays/__init__.py",
]
_COURSE = [
    *_CORE,
    "minefield/screen/*.py",
    "minefield/course/*.py",
    *(f"minefield/course/{part}/*.py" for part in ("checks", "listings")),
    "minefield/explaining/*.py",
    "minefield/running/*.py",
    "minefield/displays/html/*.py",
    # For the project that plays against the coach.
    "minefield/engine/**/*.py",
    "lessons/__init__.py",
    "lessons/*/__init__.py",
    "lessons/*/game.py",
    "lessons/*/test_game.py",
    "lessons/*/mistakes.py",
    "lessons/*/lesson.md",
]
# Each becomes runtime/NAME.zip, for `new Python(NAME, module)` in python.js.
BUNDLES = {
    "course": [
        *_COURSE,
        "minefield/displays/web/*.py",
        # For the learner's download.
        "minefield/displays/web/download.txt",
        "minefield/screen/desktop/*.py",
        "minefield/screen/desktop/terminal.tcss",
    ],
    "marking": [
        *_COURSE,
        "minefield/marking/*.py",
        "minefield/marking/page/*.py",
    ],
    "arcade": [
        *_CORE,
        "minefield/engine/**/*.py",
        "minefield/arcade/*.py",
        "minefield/arcade/locale/*/*/*.mo",
        *(f"minefield/displays/arcade/{n}.py" for n in ("__init__", "page", "sets")),
        "minefield/displays/arcade/tiles/*.*",
        "minefield/displays/arcade/sounds/*.*",
    ],
}
NOTEBOOK = [
    *_COURSE,
    "minefield/displays/notebook/*.*",
    "minefield/displays/web/css/screen.css",
    *(
        f"minefield/displays/web/js/{name}.js"
        for name in ("screen/screen", "screen/retouch", "screen/sound", "shell/dom")
    ),
]
_NOT_FOR_THE_BROWSER = (
    *(
        f"marking/{name}.py"
        for name in ("child", "command", "folders", "process", "text")
    ),
)
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def page_bundle(name: str) -> bytes:
    files = _files(BUNDLES[name])
    boot = (ROOTS["minefield"] / "displays/web/boot.py").read_bytes()
    return zipped(files | {"minefield_boot.py": boot})


def notebook_wheel() -> tuple[str, bytes]:
    name = f"minefield-{version('minefield')}"
    metadata = (
        f"Metadata-Version: 2.1\nName: minefield\nVersion: {version('minefield')}\n"
    )
    description = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files = _files(NOTEBOOK) | {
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


def _files(patterns: list[str]) -> dict[str, bytes]:
    """The source goes too: listings, known mistakes and the download are made of it."""
    files = {}
    for pattern in patterns:
        package, _, inside = pattern.partition("/")
        for path in sorted(ROOTS[package].glob(inside)):
            name = f"{package}/{path.relative_to(ROOTS[package]).as_posix()}"
            if not name.endswith(_NOT_FOR_THE_BROWSER):
                files[name] = path.read_bytes()
    for name, source in list(files.items()):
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
