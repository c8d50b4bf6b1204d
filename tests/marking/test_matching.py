import pytest

from minefield.marking.matching import APART, LEAVE_OUT
from tests.marking.a_class import MINUS_ONE, RIGHT, book_from, export, saved_work
from tests.marking.test_roster import CANVAS, MOODLE

ACE = saved_work("Ace", "a1", count_mines=RIGHT)
NAMELESS = export("", count_mines=RIGHT)
LAYOUTS = [
    "Submitted files/Ada Lovelace/Unit 3/Version 1/minefield-Ace.json",
    "Student Work.zip/Working files/Ada Lovelace/Unit 3/minefield-Ace.json",
    "Ada Lovelace/Tarea/Versión 2/minefield-Ace.json",
    "all.zip/Ada Lovelace_12_assignsubmission_file_/minefield-Ace.json",
    "Ada Lovelace_12_assignsubmission_file/Bo_13_assignsubmission_file_x.json",
    "Ada Lovelace_12_assignsubmission_file_minefield-Ace.json",
    "Classroom/9B/Unit 3/Ada Lovelace - minefield-work.json",
    "minefield-work - Ada Lovelace (1).json",
]


def owners(book):
    """Each pupil who has files, with how many."""
    return [(line.pupil.name, len(line.files)) for line in book.lines if line.files]


@pytest.mark.parametrize("path", LAYOUTS)
@pytest.mark.parametrize("roster", ["", MOODLE], ids=["no list", "a list"])
def test_a_platforms_name_beats_one_that_was_typed(path, roster):
    book = book_from({path: ACE}, roster)
    assert (owners(book), book.questions) == ([("Ada Lovelace", 1)], [])


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("lovelaceada_LATE_4711_99002_minefield-work-1.json", "lovelaceada"),
        ("s.zip/lovelaceada_4711_99002_my_minefield.zip/my_game.py", "lovelaceada"),
        ("Ada/unit9.py", "Ada"),
        ("9B/Ada Lovelace/Unit 5/count_mines.py", "Ada Lovelace"),
        ("Mary-Jo O'Neil/flags final.py", "Mary-Jo O'Neil"),
        ("ada_lovelace - Copy (2).py", "ada lovelace"),
        ("minefield-work-2.json", "No name"),
        ("Downloads/minefield-work - Copy.json", "No name"),
        ("minefield-work (Mar 3, 2026 at 10:15).json", "No name"),
        ("s20417.py", "s20417"),
    ],
)
def test_with_no_list_a_name_comes_from_the_path_or_is_not_made_up(path, name):
    assert owners(book_from({path: RIGHT if path.endswith("py") else NAMELESS})) == [
        (name, 1)
    ]


def test_a_word_on_everybodys_file_is_not_a_name():
    files = {f"all/{name}/spam.py": RIGHT for name in ("Ada", "Bo")}
    assert owners(book_from(files)) == [("Ada", 1), ("Bo", 1)]


def test_a_second_hand_in_adds_to_one_row_and_to_no_mistake():
    files = {
        "minefield-Ace.json": saved_work("Ace", "a1", 1, neighbours=MINUS_ONE),
        "late/minefield-Ace (1).json": saved_work(
            "Ace", "a1", 9, neighbours=MINUS_ONE, count_mines=RIGHT
        ),
        "minefield-work.json": saved_work("", "a1", 0, count_mines="wrong"),
    }
    book = book_from(files)
    assert (owners(book), book.lines[0].total.points) == ([("Ace", 3)], 1)
    assert [mistake.learners for mistake in book.mistakes] == [["Ace"]]


@pytest.mark.parametrize(
    "second",
    [
        saved_work("", "b", count_mines=RIGHT),
        NAMELESS.replace(": 1,\n   ", ": 2,\n   "),
    ],
    ids=["version 2", "version 1"],
)
def test_two_nameless_exports_with_one_name_and_answer_stay_two(second):
    files = [("minefield-work.json", NAMELESS), ("minefield-work.json", second)]
    assert owners(book_from(files)) == [("No name", 1)] * 2


def test_a_pupils_folder_joins_their_files_but_a_classs_does_not():
    files = {"all/Ada/unit9.py": RIGHT, "all/Ada/work.json": ACE, "all/Bo/u9.py": RIGHT}
    assert owners(book_from(files)) == [("Ada", 2), ("Bo", 1)]
    files = {"Blue/a.json": ACE, "Blue/bo.py": RIGHT, "Blue/unit9.py": RIGHT}
    assert owners(book_from(files)) == [("Ace", 1), ("bo", 1), ("No name", 1)]


def test_a_copied_export_does_not_join_two_pupils():
    files = {f"{n}_{len(n)}_assignsubmission_file_/a.json": ACE for n in ("Ada", "Bo")}
    assert owners(book_from(files)) == [("Ada", 1), ("Bo", 1)]
    files = {"a.json": ACE, "b.json": ACE.replace("Ace", "Bo")}
    assert owners(book_from(files)) == [("Ace", 1), ("Bo", 1)]


