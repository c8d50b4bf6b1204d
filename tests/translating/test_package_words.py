"""The package's own words reach a translator, and work in another language."""

import ast
import re
import subprocess
import sys
import zipfile

import pytest
from babel.messages.extract import extract_from_file

from minefield import catalogues, words
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.folding import REASON, folded_listing, unfolded
from minefield.course.units import find_unit
from minefield.displays.web.download import game_zip
from minefield.imports import PACKAGE
from minefield.site.publishing.build import ROOT
from minefield.site.translating.extraction import OURS

EXPLAIN = """
import sys
from minefield import words
from tests.translating.pseudo import disguised

class Greek:
    gettext = staticmethod(disguised)

words.language, words._catalogue = lambda: "el", lambda code: Greek
from minefield.course.examples import run_code
from minefield.running.source import Source
from tests.course.test_beginners_errors import ERRORS, typed

sys.modules.update(dict.fromkeys(["turtle", "tkinter", "pygame"]))
for _, _, code in ERRORS:
    print(run_code(Source(code), {"input": typed}).problem.words)
lines = {1: ("cascade", 7), 2: ("dig", 3)}
print(run_code(Source("if 0: x = 1\\nx", origins=lines), {}).problem.words)
"""


def test_every_message_is_extracted_and_has_a_value_for_each_place(capsys):
    for path in PACKAGE.rglob("*.py"):
        text = path.read_text("utf-8")
        if "from minefield.words import" not in text:
            continue
        messages = extract_from_file("python", path, OURS)
        found = {catalogues.forms(entry)[0] for _, entry, *_ in messages}
        for call in ast.walk(ast.parse(text)):
            match call:
                case ast.Call(ast.Name("tr" | "trn"), [ast.JoinedStr(), *_]):
                    pytest.fail(f"{path}:{call.lineno} translates an f-string")
                case ast.Call(ast.Name("tr" | "trn"), [ast.Constant(first), *_], given):
                    assert first in found, path
                    if names := {keyword.arg for keyword in given}:
                        places = set(re.findall(r"(?<!\{)\{(\w+)\}", first))
                        assert places | {"n"} == names | {"n"}, first
    assert capsys.readouterr().err == ""


def test_no_error_of_a_beginner_is_explained_in_english(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    command = [sys.executable, "-X", "utf8", "-c", EXPLAIN]
    said = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    *explanations, elsewhere = said.splitlines()
    assert len(explanations) > 100
    for line in explanations:
        assert not re.search("[A-Za-z]{2,} [a-z]{2,}", re.sub("`.*?`", "", line))
    assert re.search(r" 7 \S+ \S+ cascade ", elsewhere)


def test_a_listing_that_was_folded_in_another_language_runs():
    unit = find_unit("5")
    text = folded_listing(unit).text
    assert REASON in text
    translated = text.replace(REASON, "Oculto: até você passar")
    assert unfolded(unit, translated).text == listing_of(unit).text


def test_a_download_keeps_its_language(french, tmp_path, monkeypatch):
    english = "A pitch is a number from -60 to 69, not {value}."
    french(catalogues.PYTHON, (english, "Pas une note : {value}."))
    with monkeypatch.context() as patch:
        patch.setenv(words.VARIABLE, "fr")
        (tmp_path / "game.zip").write_bytes(game_zip("from minefield import screen"))
    catalogues.compiled.cache_clear()
    words._catalogue.cache_clear()
    zipfile.ZipFile(tmp_path / "game.zip").extractall(tmp_path)
    code = "from minefield import screen; screen.beep(1, 99)"
    command, folder = [sys.executable, "-ESc", code], tmp_path / "my_minefield"
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert "Pas une note : 99." in done.stderr
