from textwrap import dedent, indent

import pytest

from minefield.course.listings.flatten import listing_of
from minefield.course.units import CourseError, find_unit, find_units
from minefield.errors import MinefieldError

FIRST = '''\
from minefield import screen

SIZE = 8


class Game(screen.App):
    def step(self, key):
        """Old words."""
        total = SIZE
        self.log(total)

    def guard(self, key):
        if key:
            return
        self.log(key)

    def value(self, key):
        return key
'''
EXTENDS = "from lessons.u01_a import game as previous\n"


@pytest.fixture
def course(tmp_path):
    def write(**modules):
        for name, text in {"u01_a": FIRST, **modules}.items():
            (tmp_path / name).mkdir()
            (tmp_path / name / "game.py").write_text(text)
        return find_units(tmp_path)

    return write


def unit(methods, top=EXTENDS):
    return f"{top}class Game(previous.Game):\n{indent(dedent(methods), '    ')}\n"


def test_super_is_replaced_by_the_earlier_body(course):
    body = "def step(self, key):\n    self.a()\n    super().step(key)\n    self.b()"
    listing = listing_of(course(u02_b=unit(body))[-1])
    assert listing.source_of("Game.step").split("\n")[1:-1] == [
        '    """Old words."""',
        "    self.a()",
        "    total = SIZE",
        "    self.log(total)",
        "    self.b()",
    ]
    assert listing.changed(listing.parts["Game.step"]) == [3, 6]


def test_a_declared_replacement_drops_its_comment(course):
    body = "def value(self, key):\n    # Replaces the version in u01_a.\n    return 1"
    listing = listing_of(course(u02_b=unit(body))[-1])
    assert listing.source_of("Game.value") == "def value(self, key):\n    return 1\n"


STEP = "def step(self, key):\n    "
REFUSALS = {
    "wrong parent": (unit("pass", EXTENDS.replace("u01_a", "u09_z")), 1, "must extend"),
    "no parent": ("class Game:\n    pass\n", 1, r"class Game\(previous.Game\)"),
    "no game": (EXTENDS, 1, "no Game"),
    "redefinition": (unit("pass", EXTENDS + "SIZE = 9\n"), 2, "already defines SIZE"),
    "loose statement": (unit("pass", EXTENDS + "print(1)\n"), 2, "no place"),
    "class attribute": (unit("lives = 3"), 3, "only methods"),
    "syntax": (unit("def step(:"), 3, "Mend the Python"),
    "twice": (unit(STEP + "super().step(key)\n    super().step(key)"), 5, "once"),
    "in an if": (unit(STEP + "if key:\n        super().step(key)"), 5, "outside any"),
    "shared line": (unit(STEP + "self.a(); super().step(key)"), 4, "its own"),
    "other method": (unit(STEP + "super().guard(key)"), 4, "cannot be inlined"),
    "other argument": (unit(STEP + "super().step('x')"), 4, "cannot be inlined"),
    "in an expression": (unit(STEP + "x = super().step(key)"), 4, "cannot be inlined"),
    "new method": (unit("def new(self):\n    super().new()"), 4, "nothing to call"),
    "other parameters": (
        unit("def step(self, k):\n    super().step(k)"),
        3,
        "self, key",
    ),
    "early return": (
        unit("def guard(self, key):\n    super().guard(key)\n    self.a()"),
        5,
        "can return before",
    ),
    "dropped value": (
        unit("def value(self, key):\n    super().value(key)"),
        4,
        "return",
    ),
    "clash": (unit(STEP + "total = 1\n    super().step(key)"), 3, "name total"),
    "shadow": (unit(STEP + "super().step(key)\n    SIZE = 1"), 3, "name SIZE"),
    "silent replacement": (unit(STEP + "pass"), 3, "Replaces the version in u01_a"),
    "through previous": (unit("def a(self):\n    previous.SIZE"), 4, "Import the name"),
    "renamed import": (
        unit("pass", EXTENDS + "from lessons.u01_a.game import SIZE as S\n"),
        2,
        "no `as`",
    ),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusal_names_the_file_the_line_and_the_mend(course, case):
    text, line, words = REFUSALS[case]
    with pytest.raises(CourseError, match=words) as refusal:
        listing_of(course(u02_b=text)[-1])
    assert f"game.py:{line}: " in str(refusal.value)
    assert refusal.value.path.parent.name == "u02_b"


def test_a_replacement_cannot_silently_drop_an_inserted_units_change(course):
    inserted = unit(STEP + "super().step(key)\n    self.mine()")
    later = unit(
        STEP + "# Replaces the version in u01_a.\n    pass",
        EXTENDS.replace("u01_a", "u01b_new"),
    )
    with pytest.raises(CourseError, match="would drop what u01b_new does"):
        listing_of(course(u01b_new=inserted, u02_b=later)[-1])


def test_nor_one_that_a_later_unit_has_added_to(course):
    extension = STEP + "super().step(key)\n    self.mine()"
    units = course(
        u01b_new=unit(extension),
        u02_b=unit(extension, EXTENDS.replace("u01_a", "u01b_new")),
        u03_c=unit(
            STEP + "# Replaces the version in u02_b.\n    pass",
            EXTENDS.replace("u01_a", "u02_b"),
        ),
    )
    with pytest.raises(CourseError, match="would drop what u01b_new does"):
        listing_of(units[-1])


def test_inserted_units_and_projects_find_their_places(course):
    units = course(u10_j="", u02b_x="", u02_b="", p2_y="", p1_x="", notes="")
    assert [(u.label, u.previous and u.previous.label) for u in units] == [
        ("1", None),
        ("2", "1"),
        ("2b", "2"),
        ("10", "2b"),
        ("p1", "10"),
        ("p2", "10"),
    ]


@pytest.mark.parametrize("wanted", ["9", "09", " u09", "U09_FLAGS"])
def test_a_unit_is_found_by_number_or_name(wanted):
    assert find_unit(wanted).name == "u09_flags"


@pytest.mark.parametrize("wanted", ["0", "99", "", "-1", "nine"])
def test_an_unknown_unit_is_refused(wanted):
    with pytest.raises(MinefieldError, match="Choose from 1 to"):
        find_unit(wanted)
