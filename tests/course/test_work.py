import json
from pathlib import Path

import pytest

from minefield.course.work import LARGEST_FILE, merge, read_work
from minefield.errors import MinefieldError

SAMPLE = (Path(__file__).parent.parent / "samples" / "work-1.json").read_text("utf-8")


def test_version_1_opens_whole():
    work = read_work(SAMPLE.encode(), "a.json")
    assert (work.learner, work.records) == ("Zoë", json.loads(SAMPLE)["records"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_windows_reads_the_same(encoding):
    data = f"\n{SAMPLE}\n\n".replace("\n", "\r\n").encode(encoding)
    assert read_work(data, "a.json") == read_work(SAMPLE.encode(), "a.json")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        (SAMPLE[:300], "cut short"),
        ('{"cells": []}', "not a file of work"),
        ("def banner(): pass", "not a file of work"),
        ("[" * 100_000, "not a file of work"),
        ("PK\3\4\0\0\0a zip file", "not a text file"),
        (SAMPLE.replace('"version": 1', '"version": 2'), "newer Minefield"),
        (SAMPLE.replace('"value": 12', '"value": "12"'), "record 4"),
        (SAMPLE.replace("1798000000000", "NaN"), "record 1"),
        (SAMPLE.replace("an_exercise_that_is_gone", "banner"), "banner twice"),
        (SAMPLE.replace("1798000000000", "9" * 400), "record 1"),
        (SAMPLE.replace("1798000000000", "9" * 5000), "a number of 5,000 digits"),
        (SAMPLE.replace('"value": 12', '"value": true'), "record 4"),
        (SAMPLE.replace(" ]", ' ], "records": []'), "gives 'records' twice"),
        (SAMPLE.replace("null", "[" * 200 + "]" * 200), "nested more than 100"),
        (" " * (LARGEST_FILE + 1), "over 10 MB"),
    ],
    ids=range(16),
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(MinefieldError, match=cause):
        read_work(text.encode(), "a.json")


def test_a_file_that_is_no_longer_text_is_refused():
    with pytest.raises(MinefieldError, match="not a text file"):
        read_work(SAMPLE.encode("utf-16")[:601], "a.json")


def record(draft, updated, passed=None):
    return {
        "kind": "task",
        "name": "a",
        "draft": draft,
        "passed": passed,
        "updated": updated,
    }


def test_newer_work_in_the_file_is_taken():
    result = merge([record("old", 1)], [record("new", 2)])
    assert (result.store, result.older) == ([record("new", 2)], [])


def test_newer_stored_work_is_kept_and_reported():
    result = merge([record("new", 2)], [record("old", 1)])
    assert (result.store, result.older) == ([], [record("old", 1)])


def test_the_same_work_is_no_conflict():
    result = merge([record("same", 2)], [record("same", 1)])
    assert (result.store, result.older) == ([], [])


def test_the_only_passing_answer_survives_from_either_side():
    good, scribble = record("good", 1, "good"), record("x", 2)
    assert merge([scribble], [good]).store == [record("x", 2, "good")]
    assert merge([good], [scribble]).store == [record("x", 2, "good")]
