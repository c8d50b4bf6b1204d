"""A learner at a browser: real clicks and keys, and patience."""

import time

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from minefield.course.units import find_unit

PATIENCE = 120
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
CENTRE = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"


class Learner:
    """Places are CSS selectors, looked up afresh each time."""

    def __init__(self, browser, site, downloads):
        self.browser, self.site, self.downloads = browser, site, downloads

    def until(self, look, is_right=bool):
        """Return what look() gives, once it is right."""
        deadline, seen = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if is_right(seen := look()):
                    return seen
            except NOT_YET as error:
                seen = error.msg
            time.sleep(0.25)
        page = " ".join(self.text_of("article").split())[:500]
        raise AssertionError(f"Gave up waiting, and last saw {seen!r} on: {page}")

    def find(self, place):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, place))

    def text_of(self, place):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return self.browser.execute_script(script, place)

    def sees(self, place, words):
        return self.until(lambda: self.text_of(place), lambda text: words in text)

    def open(self, path, ready):
        self.browser.get(self.site + path)
        self.find(ready)

    def open_unit(self, label):
        self.open(f"lessons/{find_unit(label).name}/lesson.html", "body[data-live]")

    def click(self, place, words=""):
        """Click the first thing there that starts with these words."""

        def attempt():
            for element in self.browser.find_elements(By.CSS_SELECTOR, place):
                if element.get_property("textContent").strip().startswith(words):
                    self.browser.execute_script(CENTRE, element)
                    element.click()
                    return True
            return False

        self.until(attempt)

    def keys(self, *keys):
        ActionChains(self.browser, duration=0).send_keys(*keys).perform()

    def control(self, key):
        chain = ActionChains(self.browser, duration=0)
        chain.key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def type_over(self, place, typing):
        """Replace an editor's code. After a colon, the editor does the indenting."""
        self.click(f"{place} .cm-content")
        self.control("a")
        self.keys(typing.replace("\n", Keys.ENTER))

    def saved(self, name):
        file = self.downloads / name
        self.until(lambda: file.is_file() and file.stat().st_size)
        return file
