import json
import re
import shutil

import pytest

from minefield.cli import main
from minefield.course.authoring.scaffold import new_unit
from minefield.course.listings.flatten import listing_of
from minefield.course.own_game.changes import VERSION_1
from minefield.course.own_game.parts import split, text_of
from minefield.course.own_game.program import their_game
from minefield.course.tasks import all_tasks
from minefield.course.units import find_unit, find_units, game_units, last_unit
from minefield.displays.html.changes import questions
from minefield.displays.web import page
from tests.checkout import ROOT
from tests.course.a_learner import Learner

BANNER = 'print_centred(0, banner(), "yellow")'
CREDIT = f'{BANNER}\n        print_centred(13, "BY ME", "cyan")'
# Unit 6 replaces this line of unit 2's.
DRAWN = re.search(
    r" {8}print_cell.*",
    listing_of(find_unit("5")).source_of("Game.draw_cell").replace("\n", "\n    "),
)[0]


@pytest.fixture
def me():
    return Learner()


@pytest.mark.parametrize("unit", game_units(), ids=lambda unit: unit.name)
def test_with_no_work_the_game_is_the_listing(me, unit):
    assert me.game(unit.name).text == me.game(unit.name).code == listing_of(unit).text


def test_whatever_is_added_or_changed_is_in_every_later_unit(me):
    me.edit(1, BANNER, CREDIT)
    me.edit(2, "import screen\n", "import screen\nimport math  # mine\n\n# My notes\n")
    me.edit(3, '"up": (-1, 0),', '"up": (-1, 0),\n    "w": (-1, 0),')
    me.edit(3, "class Game", "def twice(n):\n    return 2 * n\n\n\nclass Game")
    me.edit(
        7, "\n\nif __name__", "\n    def mine(self):\n        return 7\n\n\nif __name__"
    )
    for label in (7, 11, 16, "p1"):
        names = me.names(label)
        assert (names["twice"](2), names["STEPS"]["w"]) == (4, (-1, 0))
        assert (names["Game"].mine(None), names["math"].floor(1.5)) == (7, 1)
        assert "# My notes" in me.game(label).text
        assert me.game(label).set_aside == []
    player = me.player()
    player.press("1")
    assert "BY ME" in player.text
    assert "twice" not in me.game(2).text


def test_the_editor_keeps_their_own_text_until_something_under_it_changes(me):
    me.edit(5, "\n\ndef centre", "\n\n\n\n\nX = 1\ndef centre")
    assert me.game(5).code == me.game(5).text == me.game(5).work.draft
    me.edit(2, "SIZE = 8", "SIZE = 7")
    assert "SIZE = 7" in me.game(5).code and "X = 1" in me.game(5).code


def test_going_back_changes_a_later_unit_that_was_edited_since(me):
    me.edit(2, "SIZE = 8", "SIZE = 7")
    me.edit(9, BANNER, CREDIT)
    me.edit(2, "SIZE = 7", "SIZE = 6")
    assert me.names()["SIZE"] == 6
    me.write(2, "")
    assert me.names()["SIZE"] == 8 and "BY ME" in me.game().text


def test_a_change_that_is_switched_off_outlasts_another_edit_of_its_unit(me):
    me.edit(2, "SIZE = 8", "SIZE = 7")
    me.choose("SIZE", "off")
    me.edit(2, BANNER, CREDIT)
    assert me.names()["SIZE"] == 8
    me.choose("SIZE", "on")
    assert me.names()["SIZE"] == 7 and "BY ME" in me.game().text


def test_where_both_change_a_line_the_game_runs_and_they_are_asked(me):
    mine = f"{DRAWN}  # <b>mine</b>"
    me.edit(5, DRAWN, mine)
    assert me.game(5).set_aside == []
    assert me.game().set_aside == ["Game.draw_cell"]
    assert me.game().text == listing_of(last_unit()).text
    assert "&lt;b&gt;mine" in questions(me.game(6))
    me.choose("Game.draw_cell", "mine")
    assert mine in me.game().text and not questions(me.game())
    me.choose("Game.draw_cell", "off")
    assert mine not in me.game().text and not questions(me.game())


def test_a_name_that_a_later_unit_takes_is_set_aside(me):
    me.edit(2, "SIZE = 8", "SIZE = 8\nMINE = 'ours'")
    assert (me.names(3)["MINE"], me.names()["MINE"]) == ("ours", 9)
    assert me.game().set_aside == ["MINE"]


@pytest.mark.parametrize("broken", ["def oops(:", "return 1", "\0"])
def test_a_program_that_python_cannot_read_costs_only_its_own_unit(me, broken):
    me.edit(2, "SIZE = 8", "SIZE = 7")
    me.edit(4, "class Game", f"{broken}\nclass Game")
    assert broken in me.game(4).code
    assert me.names()["SIZE"] == 7 and len(me.game().set_aside) == 1


