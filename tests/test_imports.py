"""import-linter holds the directions inside the package; this holds those out of it."""

import ast
import sys
from pathlib import Path

import pytest

import minefield

# A game runs without the first, and the browser is never sent the others.
OPTIONAL = {"terminal.py", "reader.py", "mark_scheme.py", "catalogues.py"}


@pytest.mark.parametrize(
    "package", ["screen", "engine", "arcade", "course", "explaining", "running"]
)
def test_the_inner_packages_need_only_the_standard_library(package):
    imported, top = set(), Path(minefield.__file__).parent
    for path in [*top.glob("*.py"), *(top / package).rglob("*.py")]:
        if path.name in OPTIONAL or path.parent.name == "translating":
            continue
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    outside = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    # The last is imported only to read a user's file, as test_bundles.py shows.
    assert outside <= {"minefield", "lessons", "charset_normalizer"}
