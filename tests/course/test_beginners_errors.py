"""Each error in beginners_errors.txt gets its own words."""

import re
import sys
from pathlib import Path

import pytest

from minefield.course.examples import run_code
from minefield.running.source import Source

_TEXT = Path(__file__).with_name("beginners_errors.txt").read_text("utf-8")
ERRORS = re.findall(r"(?ms)^=== (\d+) ([^\n]+)\n(.*?)(?=^===|\Z)", _TEXT)


def typed(prompt=""):
    return "12"


@pytest.mark.parametrize(("line", "words", "code"), ERRORS, ids=range(len(ERRORS)))
def test_the_cause_is_named_at_its_line(line, words, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for module in ("turtle", "tkinter", "pygame"):  # As in a browser.
        monkeypatch.setitem(sys.modules, module, None)
    problem = run_code(Source(code), {"input": typed}).problem
    assert (problem.line, words in problem.words) == (int(line), True), problem.text
    assert problem.words.count("`") % 2 == 0
