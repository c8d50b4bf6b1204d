import json
import os

import pytest

from minefield.displays.arcade.files import FileStore
from tests.arcade.player import on_board


def test_a_write_that_fails_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def fail(handle):
        raise OSError("disk full")

    store = FileStore(tmp_path)
    store.write("game", b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="disk full"):
        store.write("game", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_damaged_files_never_overwrite_each_other(tmp_path):
    player = on_board("classic", ".*.", FileStore(tmp_path))
    for text in "first", "second":
        (tmp_path / "game-classic.json").write_text(text)
        assert "game-classic.damaged-" in player.again().text
    kept = sorted(path.read_text() for path in tmp_path.glob("*.damaged-*"))
    assert kept == ["first", "second"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_only_laid_out_again_still_loads(tmp_path, encoding):
    player = on_board("spectrum", ".*.", FileStore(tmp_path)).keys("space")
    path = tmp_path / "game-spectrum.json"
    text = json.dumps(json.loads(path.read_text()), indent=2, sort_keys=True)
    path.write_text(text, encoding, newline="\r\n")
    assert player.again().field == "1##"


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    player = on_board("classic", ".*.", FileStore(tmp_path / "file" / "arcade"))
    assert "cannot be kept here" in player.text
