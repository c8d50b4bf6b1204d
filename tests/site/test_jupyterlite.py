"""The build refuses a JupyterLite that has changed under one of our changes to it."""

import shutil

import pytest

from minefield.errors import MinefieldError
from minefield.site.jupyterlite import patches

pytestmark = pytest.mark.slow

MARKS = [
    (ours, pattern, mark)
    for ours, places in patches.RELIED_ON.items()
    for pattern, marks in places.items()
    for mark in marks
]


@pytest.mark.parametrize(("ours", "pattern", "mark"), MARKS)
def test_a_broken_assumption_is_named(tmp_path, ours, pattern, mark):
    for _, place, other in MARKS:
        path = tmp_path / place.replace("*", "x")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write(other * (other != mark) + "\n")
    with pytest.raises(MinefieldError, match=f"which {ours} relies on"):
        patches.check_assumptions(tmp_path)


def test_an_edit_that_finds_no_place_is_refused(built_site, tmp_path):
    """Our own edit has taken away the line that it needs."""
    for folder in ("lite", patches.SCRIPTS):
        shutil.copytree(built_site / folder, tmp_path / folder)
    with pytest.raises(MinefieldError, match=r"config-utils\.js should have"):
        patches.patch(tmp_path, [])


def test_every_page_of_jupyterlite_waits_to_be_told_whose_it_is(built_site):
    pages = list(built_site.glob("lite/*/index.html"))
    version = patches.version_of(built_site)
    apps = [page for page in pages if "config-utils.js" in page.read_text("utf-8")]
    assert {"notebooks", "lab", "tree", "edit"} <= {page.parent.name for page in apps}
    for page in [*apps, built_site / "lite/config-utils.js"]:
        assert f"notebook-page.js?v={version}" in page.read_text("utf-8")
