"""Cut a notebook from each lesson's finished page.

So whatever MyST and Sphinx can put on the page is in the notebook too.
"""

import shutil
from pathlib import Path
from typing import NamedTuple

import nbformat
from sphinx.application import Sphinx

from minefield.course.units import Unit
from minefield.site.lessons import docname_of
from minefield.site.notebooks.cells import notebook_of
from minefield.site.settings import published


class Notebooks(NamedTuple):
    # The notebooks and the films and sounds in them, by their paths in JupyterLite.
    files: dict[str, Path]
    have_maths: bool

    @property
    def shape(self) -> str:
        """All that JupyterLite's own build needs to know of them."""
        return repr((sorted(self.files), self.have_maths))

    def copy_to(self, folder: Path) -> None:
        for name, path in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, folder / name)


def write_notebooks(app: Sphinx) -> Notebooks:
    files, have_maths = {}, False
    for unit in published(app.config):
        path = files[f"{unit.name}.ipynb"] = _written(app, unit)
        about = nbformat.reader.reads(path.read_bytes()).metadata.minefield  # type: ignore[no-untyped-call]
        files |= {name: Path(app.outdir, name) for name in about.files}
        have_maths |= about.maths
    return Notebooks(files, have_maths)


def _written(app: Sphinx, unit: Unit) -> Path:
    page = Path(app.outdir, f"{docname_of(unit)}.html")
    path = Path(app.doctreedir, "notebooks", f"{unit.name}.ipynb")
    if not path.is_file() or path.stat().st_mtime_ns <= page.stat().st_mtime_ns:
        solutions, languages = (
            app.config.minefield_solutions,
            app.config.minefield_languages,
        )
        notebook = notebook_of(unit, Path(app.outdir), solutions, languages)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(nbformat.writes(notebook, split_lines=False).encode())  # type: ignore[no-untyped-call]
    return path
