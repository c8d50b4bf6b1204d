"""A page in another language: what changes, what stays, and what is refused."""

import ast
import re
from pathlib import Path

import pytest

from minefield.course.authoring.reader import parse_lesson
from minefield.course.authoring.translating import tables
from minefield.course.authoring.translating.markdown import passages_in
from minefield.course.authoring.translating.pages import entry_near, translated
from minefield.course.authoring.translating.passages import FIXED
from minefield.course.phrases import COMMENT, SHOWN, reworded
from minefield.course.units import all_units
from tests.translating.pseudo import disguised

PATH, NAME = Path("lessons/ovens/lesson.md"), "lessons/ovens"
PAGE = """\
# Ovens

- A *hot* oven
  is `on`.

  > It bakes
  > bread.

| Dish | Time |
|---|---|
| A \\| B | 5 |

::::{predict}
```{example}
:typed: yes | 3
# Ask first.
if input("Ready? ") == "yes":
    screen.print_at(0, 0, f"Oven {number}", "red")
```

```{choices}
Oven 1
NameError
```
::::

```{drawing} Two trays.
:alt: A tray
board(field("xx. ..."))
```
"""
WORDS = [
    ("Ovens", "Fours"),
    ("A *hot* oven is `on`.", "Un four *chaud*\nest `on`."),
    ("It bakes bread.", "Il cuit le pain."),
    ("Dish", "Plat"),
    ("Time", "Temps | min"),
    ("Two trays.", "Deux `plaques`."),
    ("A tray", '"Une": plaque'),
    ("Ask first.", "Demande\nd'abord.", COMMENT),
    ("yes", "oui", SHOWN),
    ("Ready? ", 'On dit "prêt" ?', SHOWN),
    ("Oven {number}", "Four {number}", SHOWN),
    ("Oven 1", "Four 1", SHOWN),
]


def test_each_passage_is_put_in_its_place(french):
    french(NAME, *WORDS)
    assert {p.text for p in passages_in(PAGE)} == {row[0] for row in WORDS}
    expected = PAGE
    for old, new in {
        "# Ovens": "# Fours",
        "A *hot* oven\n  is `on`.": "Un four *chaud* est `on`.",
        "It bakes\n  > bread.": "Il cuit le pain.",
        "Dish | Time": "Plat | Temps \\| min",
        "# Ask first.": "# Demande\n# d'abord.",
        "yes": "oui",
        "Ready? ": 'On dit \\"prêt\\" ? ',
        "Oven ": "Four ",
        "Two trays.": "Deux plaques.",
        "A tray": '"\\"Une\\": plaque"',
    }.items():
        expected = expected.replace(old, new)
    assert translated(PATH, PAGE, "fr") == expected


def test_a_checklist_keeps_one_item_on_each_line(french):
    page = "```{checklist} baked\nIt is hot.\nIt is `done`.\n```\n"
    french(NAME, ("It is hot.", "Il est chaud."), ("It is `done`.", "Il est `done`."))
    lines = translated(PATH, page, "fr").splitlines()
    assert lines[1:-1] == ["Il est chaud.", "Il est `done`."]


def test_the_words_in_html_are_translated_and_its_tags_stay(french):
    page = (
        '<details class="card"><!-- A note -->\n'
        "<summary>Print <code>4</code></summary>\n"
        "<p>Add one.</p><code>total</code>\n<style>p {color: red}</style></details>\n"
    )
    words = [("Print <code>4</code>", "Écris <code>4</code>"), ("Add one.", "Plus un.")]
    french(NAME, *words)
    assert [passage.text for passage in passages_in(page)] == [w[0] for w in words]
    expected = page.replace("Print", "Écris").replace("Add one", "Plus un")
    assert translated(PATH, page, "fr") == expected


def test_changed_english_falls_back_and_is_marked(french):
    french(NAME, *WORDS)
    text = translated(PATH, PAGE.replace("bread", "cake"), "fr", mark="§")
    assert "> It bakes\n  > cake.§" in text
    assert (text.count("§"), "# Fours" in text) == (1, True)


def test_the_words_of_one_program_fall_back_together(french):
    french(NAME, *WORDS)
    text = translated(PATH, PAGE.replace("Ready", "Set"), "fr")
    assert ":typed: yes" in text and '== "yes"' in text and "\nOven 1" in text
    assert "# Demande" in text


def test_a_fault_in_a_page_is_traced_to_its_entry(french):
    path = french(NAME, *WORDS)
    line = translated(PATH, PAGE, "fr").split("\n").index("::::{predict}") + 1
    entry = entry_near(NAME, PAGE, "fr", line)
    assert path.read_text("utf-8").split("\n")[entry - 1] == 'msgid "yes"'


