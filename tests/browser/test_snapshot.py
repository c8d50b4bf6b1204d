"""Python starts from its snapshot and the core of its library, or does without them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.lesson_page import open_unit, submit
from tests.browser.snapshots import REVEAL, SNAPSHOTS, seen_in, wait_for_a_snapshot

LIBRARY = "runtime/pyodide/python_stdlib.zip"
MARK = "import sys\nraise Exception(sys.mark)"
RARE = "from statistics import mean\nraise Exception(mean([1, 2]), 'é'.encode('cp850'))"


@pytest.fixture
def host(browser, built_site, tmp_path):
    with Host(built_site, tmp_path) as host:
        yield host


def run(page, code):
    return submit(page, "banner", code, "failed").text_content()


def reveal(page):
    return seen_in(run(page, REVEAL))


def is_the_library(request):
    return LIBRARY in request.url and request.sizes()["responseBodySize"] > 1_000_000


def test_a_return_starts_from_the_snapshot_with_nothing_of_the_last_visit(page, host):
    host.faults[LIBRARY] = "filtered"
    first = reveal(open_unit(page, host.site, "1"))
    assert reveal(page).is_used
    wait_for_a_snapshot(page)
    assert LIBRARY in run(page, RARE)
    host.faults.clear()
    assert "1.5" in run(page, RARE)

    with page.expect_worker():
        open_unit(page, host.site, "1")
    expect(page.locator(".activity")).to_be_hidden()
    with page.context.expect_event("requestfinished", is_the_library):
        again = reveal(page)
    assert (again.start, again.is_used) == (first.start, False)
    page.context.set_offline(True)
    assert "1.5" in run(page, RARE)
    page.context.set_offline(False)

    # One pupil after another, from the same snapshot.
    page.locator(".activity button").dispatch_event("click")
    next_one = reveal(page)
    assert next_one.start == first.start
    assert len({first.mine, again.mine, next_one.mine}) == 3

    damaged = page.evaluate(
        SNAPSHOTS, "new Uint8Array(snapshot.blocks)[5_000_000] ^= 1"
    )
    assert reveal(open_unit(page, host.site, "1")).start != first.start
    wait_for_a_snapshot(page, other_than=damaged)


@pytest.mark.thorough
def test_a_snapshot_of_something_else_is_replaced(page, host):
    starts = {reveal(open_unit(page, host.site, "1")).start}
    kept = wait_for_a_snapshot(page)
    host.republish("newer")
    assert "newer" in run(open_unit(page, host.site, "1"), MARK)
    for count, damage in enumerate(
        ["snapshot.blocks = 7", "delete snapshot.origin"], 2
    ):
        wait_for_a_snapshot(page, other_than=kept)
        kept = page.evaluate(SNAPSHOTS, damage)
        starts.add(reveal(open_unit(page, host.site, "1")).start)
        assert len(starts) == count


@pytest.mark.thorough
def test_a_snapshot_leaves_a_full_device_to_the_learners_work(page, host):
    origin = re.match(r"http://[^/]+", host.site)[0]
    page.context.new_cdp_session(page).send(
        "Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 3_000_000}
    )
    first = reveal(open_unit(page, host.site, "1"))
    page.wait_for_timeout(2000)
    assert page.evaluate(SNAPSHOTS) == []
    expect(open_unit(page, host.site, "1").locator(".cm-content")).to_contain_text(
        ["is_used"]
    )
    assert reveal(page).start != first.start
