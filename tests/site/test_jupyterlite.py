"""The build refuses a JupyterLite that has changed under one of our changes to it."""

import json
import re
import shutil

import pytest

from minefield.errors import MinefieldError
from minefield.site.jupyterlite import menus, patches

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


def test_a_translation_has_its_own_pages_and_borrows_the_rest(built_site):
    site = built_site / "pt-BR"
    version = patches.version_of(built_site)
    assert not {"build", "extensions"} & {path.name for path in site.glob("lite/*")}
    for page in site.glob("lite/*/index.html"):
        text = page.read_text("utf-8")
        assert version not in text
        for link in re.findall(r'(?:src|href)="(\.[^"?]+)', text):
            assert (page.parent / link).is_file(), f"{page} lacks {link}"
    listed = json.loads((site / "lite/api/contents/all.json").read_bytes())["content"]
    english = {path.name for path in built_site.glob("lite/files/*")}
    assert {file["path"] for file in listed} == english


def test_a_language_has_its_pinned_pack_or_an_installed_one_or_none(
    tmp_path, monkeypatch
):
    assert menus.pack_of("pt_BR")["jupyterlab"]["Help"] == ["Ajuda"]
    assert menus.pack_of("fr") == {}
    words = "pack/locale/fr_FR/LC_MESSAGES/jupyterlab.json"
    about = "jupyterlab_language_pack_fr_fr-4.5.dist-info"
    for name, text in {words: '{"Help": ["Aide"]}', f"{about}/RECORD": words}.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert menus.pack_of("fr") == {"jupyterlab": {"Help": ["Aide"]}}
