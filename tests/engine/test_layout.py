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
    ],
)
def test_a_board_is_read_as_people_type_it(text):
    assert read_layout(text) == BOARD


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
        ("." * 1_000_001, "too big"),
        ("." * 5_000_001, "too big"),
    ],
    ids=range(7),
)
def test_a_bad_board_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_layout(text)
