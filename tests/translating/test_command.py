"""`minefield translate`, as a translator uses it."""

import re

import pytest

from minefield import catalogues
from minefield.cli import main
from minefield.site.translating import extraction, updating
from tests.checkout import ROOT
from tests.translating.conftest import forget

ENGLISH = {
    "pages/index": ["Build this game.", "Press **Run**."],
    "pages/play": ["Dig."],
}


@pytest.fixture
def english(monkeypatch):
    """A small course, whose passages a test can change."""
    passages = {name: list(texts) for name, texts in ENGLISH.items()}

    def templates(root):
        found = {name: extraction.Catalog() for name in passages}
        for name, texts in passages.items():
            for text in texts:
                found[name].add(text)
        return found

    monkeypatch.setattr(updating, "templates", templates)
    return passages


def translate(capsys, *words):
    forget()
    status = main(["translate", *words])
    return status, *capsys.readouterr()


def put(path, english, text):
    old = f'msgid "{english}"\nmsgstr ""'
    path.write_text(path.read_text("utf-8").replace(old, f'{old[:-1]}{text}"'), "utf-8")


def test_a_language_is_started_and_then_follows_the_english(locale, english, capsys):
    assert "fr_CA is 0% complete: 0 of 3" in translate(capsys, "fr-ca")[1]
    index = locale / "fr_CA/pages/index.po"
    put(index, "Build this game.", "Crée ce jeu.")
    put(index, "Press **Run**.", "Appuie sur **Lancer**.")
    assert translate(capsys, "fr_CA")[0] == 0

    english["pages/index"] = ["Build this fine game."]
    english["pages/play"].append("Press **Run**.")
    saved = index.read_bytes()
    _, said, _ = translate(capsys, "fr_CA", "--check")
    assert index.read_bytes() == saved
    assert translate(capsys, "fr_CA")[1] == said
    assert re.search(r"pages/index +0 of 1, and 1 to review", said)
    assert '#, fuzzy\n#| msgid "Build this game."' in index.read_text("utf-8")
    assert "Crée ce jeu." in index.read_text("utf-8")
    assert "Lancer" in (locale / "fr_CA/pages/play.po").read_text("utf-8")


def test_a_file_saved_on_windows_reads_the_same(locale, english, capsys):
    translate(capsys, "fr")
    put(path := locale / "fr/pages/play.po", "Dig.", "Creuse, héros.")
    path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert "1 of 3" in translate(capsys, "fr")[1]
    assert catalogues.read(path, "fr")["Dig."].string == "Creuse, héros."


@pytest.mark.parametrize(
    ("last_line", "status", "cause"),
    [
        (b'msgstr "Creuse `ici."', 1, "a ` is not closed"),
        (b'msgstr "H\xe9ros."', 2, "not UTF-8"),
        (b'msgstr "Creuse.', 2, "missing quote"),
        (b'msgstr "Il dit "oui"."', 2, "missing quote"),
        (b"<<<<<<< HEAD", 2, "not as gettext writes it"),
    ],
)
def test_a_fault_is_named_by_file_and_line(
    locale, english, capsys, last_line, status, cause
):
    translate(capsys, "fr")
    lines = (path := locale / "fr/pages/play.po").read_bytes().splitlines()
    path.write_bytes(saved := b"\n".join([*lines[:-1], last_line, b""]))
    found, _, said = translate(capsys, "fr")
    assert (found, path.read_bytes()) == (status, saved)
    assert f"{path}:{len(lines) - (status == 1)}: " in said and cause in said


@pytest.mark.parametrize("name", ["klingonese", "../fr", "en-GB", ""])
def test_only_another_language_is_started(locale, capsys, name):
    status, _, said = translate(capsys, name)
    assert (status, said.count("\n"), locale.exists()) == (2, 1, False)


def test_portuguese_is_complete_and_sound():
    """After changing the English, run `minefield translate pt_BR` and fill the gaps."""
    progress = updating.update(ROOT, "pt_BR", write=False)
    assert [part for part in progress if part.done < part.total] == []
    assert list(map(str, updating.flaws("pt_BR"))) == []
