"""The examples in docs/arcade.md work as it says."""

import re
import shutil
from pathlib import Path

from minefield.arcade.cabinets import CABINETS, CLASSIC
from minefield.displays.arcade import sets
from minefield.engine import rule_sets
from tests.arcade.player import Player

MANUAL = (Path(__file__).parents[2] / "docs/arcade.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def test_the_engine_example():
    names = {}
    exec(examples("python")[0], names)
    assert names["twin"].rows() == names["game"].rows()
    assert names["twin"].rows()[8][15] == "0"


def test_a_sixth_rule_set_needs_only_its_two_definitions(monkeypatch):
    names = vars(rule_sets).copy()
    exec(examples("python")[1], names)
    keys = {name: keys for name, keys in CLASSIC.keys.items() if name != "chord"}
    cabinet = CLASSIC._replace(rules=names["SPRINT"], keys=keys, setup=())
    monkeypatch.setitem(rule_sets.RULE_SETS, "sprint", names["SPRINT"])
    monkeypatch.setitem(CABINETS, "sprint", cabinet)
    player = Player().keys("6 1 space").wait(10).again().keys("enter")
    assert player.counters == {"Mines left": "12", "Time": "0:20"}
    assert "Out of time" in player.wait(20).text


def test_the_tile_set_and_the_sound_set(tmp_path):
    for kind, text in zip(["tiles", "sounds"], examples("json"), strict=True):
        shutil.copytree(sets.FOLDER / kind, tmp_path / kind)
        (tmp_path / kind / "new.json").write_text(text)
    assert sets.tile_sets(tmp_path / "tiles")["new"]["tiles"]["F"]["ink"] == "#ffd43b"
    assert len(sets.sound_sets(tmp_path / "sounds")["new"]["sounds"]["win"]) == 5
