"""What joins the languages of one site: links, offline lists and the scripts' words."""

import json
import subprocess

import pytest

from minefield import catalogues
from minefield.site.language_links import links_from
from minefield.site.packaging import assets
from minefield.site.packaging.tools import node_tool
from minefield.site.publishing import offline
from minefield.site.publishing.build import ROOT

BOTH = ["en", "pt_BR"]


def test_a_page_links_to_itself_in_each_other_language_by_its_own_name():
    assert links_from("lessons/a/lesson.html", "en", BOTH) == (
        '<p class="languages" translate="no"><a '
        'href="../../pt-BR/lessons/a/lesson.html" lang="pt-BR" hreflang="pt-BR">'
        "Português (Brasil)</a></p>"
    )
    links = links_from("index.html", "pt_BR", [*BOTH, "ru"])
    assert '"../index.html" lang="en" hreflang="en">English<' in links
    assert '"../ru/index.html" lang="ru" hreflang="ru">Русский<' in links
    assert links_from("index.html", "en", ["en"]) == ""


def listed(site, sizes, *language):
    for name, size in sizes.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(b"x" * size)
    offline.write_list(site, BOTH, *language)
    files = json.loads((site / offline.LIST).read_bytes())["files"]
    offer = json.loads((site / offline.OFFER).read_bytes())
    return {file["path"]: file["notebooks"] for file in files}, offer


def test_a_translations_offline_copy_has_its_own_pages_and_the_shared_python(tmp_path):
    own = {"index.html": 1, "lite/files/a.ipynb": 2, f"{offline.OUR_WHEEL}1/a.whl": 4}
    shared = {"runtime/pyodide/pyodide.mjs": 100, "lite/build/app.js": 200}
    english, _ = listed(tmp_path, own | shared | {"pt-BR/old.html": 9})
    assert english.keys() == own.keys() | shared.keys()
    files, offer = listed(tmp_path / "other", own, "pt_BR", tmp_path)
    assert files == {
        "pt-BR/index.html": False,
        "pt-BR/lite/files/a.ipynb": True,
        "pt-BR/runtime/pyodide/minefield-1/a.whl": True,
        "runtime/pyodide/pyodide.mjs": False,
        "lite/build/app.js": True,
    }
    assert (offer["pages"], offer["notebooks"]) == (101, 206)
    assert offer["own"] == {"pages": 1, "notebooks": 6}


CATALOGUE = r"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(RULE);\n"

msgid "Run"
msgstr "Uruchom"

msgid "Saved as {name}."
msgstr "Zapisano jako {imie}."

#, fuzzy
msgid "Stop"
msgstr "Sklep"

msgid "{n} mine"
msgid_plural "{n} mines"
msgstr[0] "jedna mina"
msgstr[1] "{n} miny"
msgstr[2] "{n} min"
"""
POLISH = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
SAYING = """
import { tr, trn } from "WORDS";
var mines = [1, 2, 5].map((n) => trn("{n} mine", "{n} mines", n));
var saved = tr("Saved as {name}.", { name: "{n} $&" });
console.log(JSON.stringify([tr("Run"), saved, tr("Stop")].concat(mines)));
"""


@pytest.fixture
def said(tmp_path, monkeypatch):
    """Bundle a script as the build does, and return what it says in Node."""
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    monkeypatch.setattr(catalogues, "catalogue", catalogues.catalogue.__wrapped__)
    words = (assets.PACKAGE / "displays/web/js/shell/words.js").as_posix()
    (script := tmp_path / "in.js").write_text(SAYING.replace("WORDS", words), "utf-8")
    (tmp_path / "pl").mkdir()

    def say(code, rule=POLISH):
        text = CATALOGUE.replace("RULE", rule)
        (tmp_path / "pl/scripts.po").write_text(text, "utf-8")
        with assets.language_options(code) as options:
            modules, entry = assets.node_modules(ROOT), {"out": str(script)}
            assets._esbuild(modules, tmp_path, entry, "--target=es5", *options)
        command = [node_tool("node"), tmp_path / "out.js"]
        return json.loads(subprocess.check_output(command))

    return say


def test_a_script_speaks_english_wherever_its_translation_is_unfit(said):
    fallen_back = ["Saved as {n} $&.", "Stop"]
    assert said("pl") == ["Uruchom", *fallen_back, "jedna mina", "2 miny", "5 min"]
    assert said("en") == ["Run", *fallen_back, "1 mine", "2 mines", "5 mines"]


def test_a_plural_rule_that_is_not_arithmetic_is_never_run(said):
    assert said("pl", "process.exit(1)")[-3:] == ["jedna mina", "2 miny", "5 miny"]