@pytest.mark.parametrize(
    ("english", "text", "kind", "cause"),
    [
        ("Call `dig`.", "Appelle `creuse`.", None, "`dig` is code"),
        ("Call `dig`.", "Appelle `dig.", None, "a ` is not closed"),
        ("Press **Run**.", "Appuie sur **Lancer*.", None, "a * is not closed"),
        ("A {term}`cell`.", "Une {term}`case`.", None, "needs {term}`... <cell>`"),
        ("See [it](#a).", "Voir [ça](#b).", None, "needs [...](#a)"),
        ("Next.", "- Ensuite.", None, "would make a list"),
        ("Next.", "Ensuite <script>.", None, "the English has no <script>"),
        ("Row {row}", "Ligne {ligne}", SHOWN, "the English has no {ligne}"),
        ("Row {row}", "Ligne {row} {", SHOWN, "a brace is missing"),
        ("One\\ntwo", "Un deux\\", SHOWN, "keep each \\"),
        ("One two", "Un\ndeux", SHOWN, "on one line"),
        ("It has {found}.", "Il en a.", "check", "needs {found}"),
    ],
)
def test_a_broken_translation_is_named_and_left_out(french, english, text, kind, cause):
    path = french(NAME, ("Fine.", "Bien."), (english, text, kind))
    [flaw] = map(str, tables.flaws("fr", NAME))
    line = int(re.match(rf"{re.escape(str(path))}:(\d+): ", flaw)[1])
    assert (
        path.read_text("utf-8")
        .split("\n")[line - 1]
        .startswith(f'msgid "{english[:3]}')
    )
    assert cause in flaw
    assert list(tables.own_table("fr", NAME).values()) == ["Bien."]


def test_prose_may_quote_what_its_programs_show(french):
    quoting = ('`print("Cold")` shows `Cold`.', '`print("Froid")` montre `Froid`.')
    french(NAME, quoting, ("Cold", "Froid", SHOWN))
    assert not list(tables.flaws("fr", NAME))


def test_code_by_itself_is_offered_only_if_it_quotes_a_program():
    cells = '| `Oven 2` | `say("Ready?")` | `len(tray)` |\n|-|-|-|\n'
    offered = {passage.text for passage in passages_in(f"{cells}\n{PAGE}")}
    assert offered - {row[0] for row in WORDS} == {"`Oven 2`", '`say("Ready?")`'}


def test_the_games_words_must_fit_the_screen_and_differ(french):
    rows = [("Easy", "Facile"), ("Hard", "Facile"), ("Press N", "Appuie sur N " * 3)]
    french("game", *((*row, SHOWN) for row in rows))
    same, long = map(str, tables.flaws("fr", "game"))
    assert '"Easy" has these same words' in same and "32 columns" in long


def test_any_words_leave_a_program_whole():
    code = 'def f():\n    """One.\n\n    Two.\n    """\n    return \'So\'  # Why\n'
    table = {
        (COMMENT, "One.\n\nTwo."): 'Un \\ """ deux "',
        (SHOWN, "So"): "C'est",
        (COMMENT, "Why"): "Pour\nquoi",
    }
    [function] = ast.parse(reworded(code, table)).body
    assert ast.get_docstring(function) == 'Un \\ """ deux "'
    assert ast.literal_eval(function.body[1].value) == "C'est"


def outline(block):
    children = [outline(child) for child in block.children]
    return block.name, list(block.options), children


def prose_of(block):
    yield from [block.body] * (not block.name)
    for child in block.children:
        yield from prose_of(child)


@pytest.mark.parametrize("unit", all_units(), ids=lambda unit: unit.name)
def test_every_lesson_keeps_its_shape_and_offers_all_its_prose(unit, french):
    path, english = unit.folder / "lesson.md", unit.english("lesson.md")
    offered = {p.key for p in passages_in(english) if p.kind != FIXED}
    french(
        f"lessons/{unit.name}", *((t, disguised(t, k), k or None) for k, t in offered)
    )
    assert not list(tables.flaws("fr", f"lessons/{unit.name}"))
    before = parse_lesson(english, path)
    after = parse_lesson(translated(path, english, "fr"), path)
    assert outline(after) == outline(before)
    code = " ".join(re.findall(r"`([^`\n]+)`", english))
    same = set(prose_of(before)) & set(prose_of(after))
    assert {w for text in same for w in re.findall("[a-z]{2,}", text)} <= set(
        re.findall("[a-z]{2,}", code)
    )
