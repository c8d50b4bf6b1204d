"""What goes into a SCORM package, from a small made-up site."""

import re
import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from minefield.errors import MinefieldError
from minefield.site.publishing.delivery import deliver
from minefield.site.publishing.scorm import write_package

FILES = {
    "index.html": '<head><meta charset="utf-8"></head><header></header>'
    '<span class="sidebar-brand-text">Zoë &amp; &lt;9B&gt;</span>',
    "_images/a b&c.png": "picture",
    "_static/minefield/worker.js": 'load("pyodide.mjs", "pyodide.asm.mjs")',
    "_static/furo.js.map": "",
    "runtime/pyodide/pyodide.mjs": 'import("pyodide.asm.mjs")',
    "runtime/pyodide/pyodide.asm.mjs": "",
    "runtime/pyodide/jedi.whl": "",
    "lite/index.html": "",
    "lessons/a/lesson.html": '<p><a class="notebook-link" href="x">Open</a><a>Next</a>',
    "offline-worker.js": "",
}
STANDARDS = {
    "1.2": ("1.2", "{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype"),
    "2004": ("2004 4th Edition", "{http://www.adlnet.org/xsd/adlcp_v1p3}scormType"),
}


@pytest.fixture
def site(tmp_path):
    for name, text in FILES.items():
        (tmp_path / "built" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "built" / name).write_text(text, "utf-8")
    (out := tmp_path / "out").mkdir()
    (out / "the teacher's marks.csv").touch()
    deliver(tmp_path / "built", out)
    return out


def packed(site, version, **options):
    write_package(site, path := site.parent / "package.zip", version, **options)
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name).decode() for name in package.namelist()}


@pytest.mark.parametrize("version", STANDARDS)
def test_the_manifest_lists_every_file_under_identifiers_that_last(site, version):
    files = packed(site, version)
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    edition, kind = STANDARDS[version]
    assert manifest.findtext(".//{*}schemaversion") == edition
    assert manifest.findtext(".//{*}item/{*}title") == "Zoë & <9B>"
    resource = manifest.find(".//{*}resource")
    assert (resource.get(kind), resource.get("href")) == ("sco", "launch.html")
    assert {unquote(file.get("href")) for file in resource} == set(files)
    # A platform deletes the work that it holds for an item whose identifier has gone.
    assert [
        part.get("identifier")
        for part in manifest.iter()
        if "identifier" in part.attrib
    ] == [
        "minefield",
        "minefield-contents",
        "minefield-course",
        "minefield-site",
    ]


def test_a_small_package_has_no_notebook_and_no_module_of_an_unknown_type(site):
    assert {"lite/index.html", "runtime/pyodide/jedi.whl"} < set(packed(site, "1.2"))
    files = packed(site, "1.2", notebooks=False)
    assert files["lessons/a/lesson.html"] == "<p><a>Next</a>"
    assert sorted(files) == [
        "_images/a b&c.png",
        "_static/minefield/worker.js",
        "imsmanifest.xml",
        "index.html",
        "launch.html",
        "lessons/a/lesson.html",
        "runtime/pyodide/pyodide.asm.js",
        "runtime/pyodide/pyodide.js",
    ]
    assert ".mjs" not in "".join(files.values())
    for page in ("index.html", "launch.html"):
        assert files[page].count('name="minefield-scorm" content="1.2"') == 1


def test_a_package_that_cannot_be_written_is_one_line(site):
    with pytest.raises(MinefieldError, match=r"cannot write .*nowhere"):
        write_package(site, site / "nowhere" / "package.zip", "1.2")


def test_a_package_has_one_language_and_the_python_that_all_share(site):
    links = '<p class="languages"><a href="x">Other</a></p>'
    portuguese = {
        "index.html": f'{links}<span class="sidebar-brand-text">Campo</span>',
        "_static/minefield/worker.js": 'load("pyodide.mjs")',
        "lite/index.html": "",
        "offline-files.json": "",
    }
    for name, text in portuguese.items():
        (site.parent / "pt" / name).parent.mkdir(parents=True, exist_ok=True)
        (site.parent / "pt" / name).write_text(text, "utf-8")
    english = packed(site, "1.2")
    deliver(site.parent / "built", site, {"pt-BR": site.parent / "pt"})
    assert packed(site, "1.2") == english
    files = packed(site, "1.2", code="pt_BR", notebooks=False)
    assert sorted(files) == [
        "imsmanifest.xml",
        "launch.html",
        "pt-BR/_static/minefield/worker.js",
        "pt-BR/index.html",
        "runtime/pyodide/pyodide.asm.js",
        "runtime/pyodide/pyodide.js",
    ]
    assert not re.search(r"\.mjs|Other", "".join(files.values()))
    for part in ('lang="pt-BR"', "<h1>Campo", 'src="pt-BR/_static/minefield/launch.js'):
        assert part in files["launch.html"]
