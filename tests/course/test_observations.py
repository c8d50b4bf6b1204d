"""In each piece of code, `#!` marks the line that must be observed."""

import pytest

from minefield.course.checks.samples import samples_in
from minefield.course.examples import example_names
from minefield.course.tasks import tasks_of
from minefield.course.units import find_unit
from minefield.explaining.observations import STRONG, WEAK, observe
from tests.lessons.house import house_style

SEEN = [
    ("hidden_function", "def f(g):\n neighbours = neighbours(g)#!\n return neighbours"),
    ("hidden_function", "sum = 0#!\nprint(sum([1]), sum)"),
    ("function_not_called", "def f(g):\n if is_mine:#!\n  return g"),
    ("function_not_called", "a = input()\nif a.lower == 'y':#!\n print(a)"),
    ("function_not_called", "def main():\n print(1)\nmain#!"),
    ("function_not_called", "def f(self):\n self.new_game#!"),
    ("or_with_a_bare_value", "def f(k):\n return k == 'a' or 'b'#!"),
    ("or_with_a_bare_value", "def f(k):\n return k == ('a' or 'b')#!"),
    ("no_effect", "def f(n):\n n + 1#!\n return n"),
    ("no_effect", "def f(g):\n g[0] == 9#!"),
    ("no_effect", "def f(n):\n n#!"),
    ("result_thrown_away", "a = input()\na.upper()#!\nprint(a)"),
    ("result_thrown_away", "a = input()\nint(a)#!\nprint(a)"),
    ("result_thrown_away", "def f(g, c):\n count_mines(g, c)#!"),
    ("result_thrown_away", "def f(n):\n return n\nf(2)#!\nprint()"),
    ("none_kept", "def f(a):\n return a.sort()#!"),
    ("none_kept", "def f(n):\n print(n)\na = f(2)#!"),
    ("none_kept", "def f(g):\n g = fill_counts(g)#!\n return g"),
    ("signs_swapped", "a = 0\na =+ 1#!"),
    ("signs_swapped", "a = 0\na =- 1#!"),
    ("text_compared_with_a_number", "a = input()\nif a == 5:#!\n print(a)"),
    ("text_compared_with_a_number", "a = int(input())\nif a == '5':#!\n print(a)"),
    ("truth_in_quotes", "def f():\n return 'True'#!"),
    ("missing_f", "a = 1\nprint('{a} mines')#!"),
    ("stray_comma", "a = 0,#!\nprint(a)"),
    ("missing_self", "def f(self):\n cursor = (0, 0)#!"),
    ("parameter_replaced", "def f(n):\n n = 3#!\n return n"),
    ("parameter_replaced", "def f(g, c):\n for c in g:#!\n  print(c)"),
    ("only_the_name_changes", "def f(r):\n for n in r:\n  n = 0#!"),
    ("only_the_name_changes", "def f(s):\n s = s | {1}#!"),
    ("loop_of_one_turn", "def f(r):\n for n in r:\n  if n:\n   return 1\n  return 0#!"),
    ("reset_in_a_loop", "for n in 1, 2:\n t = 0#!\n t += n\nprint(t)"),
    ("shrunk_while_looped_over", "a = [1]\nfor n in a:\n a.remove(n)#!"),
    ("condition_never_changes", "n = 3\nwhile n > 0:#!\n print(n)"),
    ("condition_repeated", "if a:\n print(1)\nelif a:#!\n print(2)"),
    ("never_reached", "def f(n):\n return n\n print(n)#!"),
    ("compared_with_itself", "print(a == a)#!"),
    ("loop_that_takes_the_first", "def f(r):\n for n in r:\n  return n#!"),
    ("loop_variable_reused", "for n in a:\n for n in n:#!\n  print(n)"),
    ("name_in_quotes", "name = input()\nprint('name')#!"),
    ("only_the_last_turn_counts", "for n in a:\n t = n + n#!\nprint(t)"),
    ("answer_unused", "a = input()\nb = input()#!\nprint(a)"),
    ("branches_alike", "if a:#!\n print(1)\nelse:\n print(1)"),
    ("parameter_unused", "def f(n):#!\n return 1"),
    ("variable_unused", "def f():\n n = 2#!\n return 1"),
    ("loop_variable_unused", "for n in a:#!\n print(a)"),
]
INNOCENT = [
    "try:\n int(a)\nexcept ValueError:\n print('no')",
    "a = input()\na = int(a)\nprint(a == 5)",
    "a = [1]\nfor n in a:\n if n:\n  a.remove(n)\n  break",
    "a = [1]\nfor n in a[:]:\n a.remove(n)",
    "def f(r):\n for n in r:\n  if n:\n   continue\n  return n",
    "for r in g:\n t = 0\n t += r\n print(t)\nprint(t)",
    "a = -1\nb=-1",
    "a = 1\nprint('{a}'.format(a=a))",
    "print(sorted(a, key=len), max(a, key=str.lower))",
    "def f(r):\n last = 0\n for n in r:\n  print(last)\n  last = n",
    "def f(r):\n sum = 0\n return sum + r",
    "class A:\n def add(self, n):\n  return n\nprint(1 + A().add(2))",
    "class A:\n def __init__(self, title):\n  self.title = title\nprint(A(1).title)",
    "def f(a):\n a.append(1)\n return a\nf([])\nprint()",
    "n = 3\nwhile n > 0:\n n -= 1",
    "def f(n):\n n = abs(n)\n return n",
    "def f(:",
    "a = " + "+".join(["1"] * 5000),
]
NAMES = example_names(find_unit("5"))


@pytest.mark.parametrize(("kind", "code"), SEEN)
def test_what_is_plain_is_seen_first_and_at_its_line(kind, code):
    best = observe(code, NAMES)[0]
    assert (best.kind, best.line) == (kind, code.partition("#!")[0].count("\n") + 1)


def test_every_rule_has_an_example():
    assert {kind for kind, _ in SEEN} == {rule.__name__ for rule in STRONG + WEAK}


@pytest.mark.parametrize("code", INNOCENT, ids=range(len(INNOCENT)))
def test_code_that_only_looks_like_a_slip_draws_nothing(code):
    assert observe(code, NAMES) == []


@house_style
def test_no_right_answer_draws_a_strong_observation(unit):
    tasks, names = tasks_of(unit), example_names(unit)
    answers = [task.solution for task in tasks.values() if task.traits.is_code]
    answers += [
        sample.source(tasks[sample.task].function)
        for sample in samples_in(unit, "answers")
        if sample.advice is None
    ]
    assert [o for text in answers for o in observe(text, names) if o.is_strong] == []
