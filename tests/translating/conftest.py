import pytest
from babel.messages import Catalog

from minefield import catalogues
from minefield.arcade import words as arcade
from minefield.course.authoring.translating import tables
from minefield.site.translating import updating


def forget():
    for function in (catalogues.catalogue, tables.own_table, tables.judged):
        function.cache_clear()


@pytest.fixture
def locale(tmp_path, monkeypatch):
    """An empty folder of catalogues, in place of the course's."""
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path / "locale")
    monkeypatch.setattr(arcade, "LOCALE", tmp_path / "arcade")
    forget()
    yield tmp_path / "locale"
    forget()


@pytest.fixture
def french(locale):
    """Writes a catalogue from rows of English, translation and perhaps a kind."""

    def write(name, *rows):
        catalogue = Catalog("fr")
        for english, text, *kind in rows:
            catalogue.add(english, text, context=next(iter(kind), None))
        updating.save(catalogue, catalogues.path_of("fr", name))
        forget()
        return catalogues.path_of("fr", name)

    return write
