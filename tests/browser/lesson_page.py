"""A lesson page, as a learner uses it."""

from playwright.sync_api import expect

from minefield.course.checks.samples import samples_in
from minefield.course.checks.suite import judged_as
from minefield.course.units import find_unit

BANNER = "def banner():\n    return 'MY OWN GAME'\n"
TOP, LEFT, CELL_WIDTH = 3, 4, 3


def open_unit(page, site, label):
    page.goto(f"{site}lessons/{find_unit(label).name}/lesson.html")
    page.wait_for_selector("body[data-live]")
    return page


def republish_unit_1(page):
    def newer(route):
        units = route.fetch().json()
        [first] = [unit for unit in units if unit["name"] == find_unit("1").name]
        first["edition"] = "newer"
        route.fulfill(json=units)

    page.context.route("**/course.json", newer)


def exercise(page, name):
    return page.locator(f"[data-exercise={name}]")


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def write(place, code):
    editor = place.get_by_role("textbox")
    editor.focus()
    editor.press("ControlOrMeta+a")
    place.page.keyboard.insert_text(code)


def submit(page, name, code, state):
    """Check some code, expect a state, and return the message."""
    box = exercise(page, name)
    write(box, code)
    press(box, "Check")
    expect(box).to_have_attribute("data-state", state)
    return box.get_by_role("status")


def code_in(page, name):
    return exercise(page, name).get_by_role("textbox")


def play(page):
    game = page.locator(".game").last
    press(game, "Play")
    expect(game.get_by_role("application")).to_be_focused()
    return game


def share(page):
    press(page.locator(".listing"), "Share")
    return page.get_by_role("textbox", name="The link").input_value()


def other_answer(task):
    """Return a right answer that is not the reference, or a bug hunt's repair."""
    samples = samples_in(judged_as(task).unit, "answers")
    rights = [s for s in samples if s.task == judged_as(task).name and not s.advice]
    return rights[0].answer_to(task) if rights else task.solution


def screen_lines(place):
    return place.locator(".screen-glass .screen-picture > div").all_text_contents()


def symbol_at(lines, cell):
    return lines[TOP + cell[0]][LEFT + cell[1] * CELL_WIDTH + 1]


def middle_of(place, cell):
    box = place.locator(".screen-glass").evaluate(
        "glass => glass.firstElementChild.getBoundingClientRect().toJSON()"
    )
    return (
        box["x"] + box["width"] * (LEFT + cell[1] * CELL_WIDTH + 1.5) / 32,
        box["y"] + box["height"] * (TOP + cell[0] + 0.5) / 14,
    )


# With this in the game, the five mines of an easy field are always in one place.
FIXED_MINES = """def lay_mines(grid, count):
    for row, col in [(0, 7), (2, 7), (6, 6), (6, 7), (7, 6)]:
        grid[row][col] = MINE
"""


def fix_the_mines(page, site):
    """Use a failing draft of lay_mines in the game, so that a test knows the field."""
    open_unit(page, site, "4")
    write(exercise(page, "lay_mines"), FIXED_MINES)
    page.get_by_text("Choose whose functions run").click()
    page.locator("select[name=lay_mines]").select_option("draft")


def win_by_keys(place):
    keyboard = place.page.keyboard
    for key in ["1", "Space", "ArrowDown", *"ppppppp", "Space", *"aaaaaa", "Space"]:
        keyboard.press(key)
    expect(place.locator(".screen-glass")).to_contain_text("CLEAR!")


def lose_by_clicks(place):
    page = place.page
    page.keyboard.press("n")
    expect(place.locator(".screen-glass")).to_contain_text("Safe 59")
    place.locator(".screen-glass").scroll_into_view_if_needed()
    page.mouse.click(*middle_of(place, (2, 7)), button="right")
    expect(place.locator(".screen-glass")).to_contain_text("Mines 4")
    page.mouse.click(*middle_of(place, (0, 0)))
    page.mouse.click(*middle_of(place, (0, 7)))
    expect(place.locator(".screen-glass")).to_contain_text("BOOM!")
