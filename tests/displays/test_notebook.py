"""A lesson's notebook, in IPython with no browser."""

import asyncio
import html
import random
import re
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from minefield.course.checks.checker import check
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import all_tasks, tasks_of
from minefield.course.units import find_unit
from minefield.displays import notebook
from minefield.displays.notebook.asking import Repeating
from minefield.displays.notebook.cells import Cell, read_cell
from minefield.displays.notebook.lesson import BUILDING
from minefield.marking.notebooks import answers_in_cells, code_cells
from minefield.running.source import Source

BANNER = "def banner():\n    return 'MY OWN GAME'\n"
STARTER = tasks_of(find_unit("1"))["banner"].starter


class Notebook:
    def __init__(self, shell):
        self.shell, self.refill = shell, None

    def start(self, unit):
        asyncio.run(notebook.start(unit))
        self.store = notebook._started[0].store
        return self

    def run(self, cell):
        """Return the words that a cell shows. `refill` is any new text for the cell."""
        with capture_output() as shown:
            self.shell.run_cell(cell).raise_error()
        parts = [o.data.get("text/html") or o.data["text/plain"] for o in shown.outputs]
        markup = "".join(parts)
        new = re.search(r'data-new="([^"]*)"', markup)
        self.refill = new and html.unescape(new[1])
        return shown.stdout + html.unescape(
            re.sub(r"</?[a-z]+( [^>]*=[^>]*)?>", "", markup)
        )

    def draft(self, name, kind="task"):
        return self.store.find(kind, name).get("draft")


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # IPython takes __main__ for its own.
        patch.setitem(sys.modules, "__main__", sys.modules["__main__"])
        patch.setenv("IPYTHONDIR", str(tmp_path_factory.mktemp("ipython")))
        yield InteractiveShell.instance()
        InteractiveShell.clear_instance()


@pytest.fixture
def book(shell, monkeypatch):
    monkeypatch.delenv(BUILDING, raising=False)
    yield Notebook(shell).start("1")
    notebook._started.pop().close()
    shell.reset()


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("%%check a\nx\n", Cell("check", "a", "x\n")),
        ("# mine\n\n %% check a # go\nx\n", Cell("check", "a", "# mine\n\nx\n")),
        (
            "import math\n%%listing folded\nx",
            Cell("listing", "folded", "import math\nx"),
        ),
        ("def a():\n    pass\n", Cell("check", "a", "def a():\n    pass\n")),
        ("%%example\ndef a(): ...", Cell("example", "", "def a(): ...")),
        ("x = (7\n% 2)", Cell("example", "", "x = (7\n% 2)")),
        *((text, None) for text in ("%%time\nx", "x = 1\n%who", "len?", "play()", " ")),
    ],
)
def test_what_a_cell_is_for(text, cell):
    assert read_cell(text, ["a"]) == cell


def test_a_learners_function_is_the_one_that_the_next_cell_calls(book):
    assert "Passed" in book.run(f"%%check banner\n{BANNER}")
    assert book.run("print(banner())") == "MY OWN GAME"
    assert "Not yet" in book.run("%%check banner\ndef banner():\n    return 7\n")
    assert book.run("banner()") == "7"


def test_a_name_stays_defined_and_the_courses_functions_see_it(book):
    book.start("2").run("SIZE = 3")
    assert book.run("SIZE") == "3"
    assert book.run("len(Game().grid)") == "3"
    assert book.start("2").run("SIZE") == "3"
    assert "Passed" in book.run(
        f"%%check make_grid\n{tasks_of(find_unit('2'))['make_grid'].solution}"
    )
    book.run("del SIZE")
    assert book.run("SIZE") == "8"


def test_a_starter_that_was_only_run_replaces_nothing(book):
    before = book.run("banner()")
    assert "Not yet" in book.run(f"%%check banner\n{STARTER}")
    assert book.run("banner()") == before
    assert book.store.records() == []


def test_a_wired_method_goes_into_the_notebooks_game(book):
    task = tasks_of(find_unit("6"))["space_digs"]
    assert "Passed" in book.start("6").run(f"%%check space_digs\n{task.solution}")
    assert book.run("Game.on_play_key is on_play_key") == "True"


