"""Code that asks for input, as a page runs it: again, after each answer."""

import time

import pytest

from minefield.course.units import find_unit
from minefield.displays.web import page
from minefield.site import results


class Learner:
    def __init__(self, code, **files):
        records = [{"kind": "number", "name": "runs", "value": 5}]
        self.last = page.run_program("", "here", code, records, files)

    def types(self, *answers):
        for typed in answers:
            self.last = page.reply("here", typed)
        return self.last["talk"]["text"]

    @property
    def prompt(self):
        return self.last["talk"]["prompt"]


def test_each_answer_brings_only_what_is_new():
    ada = Learner("print('Hi')\na = input('Name? ')\nprint(a, input('Age? '))")
    assert ada.last["talk"] == {"text": "Hi\nName? ", "prompt": "Name? "}
    assert ada.types("Ada") == "Age? "
    assert (ada.types("12"), ada.prompt) == ("Ada 12\n", None)


@pytest.mark.parametrize("start", ["", "random.seed()"])
def test_a_secret_stays_the_same_for_one_run_only(start):
    code = f"import random\n{start}\nn = random.random()\nwhile True: input(n)"
    ada = Learner(code)
    secret = ada.prompt
    assert ada.types("a", "b") == secret != Learner(code).prompt


@pytest.mark.parametrize("catch", ["except:", "except BaseException:", "finally:"])
def test_code_that_catches_everything_still_waits_and_does_nothing_more(catch):
    ada = Learner(
        "from minefield import screen\n"
        "def ask():\n"
        "  while True:\n"
        "    try: return int(input('Number? '))\n"
        f"    {catch}\n"
        "      print('Again'); screen.beep(1, 0); screen.save('runs', 9)\n"
        "      screen.print_at(0, 0, 'x'); open('log', 'a').write('x')\n"
        "while True:\n"
        "  try: print(ask() * 2); break\n"
        "  except: pass\n"
    )
    assert ada.last["talk"]["text"] == "Number? "
    assert not any(ada.last[part] for part in ("html", "notes", "saved", "files"))
    assert ada.types("no") == "Again\nNumber? "
    assert ada.types("4").endswith("8\n")


def test_nothing_is_heard_written_or_counted_twice():
    ada = Learner(
        "from minefield import screen\n"
        "screen.save('runs', screen.load('runs') + 1)\n"
        "log = open('log.txt', 'a')\n"
        "while True:\n"
        "  screen.beep(0.1, 0)\n"
        "  log.write(input())\n",
        **{"log.txt": "old "},
    )
    ada.types("a", "b", "c")
    assert len(ada.last["notes"]) == 1
    assert ada.last["files"] == {"log.txt": "old abc"}
    assert ada.last["saved"] == {"runs": 6}


def test_a_long_conversation_is_not_cut_and_a_long_turn_keeps_its_prompt():
    ada = Learner("while True: print('x' * int(input('How many? ')))")
    assert ada.types(*["4000"] * 3) == "x" * 4000 + "\nHow many? "
    assert ada.types("9000").endswith("cut short here)\nHow many? ")


def test_a_sleep_is_slept_once_and_the_clock_remembers(monkeypatch):
    slept, now = [], iter(range(100, 1000, 7))
    monkeypatch.setattr(time, "sleep", slept.append)
    monkeypatch.setattr(time, "perf_counter", lambda: next(now))
    ada = Learner(
        "from time import perf_counter, sleep\n"
        "sleep(2)\nstart = perf_counter()\ninput()\ntaken = perf_counter() - start\n"
        "input()\nprint(start, taken)"
    )
    assert (ada.types("", ""), sum(slept)) == ("100 7\n", 2)


def test_an_error_comes_under_the_conversation_but_an_exit_is_no_error():
    ada = Learner("import sys\nif int(input()): sys.exit('Bye')")
    ada.types("x")
    assert ada.last["line"] == 2
    ada = Learner("import sys\nif int(input()): sys.exit('Bye')")
    assert (ada.types("1"), ada.last["html"]) == ("Bye\n", "")


def test_a_game_can_ask_before_it_starts_and_write_while_it_plays():
    ada = Learner(
        "from minefield import screen\n"
        "name = input()\n"
        "class Game(screen.App):\n"
        "  def draw(self): screen.print_at(0, 0, name)\n"
        "  def on_key(self, key):\n"
        "    print(key, file=open('keys.txt', 'a'))\n"
        "    if key == 'i': input()\n"
        "screen.run(Game())"
    )
    ada.types("Ada")
    assert "Ada" in ada.last["update"]["picture"]
    assert page.send("here", {"key": "a"})["files"] == {"keys.txt": "a\n"}
    assert "on_key" in page.send("here", {"key": "i"})["remarks"]


def test_what_a_folder_cannot_keep_is_named_and_pushes_nothing_out():
    code = "for n in range(11): open(f'a{n}', 'w').write('x' * 20001 * (n == 0))"
    last = Learner(code, z="mine").last
    assert (len(last["files"]), last["files"]["z"]) == (10, "mine")
    assert "the end of" in last["html"]
    assert "can keep 10 files" in last["html"]


ASKS = "a = input('Name? ')\nprint(a, open('n.txt').read(), input('Age? '))"


def given(*typed):
    return results.Given(typed, (("n.txt", "is"),))


def test_a_build_shows_a_sample_conversation_and_predicts_only_what_is_printed():
    shown = results.shown(find_unit("1"), ASKS, False, given("<Ada>", "12"))
    assert 'Name? <kbd class="typed" translate="no">&lt;Ada&gt;</kbd>\nAge?' in shown
    choices = ("Ada", "Ada is 12")
    assert results.right_choice(find_unit("1"), ASKS, choices, given("Ada", "12")) == 1


@pytest.mark.parametrize(
    ("typed", "words"), [("a", "asks 'Age\\? '"), ("abc", "never asks for 'c'")]
)
def test_a_build_refuses_too_few_answers_or_too_many(typed, words):
    with pytest.raises(results.ContentError, match=words):
        results.shown(find_unit("1"), ASKS, False, given(*typed))
