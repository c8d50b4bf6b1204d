"""Export and import a year's work, beside a first check.

python -m tests.benchmarks.years_work BUILT_SITE [ROUNDS]
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from minefield.course.listings.flatten import listing_of
from minefield.course.own_game.changes import listing_names
from minefield.course.tasks import counted_tasks
from minefield.course.units import all_units, last_unit
from tests.benchmarks.lesson_page import FIRST_CHECK, LESSON, cold
from tests.browser.chromium import hosting, launch
from tests.browser.lesson_page import open_unit
from tests.browser.my_work import exported, my_work

VERSIONS = 30


def record(kind, name, code):
    history = [
        {"code": f"{code}# {n}\n", "why": "checked", "order": n, "time": n}
        for n in range(VERSIONS, 0, -1)
    ]
    past = {"written": "year:1", "descent": ["year:1"], "history": history}
    return {"kind": kind, "name": name, "updated": 1, "draft": code, **past}


def years_work():
    """Every task, and the whole program of each of the game's units as well."""
    records = []
    for unit in all_units():
        tasks = counted_tasks(unit)
        records += [record("task", task.name, task.solution) for task in tasks]
    for unit in last_unit().chain:
        records.append(record("listing", listing_names(unit)[0], listing_of(unit).text))
    return {
        "format": "minefield-work",
        "version": 2,
        "learner": "Sam",
        "records": records,
    }


def carry(browser, site, source, target, count):
    """Milliseconds to import a file in a fresh profile, and to export it again."""
    with browser.new_context() as context:
        page = open_unit(context.new_page(), site, "5")
        dialog = my_work(page)
        began = time.perf_counter()
        dialog.locator("[type=file]").set_input_files(source)
        expect(dialog).to_contain_text(f"Imported {count} pieces")
        imported = time.perf_counter()
        file = exported(page, dialog, "Export")
        ended = time.perf_counter()
        target.write_bytes(file.read_bytes())
    records = json.loads(target.read_bytes())["records"]
    assert [len(record["history"]) for record in records] == [VERSIONS] * count
    return (imported - began) * 1000, (ended - imported) * 1000


def main(folder, rounds):
    work = years_work()
    count = len(work["records"])
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        # The first has no checksum, so Python must start and read it.
        touched, untouched, again = (Path(scratch, f"{n}.json") for n in "abc")
        touched.write_text(json.dumps(work), encoding="utf-8")
        browser = launch(playwright)
        with hosting({"/site/": folder}) as origin:
            site = f"{origin}/site/"
            table = [
                [
                    cold(browser, site + LESSON, FIRST_CHECK),
                    *carry(browser, site, touched, untouched, count),
                    *carry(browser, site, untouched, again, count),
                ]
                for _ in range(rounds)
            ]
        first, slowly, _, quickly, export = map(median, zip(*table, strict=True))
        print(f"{count} records, {untouched.stat().st_size / 1e6:.1f} MB")
        print(f"First check: {first:.0f} ms. Export: {export:.0f} ms")
        for label, taken in [("as exported", quickly), ("through Python", slowly)]:
            ratio = (export + taken) / first
            print(f"Import {label}: {taken:.0f} ms; with the export, {ratio:.2f} x")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 5)