def test_an_edited_listings_names_stay_defined(book):
    book.run(f"%%listing\nSECRET = 42\n{listing_of(find_unit('1')).text}")
    assert book.run("SECRET") == "42"


def test_any_last_value_is_shown(book):
    assert book.run("range(3)") == "range(0, 3)"
    assert book.run("None") == ""


def test_while_the_site_is_built_each_example_has_the_courses_names(book, monkeypatch):
    monkeypatch.setenv(BUILDING, "yes")
    book.start("2").run("SIZE = 3")
    assert book.run("SIZE") == "8"


@pytest.mark.parametrize(
    ("cells", "body"),
    [
        (["import string"], "string.capwords('my game')"),
        (["from string import *"], "capwords('my game')"),
        (["def name():\n    return 1", "def name():\n    return 'My Game'"], "name()"),
        (["def name():\n    return NAME", "NAME = 'My Game'"], "name()"),
        (["name = lambda: NAME", "NAME = 'My Game'"], "name()"),
        (["a = 'My'; print(a)", "b = a + ' Game'", "a = 0"], "b"),
        (["a = 'My'", "a = a + ' '", "a += 'Game'"], "a"),
        (["words = ['My']", "words.append('Game')"], "' '.join(words)"),
        (["NAME = 'My Game'\nprint(oops)\nLATER = 1"], "NAME"),
        (["import functools\n@functools.cache\ndef f():\n    return 'My Game'"], "f()"),
        (["class Name:\n    text = 'My Game'"], "Name.text"),
    ],
)
def test_an_answer_uses_other_cells_and_is_saved_with_what_it_needs(book, cells, body):
    for cell in ["unused = 1", *cells]:
        book.run(cell)
    answer = f"%%check banner\ndef banner():\n    return {body}\n"
    assert "Passed" in book.run(answer)
    assert "Passed" in book.run(answer)
    assert book.refill is None
    saved = book.store.find("task", "banner")["passed"]
    assert check(tasks_of(find_unit("1"))["banner"], saved).passed
    exec(saved, alone := {})
    assert alone["banner"]() == "My Game"
    assert "unused" not in saved
    assert "print" not in saved


def test_an_answers_own_variables_and_the_games_names_are_not_borrowed(book):
    book.run("text = 1\ndef centre(text):\n    return 0")
    answer = "def banner():\n    text = 'AB'\n    return text * centre('A' * 30)\n"
    book.run(f"%%check banner\n{answer}")
    assert book.draft("banner") == answer


@pytest.mark.parametrize("magic", ["%%check banner\n", "%%example\n"])
def test_an_error_is_placed_in_the_cell_that_has_it(book, magic):
    book.run("import math\n\ndef name():\n    return [][0]")
    there = book.run(f"{magic}def banner():\n    return name()\nbanner()")
    assert "Line 4 of your other cell: return [][0]" in there
    here = book.run(f"{magic}\ndef banner():\n    return math.nope\nbanner()")
    assert "Line 3: return math.nope" in here
    assert "Line 2: x = (" in book.run(f"{magic}\nx = (")


def test_a_comment_above_the_check_is_checked_and_marked_alike(book):
    cell = f"# my answer\n%%check banner\n{BANNER}"
    assert "Passed" in book.run(cell)
    [answer] = answers_in_cells([*code_cells([{"cell_type": "code", "source": cell}])])
    assert answer.code == book.draft("banner")


@pytest.mark.parametrize("call", ["exit()", "quit()", "exit(1)"])
def test_exit_ends_only_its_cell(book, call):
    assert "ends the whole program" in book.run(f"kept = 1\n{call}\nkept = 2")
    assert book.run("kept") == "1"


def test_an_empty_check_is_told_what_is_missing(book):
    assert "no function named banner" in book.run("%%check banner")


