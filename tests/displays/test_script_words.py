"""Whatever a script shows to a learner can be translated."""

import re
from collections.abc import Iterator

from babel.messages import Catalog

from minefield.catalogues import forms
from minefield.site.packaging.assets import PACKAGE
from minefield.site.translating import extraction

FOLDERS = ["displays/web/js", "displays/arcade/js", "site/search"]
SCRIPTS = sorted(path for name in FOLDERS for path in (PACKAGE / name).rglob("*.js"))
STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`"""
# A comment or a message is passed over, and any other string is found.
TOKEN = re.compile(rf"//.*|/\*(?s:.*?)\*/|\btrn?\((?:[\s+,]*(?:{STRING}))+|({STRING})")
# It starts as a label or a sentence does, or has three plain words in a row.
WORDS = re.compile(r"^\W*[A-Z]([a-z]+(?!\w)| [a-z])|(^| )[a-z]+ [a-z]+ [a-z]+( |\.|$)")
# Names of keys, phrases and calls, and errors that only a console shows.
NOT_SHOWN = {
    *("Tab", "Enter", "Escape", "Control", "Arrow", "Mod-Enter", "Shift-Enter"),
    *("True", "Python", "Minefield-Fresh", "Initialize", "Commit", "Terminate"),
    *("Nothing is stored.", "There is no database.", "No worker is wanted"),
    *("Control character", "Selection deleted"),
    "The page has no 0",
    "The isolated Python sent something that is not an answer.",
    "The isolated worker failed.",
    *("out of memory", "0 did not arrive", "It is damaged."),
    "Python is starting without its snapshot.",
    "No snapshot of Python could be made.",
}


def leftovers(source: str) -> Iterator[str]:
    """Yield each text that reads as English, and is not given to tr or trn."""
    for text in TOKEN.findall(source):
        shown = re.sub(r"\$\{[^}]*\}", "0", text[1:-1])
        if WORDS.search(shown) and shown not in NOT_SHOWN:
            yield shown


def test_the_scan_finds_english_that_is_left() -> None:
    source = """
        button("Run", run, "button main");
        say(isOn ? "It is on." : `You have ${n} tasks left to do`);
        say(tr("Saved as " + "{name}.", { name: "No name" }), trn("Mine", "Mines", n));
    """
    found = ["Run", "It is on.", "You have 0 tasks left to do", "No name"]
    assert list(leftovers(source)) == found


def test_no_script_has_english_of_its_own() -> None:
    left = {path.name: list(leftovers(path.read_text("utf-8"))) for path in SCRIPTS}
    del left["polyfills.js"]
    assert {name: texts for name, texts in left.items() if texts} == {}


def test_the_catalogue_gets_every_message_whole() -> None:
    catalogue = Catalog()
    for path in (path for path in SCRIPTS if path.name != "words.js"):
        source = path.read_text("utf-8")
        calls = re.findall(r"\btrn?\(", source)
        assert len(extraction.CALL.findall(source)) == len(calls), path
        extraction._calls(catalogue, path.name, source)
    texts = [forms(message.id)[0] for message in catalogue]
    assert [text for text in texts if text.endswith(" ")] == []
    assert any(re.fullmatch("Put the lines in order.*arrow keys.", t) for t in texts)


def test_no_style_writes_a_word() -> None:
    sheets = [path.read_text("utf-8") for path in PACKAGE.glob("displays/*/css/*.css")]
    assert re.findall(r'content: "[^"]*[a-z]{2}.*', "\n".join(sheets)) == []
