import pytest

from minefield.decoding import text_of
from minefield.engine.layout import read_layout

BOARD = ("...*", "*...")


@pytest.mark.parametrize(
    "text",
    [
        "...*\n*...",
        "...*\r\n*...\r\n",
        "...*\r*...\r\x1a",
        "\ufeff\n\n  ...*  \n\n\t*...\t\n\n",
        ". . . *\n*\u00a0. . .",
        "…*\n*…",
        "\uff0e..\uff0a\n*.\u200b..",
        ".,.,.,*,\n*,.,.,.\n,,,",
        'sep=;\n;".";".";".";"*"\n;"*";".";".";"."',
        ".\t.\t.\t*\n*\t.\t.\t.",
        "```text\n...*\n*...\n```",
        "```...*\n*...```",
        "000*\n*000",
        "111*\n*111",
        "1 1 1 *  \n* 1 1 1  \n",
        "   *\n*   ",
        "\r\n   *\r\n*\u00a0  \r\n\r\n",
        ",,,*\n*,,,",
        "2 4\n...*\n*...",
        "4x2\n   *\n*   ",
        "2,4,2,\n.,.,.,*\n*,.,.,.",
        "Board for 9B.\n\n2 4\n...*\n*...",
    ],
)
def test_a_board_is_read_as_people_type_it(text):
    assert read_layout(text) == BOARD


def test_a_line_of_blanks_is_a_safe_row_where_blanks_are_safe_cells():
    assert read_layout("*  \n   \n  *\n ") == ("*..", "...", "..*")
    assert read_layout("1*1  \n11111\n   1*") == (".*...", ".....", "....*")


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"],
)
def test_a_board_is_read_as_editors_save_it(encoding):
    assert read_layout(text_of("...*\r\n*…\r\n".encode(encoding))) == BOARD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("..*\n\n..", "line 3 has a width of 2, but line 1 has a width of 3"),
        ("..*\n.x.", "Line 2 of the board has 'x'"),
        ("..\x1b", r"has '\\x1b'"),
        ("*,,.\n,*,.", "Line 2 of the board has an empty cell"),
        ("*\n  *", "where the board ends"),
        ("*  \n\n  *", "where the board ends"),
        ("*   \n  * ", "where the board ends"),
        ("*,,\n,,*\n,,", "where the board ends"),
        ("|* |\n| *|", "more than one way"),
        ("1*1 \n111 ", "more than one way"),
        (
            "1 ..*\n2 ...",
            "Line 1 of the board has a 1 where the mines around it make 0",
        ),
        ("0010\n0000", "has a 1 where"),
        ("3 4\n...*\n*...", "size as '3 4', but the board under it is 4 by 2"),
        ("xoxo\n...*", "Line 1 of the board has 'x'"),
        ("." * 1_000_001, "too big"),
        ("." * 5_000_001, "too big"),
    ],
    ids=range(17),
)
def test_a_bad_board_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_layout(text)
