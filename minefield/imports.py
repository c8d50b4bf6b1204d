"""Find the files that a program needs from this package, by following its imports.

Data has one rule: a module brings every other file in its folder, and in the folders
below that which are not packages. The exceptions are in ``NOT_DATA``.
"""

from collections.abc import Iterable, Iterator
from modulefinder import ModuleFinder
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent
# Python itself, what editors leave, and what only a page or a translator reads.
NOT_DATA = ["*.py", "__pycache__", "py.typed", ".*", "*~", "js", "css", "*.po"]
# The course's catalogues, of which a page is sent only its own share.
LOCALE = PACKAGE / "locale"
# These read lessons and catalogues, which the browser is sent ready read.
NEVER = ["minefield.course.authoring", "minefield.catalogues"]


class _OurModules(ModuleFinder):
    """Follows imports, those inside functions too, but never out of this package."""

    def find_module(self, name: str, path: Any, parent: Any = None) -> Any:
        if path is None and name != PACKAGE.name:
            raise ImportError(name)
        return super().find_module(name, path, parent)


def files_needed(
    modules: Iterable[str], programs: Iterable[Path] = ()
) -> dict[str, bytes]:
    """Return these modules and all that they and the programs import, with the data.

    Each file is under its name in a zip, such as ``minefield/errors.py``.
    """
    finder = _OurModules([str(PACKAGE.parent)], excludes=NEVER)
    for module in modules:
        finder.import_hook(module)
    for program in programs:
        finder.run_script(str(program))
    finder.modules.pop("__main__", None)
    paths = {Path(vars(module)["__file__"]) for module in finder.modules.values()}
    for folder in {path.parent for path in paths}:
        paths.update(_data_in(folder))
    return named(paths)


def named(paths: Iterable[Path], top: Path = PACKAGE) -> dict[str, bytes]:
    """Read files of the package in the folder `top`, under their names in a zip."""
    files = {p.relative_to(top.parent).as_posix(): p.read_bytes() for p in paths}
    return dict(sorted(files.items()))


def _data_in(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        is_package = (path / "__init__.py").is_file()
        if any(map(path.match, NOT_DATA)) or is_package or path == LOCALE:
            continue
        yield from _data_in(path) if path.is_dir() else [path]