@pytest.mark.parametrize(
    "body",
    [
        '    if key != "space":\n        return\n    self.dig(self.cursor)',
        '  if key == "space":\n    self.dig(self.cursor)',
        '    if key == "space":\n        self.dig(self.cursor)\n    key = "f"',
    ],
)
def test_later_units_build_on_a_wiring_answer_as_they_would_by_super(me, body):
    me.passes("space_digs", f"def on_play_key(self, key):\n{body}")
    player = me.player()
    player.press("1", "right")
    assert player.session.app.cursor == (0, 0)  # Theirs has no arrows.
    player.press("f")
    assert player.session.app.flags == {(0, 0)}
    player.press("f", "space")
    assert (0, 0) in player.session.app.opened


def test_a_new_pass_outranks_an_older_edit_of_the_same_lines(me):
    me.passes("banner", "def banner():\n    return 'ONE'")
    me.edit(3, "'ONE'", "'TWO'")
    assert me.names()["banner"]() == "TWO"
    me.passes("banner", "def banner():\n    return 'THREE'")
    assert (me.names()["banner"](), me.game().set_aside) == ("THREE", ["banner"])


def test_an_edit_to_an_answers_helper_carries_forward(me):
    me.passes("banner", "def par():\n    return 'A'\ndef banner():\n    return par()")
    me.edit(2, "'A'", "'B'")
    assert me.names()["banner"]() == "B"


def test_without_solutions_an_edit_carries_and_no_answer_shows(me):
    me.edit(5, "SIZE = 8", "SIZE = 7", fold=True)
    later = me.game(6, fold=True)
    assert "SIZE = 7" in later.code and "pass it: neighbours" in later.code
    assert later.text == listing_of(find_unit("6")).text.replace("SIZE = 8", "SIZE = 7")


def test_changes_carry_through_a_unit_that_a_teacher_inserts_later(me, tmp_path):
    me.edit(5, BANNER, CREDIT)
    me.edit(12, "SIZE = 8", "SIZE = 7")
    lessons = shutil.copytree(ROOT / "lessons", tmp_path / "lessons")
    units = find_units(lessons)
    new_unit("extra", next(unit for unit in units if unit.label == "9"), units)
    game = their_game(
        next(u for u in find_units(lessons) if u.label == "12"), me.records
    )
    assert all(words in game.code for words in ("BY ME", "SIZE = 7", "extra_label(0)"))
    assert game.set_aside == []


def first_release(label):
    changed, parts = json.loads(VERSION_1.read_bytes()), {}
    for link in find_unit(label).chain:
        parts |= changed[link.name]
    order = list(split(listing_of(find_unit(label)).text))
    return "\n".join(parts[name] for name in order if name in parts)


def test_listings_that_were_edited_under_version_1_become_changes(me):
    me.write(2, first_release("2").replace("SIZE = 8", "SIZE = 7"))
    me.write(9, first_release("9").replace(BANNER, CREDIT))
    me.write(12, first_release("12").replace("SIZE = 8", "SIZE = 6"))
    me.write(16, first_release("16"))
    game = me.game()
    assert [change.part for change in game.program.used] == [
        "SIZE",
        "Game.draw",
        "SIZE",
    ]
    assert (me.names(9)["SIZE"], me.names()["SIZE"], game.set_aside) == (7, 6, [])
    assert "BY ME" in game.text


def test_a_change_that_breaks_a_later_unit_is_named_with_a_way_out(me):
    me.edit(2, "SIZE = 8", "SIZE = 7")
    me.edit(3, "self.cursor = (0, 0)", "self.cursor = (0, 0)\n        self.flag = 1")
    me.edit(4, BANNER, CREDIT)
    assert "problem" not in page.play("9", "a", me.records)["html"]
    remarks = page.send("a", {"key": "f"})["remarks"]
    assert re.search("your change to <code[^>]*>new_game</code>, from unit 3", remarks)
    me.store("switch", re.search(r'name="(\w+)"', remarks)[1], draft="off")
    page.play("9", "a", me.records)
    assert page.send("a", {"key": "f"})["remarks"] == ""


def test_a_learner_who_does_every_task_has_written_most_of_it(me, tmp_path, capsys):
    for task in all_tasks():
        if task.traits.is_carried:
            me.store("task", task.name, draft=task.solution, passed=task.solution)
    me.write(5, listing_of(find_unit("5")).text.replace(DRAWN, f"{DRAWN}  # é"))
    export = {"format": "minefield-work", "version": 1, "learner": ""}
    path = tmp_path / "work.json"
    path.write_text(json.dumps(export | {"records": me.records}))
    assert main(["listing", "16", "--work", str(path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["program"] == listing_of(last_unit()).text
    assert found["set_aside"] == ["Game.draw_cell"]
    assert found["lines"] / 2 <= found["theirs"] < found["lines"]
    assert main(["listing", "16", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["theirs"] == 0


@pytest.mark.parametrize(
    "text",
    [
        "a = 1; b = 2\n# one\n\n# two\nclass Game(x):  # c\n"
        "  def f(self):\n    pass\n    # end\n# out\n",
        "class Game(x): pass\n\n\nx = '''\n\n# no\n'''\nx = 2\n",
    ],
)
def test_a_text_is_split_with_nothing_lost(text):
    parts = split(text).values()
    assert "".join("\n" * p.blanks_above + text_of(p.rows) for p in parts) == text
