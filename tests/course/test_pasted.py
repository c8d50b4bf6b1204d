"""What copying or a keyboard does to code is undone with one press."""

import random
import subprocess
import sys

import pytest

from minefield.course.examples import run_code
from minefield.course.listings.folding import folded_listing, unfolded
from minefield.course.units import find_unit
from minefield.running.source import Source

FENCE = "`" * 3
# A string with everything in it that would be changed outside one.
KEPT = f'"""\n>>> 1\n\t\u00d7\u201c\u00a0\uff1a\u0663\u200b\n{FENCE}\n    ... $ """'
PLAIN = "if 1:\n    print('hi')\n"
PASTED = [
    (f"{FENCE}python\n{PLAIN}{FENCE}\n", PLAIN),
    (f"~~~\n{PLAIN}~~~\n", PLAIN),
    (f"{FENCE}py\n{PLAIN}", PLAIN),
    (
        f"Here's one:\n{FENCE}\n{PLAIN}{FENCE}\nGood luck!",
        f"# Here's one:\n{PLAIN}# Good luck!",
    ),
    (">>> if 1:\n...     print('hi')\n...\nhi\n>>> ", f"{PLAIN}\n# hi\n"),
    (">>> a = 1\nprint(a)\nb: int = 2", "a = 1\nprint(a)\nb: int = 2"),
    ("def f():\n    >>> a = 1\n    return a", "def f():\n    a = 1\n    return a"),
    ("In [1]: if 1:\n   ...:     print('hi')\nOut[1]: 3", f"{PLAIN}# Out[1]: 3"),
    ("$ python game.py\n$ print(1)", "# $ python game.py\nprint(1)"),
    ("    if 1:\n        print('hi')\n", PLAIN),
    ("\tif 1:\n\t\tprint('hi')\n", PLAIN),
    ("# A note\n  a = 1\n\n  b = 2", "# A note\na = 1\n\nb = 2"),
    ("if 1:\n    a = 1\n\tb = 2", "if 1:\n    a = 1\n    b = 2"),
    ("if 1:\n        a = 1\n\tb = 2", "if 1:\n        a = 1\n        b = 2"),
    ("if 1:\n\u00a0 \u00a0 print('hi')\n", PLAIN),
    ("if\u30001\uff1a\n    print\uff08\u2018hi\u2019\uff09\n", PLAIN),
    ("\ufeffif 1:\u200e\n    \ufffcprint('hi')\0\n", PLAIN),
    (
        "a = \u0661\u06f2 \u2013 \uff13 \u00d7 4 \u00f7 2 \u2265 1",
        "a = 12 - 3 * 4 / 2 >= 1",
    ),
    ("print(\u201cit\u2019s 2 \u00d7 2\u201d)", 'print("it\u2019s 2 \u00d7 2")'),
    ("print(\u2018it\u2019s\u2019)", "print('it\u2019s')"),
    ('print("a\u201d, "b")', 'print("a", "b")'),
    ("a = 2 \u00d7 2  # 2 \u00d7 2 \u201c", "a = 2 * 2  # 2 \u00d7 2 \u201c"),
    ("\u201c\u201c\u201cA\n\u00d7\u201d\u201d\u201d", '"""A\n\u00d7"""'),
    ("\u0440rint('\u0440rint')", "print('\u0440rint')"),
    (f"{FENCE}\n  >>> a = 2 \u00d7 2\n{FENCE}", "a = 2 * 2"),
]


def problem_in(code):
    return run_code(Source(code), {}).problem


@pytest.mark.parametrize(("pasted", "fixed"), PASTED, ids=range(len(PASTED)))
def test_one_press_gives_code_that_runs(pasted, fixed):
    assert problem_in(pasted).mended == fixed
    assert problem_in(fixed) is None


@pytest.mark.parametrize(
    "damage", ["    {}", ">>> {}", "\t{}", "\u00a0{}", FENCE + "\n{}\n" + FENCE]
)
def test_the_inside_of_a_string_is_never_changed(damage):
    line = f"text = {KEPT}"
    assert problem_in(damage.format(line)).mended == line


@pytest.mark.parametrize(
    "code",
    [
        "a = 2\u00b2",
        'print(f"{2 \u00d7 2}")',
        "if 1:\n\tif 2:\n\tprint(1)",
        "    return 1",
        "print('\u201c'",
    ],
)
def test_no_fix_is_offered_for_another_fault(code):
    assert problem_in(code).mended is None


def test_a_fix_to_a_listing_keeps_its_solutions_folded():
    unit = find_unit("5")
    text = folded_listing(unit).text
    source = unfolded(unit, text + "a = 2 \u00d7 2\nif a:\n")
    assert source.text != source.typed
    assert run_code(source, {}).problem.mended == text + "a = 2 * 2\nif a:\n"
    problem = run_code(unfolded(unit, text + "if 1:\na = 1"), {}).problem
    assert problem.words.startswith(f"Line {problem.line - 1} ends in a colon")


def test_any_damage_to_a_program_is_explained_without_a_crash():
    chance = random.Random(1)
    pieces = [*"\"'\\()[]{}:=,.#\n\t `$\0\u201c\u2019\u00d7\f", '"""', ">>> ", "if "]
    for _ in range(400):
        letters = list("def f(a):\n    return {'b': a}\nprint(f(1), f\"{f}\")\n1 / 0\n")
        for _ in range(chance.randint(1, 4)):
            letters[chance.randrange(len(letters))] = chance.choice(pieces)
        problem = problem_in(code := "".join(letters))
        assert problem is None or (problem.words and problem.mended != code), code


def test_the_tables_of_words_are_not_loaded_until_an_error():
    code = "import sys, minefield.course.checks.checker; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert b"explaining.problems" in run.stdout
    assert b"explaining.reading" not in run.stdout
    assert b"explaining.stopping" not in run.stdout