def test_moodles_numbers_part_namesakes_in_one_download_and_not_across_two():
    def book(one, other):
        paths = f"{one}/Sam_1_assignsubmission_", f"{other}/Sam_2_assignsubmission_"
        return book_from({f"{path}file_/a.py": RIGHT for path in paths})

    assert owners(book("one.zip", "two.zip")) == [("Sam", 2)]
    assert owners(book("one.zip", "one.zip")) == [("Sam", 1)] * 2


def test_two_of_one_name_are_asked_about_and_the_answer_is_kept():
    files = {f"{o}.json": saved_work("Sam", o, count_mines=RIGHT) for o in "ab"}
    book = book_from(files)
    [question] = book.questions
    assert owners(book) == [("Sam", 1)] * 2
    for answer, rows in (question.likely[0], [2]), (APART, [1, 1]):
        book = book_from(files, matches={question.subject: answer})
        assert ([count for _, count in owners(book)], book.questions) == (rows, [])


def test_a_file_that_is_not_theirs_moves_alone():
    files = dict.fromkeys(["a/Ada/u1.py", "a/Ada/u2.py", "a/Bo/u1.py"], RIGHT)
    book = book_from(files)
    for answer, rows in [
        (book.lines[1].pupil.key, [("Ada", 1), ("Bo", 2)]),
        (APART, [("Ada", 1), ("Ada", 1), ("Bo", 1)]),
        (LEAVE_OUT, [("Ada", 1), ("Bo", 1)]),
    ]:
        moved = book_from(files, matches={book.files[0].subject: answer})
        assert (owners(moved), moved.questions) == (rows, [])


@pytest.mark.parametrize(
    ("path", "typed", "roster"),
    [
        ("work.json", "LOVELACE,  ada", MOODLE),
        ("9B/ada_lovelace/work.json", "Ace", MOODLE),
        ("AdaLovelace unit 3.json", "", MOODLE),
        ("hw_0071.json", "", MOODLE),
        ("ada@x.test/work.json", "", MOODLE),
        ("lovelaceada_1_99002_work.json", "", MOODLE),
        ("kingada_LATE_4711_99002_work.json", "Ace", CANVAS),
        (
            "Participant_7_assignsubmission_file_/work.json",
            "",
            "Identifier,Full name\nParticipant 7,Ada Lovelace\nParticipant 8,Bo Ng\n",
        ),
    ],
    ids=range(8),
)
def test_a_whole_name_or_an_identifier_is_a_match(path, typed, roster):
    book = book_from({path: saved_work(typed, "a", count_mines=RIGHT)}, roster)
    assert ([line.total.points for line in book.lines][:2], book.questions) == (
        [1, 0],
        [],
    )


@pytest.mark.parametrize(
    ("path", "typed", "roster", "likely"),
    [
        ("work.json", "Ada", MOODLE, ["Ada Lovelace"]),
        ("work.json", "Zoe M", MOODLE, ["Zoë Müller"]),
        ("work.json", "Ada Lovlace", MOODLE, ["Ada Lovelace"]),
        ("work.json", "Dragon", MOODLE, []),
        ("work.json", "", MOODLE, []),
        (
            "Zoë Müller/work.json",
            "Ada Lovelace",
            MOODLE,
            ["Ada Lovelace", "Zoë Müller"],
        ),
        ("lovelaceada_5_99002_work.json", "", CANVAS, ["Lovelace, Ada"]),
        ("work.json", "Sam", "Sam\nSam\n", ["Sam", "Sam (2)"]),
    ],
    ids=range(8),
)
def test_anything_less_is_asked_about_and_counts_for_nobody(
    path, typed, roster, likely
):
    book = book_from({path: saved_work(typed, "a", count_mines=RIGHT)}, roster)
    names = {line.pupil.key: line.pupil.name for line in book.lines}
    [question] = book.questions
    assert (owners(book), [names[key] for key in question.likely]) == ([], likely)


def test_an_answer_also_holds_for_next_weeks_file():
    book = book_from({"week 1/a.json": ACE}, MOODLE)
    matches = {book.questions[0].subject: book.lines[1].pupil.key}
    later = {"week 2/a.json": saved_work("Ace", "a1", 50, neighbours=MINUS_ONE)}
    assert owners(book_from(later, MOODLE, matches=matches)) == [("Zoë Müller", 1)]


def test_a_classmates_name_inside_a_hand_in_is_noted():
    work = saved_work("Zoë Müller", "z", count_mines=RIGHT)
    [file] = book_from({LAYOUTS[0]: work}, MOODLE).files
    assert (file.learner, file.note) == (
        "Ada Lovelace",
        "The name inside is Zoë Müller.",
    )