@pytest.mark.parametrize("kind", ["task", "listing"])
def test_a_cell_that_was_not_edited_never_replaces_what_the_page_saved(book, kind):
    """The page and one cell take turns. Whichever was edited last must be what runs."""
    name = (
        "banner" if kind == "task" else notebook.lesson.listing_names(find_unit("1"))[0]
    )
    magic = "%%check banner\n" if kind == "task" else "%%listing\n"
    given = STARTER if kind == "task" else listing_of(find_unit("1")).text
    book.run("HELP = 1")
    chance, cell, latest = random.Random(1), magic + given, None
    for turn in range(150):
        own = f"print('version', {turn}, 'ran')\n"
        match chance.choice(
            ["page", "edit", "borrow", "run", "run", "new", "pass", "reset"]
        ):
            case "page":
                book.store.update(kind, name, draft=own)
                latest = turn
                continue
            case "reset":
                book.store.update(kind, name, draft=given * (kind == "task"))
                latest = None
                continue
            case "pass":
                book.store.update("task", "banner", passed=f"{BANNER[:-2]}{turn}'\n")
                continue
            case "new":
                cell = magic + given
            case "edit":
                cell, latest = magic + own, turn
            case "borrow":
                cell, latest = f"{magic}{own}HELP\n", turn
        shown = book.run(cell)
        cell = book.refill or cell
        expected = [] if latest is None else [str(latest)]
        assert re.findall(r"version (\d+) ran", shown) == expected
        assert re.findall(r"'version', (\d+)", book.draft(name, kind) or "") == expected


def test_a_learner_is_told_when_the_cell_and_the_page_both_changed(book):
    assert "somewhere else" not in book.run(f"%%check banner\n{BANNER}")
    assert "somewhere else" not in book.run(f"%%check banner\n{BANNER}# again")
    book.store.update("task", "banner", draft="from_the_page = 1")
    assert "somewhere else" in book.run(f"%%check banner\n{BANNER}# and again")


def test_a_cell_waits_for_the_kernels_input_and_runs_only_once(book, monkeypatch):
    answers = iter(["Ada", "Bo"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    book.run("names = []")
    shown = book.run("for n in 1, 2:\n    names.append(input('Who? '))\nprint(names)")
    assert shown.endswith("Who? Ada\nWho? Bo\n['Ada', 'Bo']")


def test_a_kernel_that_cannot_wait_repeats_a_cell_with_nothing_doubled(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    names = {"seen": []}
    code = "for n in 1, 2:\n  seen.append(n)\n  print(input(), file=open('a', 'a'))"
    repeating = Repeating(Source(code), names, {}, is_whole=False)
    runs = [repeating.run(), repeating.run("x"), repeating.run("y")]
    assert [run.is_waiting for run in runs] == [True, True, False]
    assert (names["seen"], (tmp_path / "a").read_text("utf-8")) == ([1, 2], "x\ny\n")


def test_a_program_cell_is_checked_alone_and_then_runs_for_its_author(
    book, monkeypatch
):
    monkeypatch.setattr("builtins.input", lambda prompt: "Ada")
    task = next(t for t in all_tasks() if t.traits.is_whole and not t.starter.strip())
    book.start(task.unit.name).run("greeting = 'Hi'")
    code = "name = input('Who? ')\nprint(greeting, name)"
    shown = book.run(f"%%check {task.name}\n{code}")
    assert book.draft(task.name).strip() == code
    assert re.search("Not yet.*Who\\? Ada.*NameError", shown, re.DOTALL)


def test_a_stage_s_cell_brings_in_the_learner_s_program_so_far(book):
    book.start("b1_secret_messages").run("%%check secret_alphabet\nprint('mine')")
    book.run("%%check secret_machine\n")
    assert book.refill == "%%check secret_machine\nprint('mine')"


def test_a_sealed_test_saves_every_kind_of_answer_and_judges_none(book):
    book.start("t1_cinema")
    for task in tasks_of(find_unit("t1_cinema")).values():
        answer = "print(6 * 7)" if task.traits.is_code else "It's <b> (my) answer"
        shown = book.run(f"%%check {task.name}\n{answer}")
        assert shown == "Your answer is saved." + "42" * task.traits.is_code
        assert book.draft(task.name).strip() == answer
