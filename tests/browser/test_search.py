"""Searching for Python's own words and signs, and for units by number."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

PRIMER = "Before you start > "
FIRST_RESULTS = {
    "if": [PRIMER + "2. Choosing with if"],
    "for loop": [PRIMER + "3. Counting with for"],
    "While": [PRIMER + "4. Repeating with while"],
    "==": [PRIMER + "2. Choosing with if"],
    "not": [PRIMER + "2. Choosing with if", "Reference > Is it there"],
    "in": ["Unit 3: ", "Reference > Is it there"],
    "//": ["Unit 1: ", "Reference > Dividing"],
    "what is % for": ["Unit 13: ", "Reference > The remainder"],
    ".append": ["Unit 2: ", "Reference > Adding to a list"],
    "cells.append(cell)": ["Unit 2: ", "Reference > Adding to a list"],
    "screen.say": ["Unit 3: ", "Reference > screen.say"],
    "f strings": ["Unit 3: ", "Reference > An f-string"],
    "unit 9": ["Unit 9: Flags"],
    "Unit 01": ["Unit 1: "],
    "except": ["Build 2: ", "Reference > Catching an error"],
    "build 2": ["Build 2: "],
    "project 2": ["Project 2: "],
}


@pytest.fixture(scope="module")
def search(module_context, site):
    page = module_context.new_page()

    def results(query):
        page.goto(f"{site}search.html?{urlencode({'q': query})}")
        return page.locator("#search-results li > a")

    return results


@pytest.mark.parametrize("query", FIRST_RESULTS)
def test_what_teaches_a_thing_comes_first(search, query):
    results = search(query)
    for place, title in enumerate(FIRST_RESULTS[query]):
        expect(results.nth(place)).to_contain_text(title)


def test_a_result_leads_to_its_entry(search):
    link = search(".pop").nth(1)
    link.click()
    expect(link.page.locator(".construct:target")).to_contain_text("Taking from a list")


def test_an_extract_gives_away_no_hint(search):
    extract = search(".append").page.locator("#search-results li", has_text="Unit 5")
    expect(extract.locator(".context")).not_to_be_empty()
    expect(extract).not_to_contain_text("cells.append(near)")


def test_other_words_are_still_sphinxs_to_find(search):
    def titles(query):
        results = search(query)
        expect(results.page.locator(".search-summary")).not_to_be_empty()
        return results.all_inner_texts()

    assert titles("a chord in the cascade") == titles("chord cascade") != []
    assert titles("__proto__ \\ (") == []
