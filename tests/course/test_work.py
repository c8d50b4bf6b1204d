import json
from pathlib import Path

import pytest

from minefield.course.work import LARGEST_FILE, read_work
from minefield.errors import MinefieldError

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE, SECOND = ((SAMPLES / f"work-{n}.json").read_text("utf-8") for n in (1, 2))


@pytest.mark.parametrize("text", [SAMPLE, SECOND], ids=[1, 2])
def test_each_version_opens_whole(text):
    work, written = read_work(text.encode(), "a.json"), json.loads(text)
    assert (work.learner, work.records, work.skipped) == ("Zoë", written["records"], "")
    assert work.owners == written.get("owners", [])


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
        (SAMPLE.replace('"version": 1', '"version": 3'), "newer Minefield"),
        (SAMPLE.replace("1798000000000", "9" * 5000), "a number of 5000 digits"),
        (SAMPLE.replace(" ]", ' ], "records": []'), "gives 'records' twice"),
        (SAMPLE.replace("null", "[" * 200 + "]" * 200), "nested more than 100"),
        (SAMPLE.replace('"kind"', '"sort"'), "none of its records"),
        (SECOND.replace('"owners": [', '"owners": [1,'), "whose it is"),
        (" " * (LARGEST_FILE + 1), "over 10 MB"),
    ],
    ids=range(13),
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(MinefieldError, match=cause):
        read_work(text.encode(), "a.json")


def test_a_file_that_is_no_longer_text_is_refused():
    with pytest.raises(MinefieldError, match="not a text file"):
        read_work(SAMPLE.encode("utf-16")[:601], "a.json")


@pytest.mark.parametrize(
    ("text", "right", "wrong", "named"),
    [
        (SAMPLE, '"value": 12', '"value": "12"', "record 4 (Easy)"),
        (SAMPLE, '"value": 12', '"value": true', "record 4 (Easy)"),
        (SAMPLE, '"value": 12', '"value": 1e300', "record 4 (Easy)"),
        (SAMPLE, "1798000000000", "NaN", "record 1 (banner)"),
        (SAMPLE, "1798000000000", "9" * 400, "record 1 (banner)"),
        (SAMPLE, "an_exercise_that_is_gone", "banner", "record 2 (banner)"),
        (SECOND, '"why": "reset"', '"why": 7', "(centre)"),
        (SECOND, '"hints": 1', '"hits": 1', "(banner)"),
        (SECOND, '"prediction"', '"guess"', "(5d41402abc4b)"),
    ],
    ids=range(9),
)
def test_a_bad_record_costs_only_itself(text, right, wrong, named):
    whole = json.loads(text)["records"]
    work = read_work(text.replace(right, wrong).encode(), "a.json")
    assert named in work.skipped
    assert sum(record in whole for record in work.records) == len(whole) - 1
