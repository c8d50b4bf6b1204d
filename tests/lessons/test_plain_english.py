"""Many learners read English as a second language, so some words are not used."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# What to write instead, for each idiom, rare word, or word that talks down.
INSTEAD = {
    r"mend(s|ed|ing)?": "fix",
    r"stroll\w*": "walk",
    r"who has it": "what it belongs to",
    r"have a go": "try",
    r"in one go": "at once",
    r"for free": "with no more work",
    r"afresh": "again",
    r"budged?": "move",
    r"nudge": "hint",
    r"fuss(y|ier)": "strict",
    r"tread\w*": "step",
    r"blips?": "short beep",
    r"peek(s|ed|ing)?": "look",
    r"up to you": "your choice",
    r"carr(y|ies) on": "continue",
    r"simply|just|obviously": "nothing",
}
HELP_PAGES = "before-you-start errors glossary learning offline reference workspace"
# Only teachers read what the other parts say, or they have their own translations.
PACKAGES = "course/checks course/own_game displays explaining running screen"
PLACES = {
    "lessons": ["lessons/*/lesson.md", "lessons/*/game.py"],
    "advice": ["lessons/*/test_game.py", "lessons/*/mistakes.py"],
    "help": ["index.md", *(f"docs/{name}.md" for name in HELP_PAGES.split())],
    "python": [
        "minefield/course/kinds.py",
        *(f"minefield/{name}/**/*.py" for name in PACKAGES.split()),
    ],
    "scripts": ["minefield/displays/web/js/**/*.js"],
}
SCRIPT_PARTS = re.compile(
    r"""(?s)//[^\n]*|/\*.*?\*/|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)"""
)


def python_words(text, with_docstrings):
    nodes = list(ast.walk(ast.parse(text)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return [
        node.value
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if with_docstrings or node not in docstrings
    ]


def script_words(text):
    strings = SCRIPT_PARTS.findall(text)
    return [re.sub(r"\$\{[^}]*\}", "", string) for string in strings]


def words_in(path):
    """Return what a learner may be shown. A string of one word is a name."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md" or path.name == "game.py":
        return [text]
    if path.suffix == ".js":
        strings = script_words(text)
    else:
        strings = python_words(text, with_docstrings=path.name == "test_game.py")
    return [string for string in strings if " " in string]


def hard_words(text):
    text = " ".join(text.split())
    return [
        f'"{found[0]}": write {instead}'
        for pattern, instead in INSTEAD.items()
        for found in re.finditer(rf"(?i)(?<![\w-])(?:{pattern})(?![\w-]|\.py)", text)
    ]


@pytest.mark.parametrize("place", PLACES)
def test_what_a_learner_reads_is_in_plain_english(place):
    paths = [path for pattern in PLACES[place] for path in ROOT.glob(pattern)]
    assert paths
    found = [
        f"{path.relative_to(ROOT)}: {word}"
        for path in paths
        for word in hard_words("\0".join(words_in(path)))
    ]
    assert not found, "\n".join(found)


def test_a_phrase_is_found_across_lines_but_not_inside_a_word():
    assert hard_words("Have a\ngo. We recommend adjusting it.") == [
        '"Have a go": write try'
    ]


def test_messages_are_read_and_comments_are_not():
    assert python_words('"""One."""\nsay(f"Two {x}")  # Three', False) == ["Two "]
    script = '// it\'s one\nsay(`Two ${x}`, "http://a"); /* "three" */'
    assert list(filter(None, script_words(script))) == ["`Two `", '"http://a"']
