"""The My work dialog, and earlier versions, as a learner uses them."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lesson_page import press


def my_work(page):
    page.locator("article .my-work button").click()
    return page.get_by_role("dialog", name="My work")


def exported(page, place, button, name=None):
    """Export, giving a name if one will be asked for."""
    with page.expect_download() as download:
        press(place, button)
        if name:
            question = page.get_by_role("dialog", name="What is your name?")
            question.get_by_label("Your name").fill(name)
            press(question, "Continue")
    return Path(download.value.path())


def choose(dialog, content):
    file = {"name": "work.json", "mimeType": "text/plain", "buffer": content}
    dialog.locator("[type=file]").set_input_files(file)


def name_the_learner(dialog, name):
    dialog.get_by_label("Your name").fill(name)
    press(dialog, "Save name")
    expect(dialog).to_contain_text(f"belongs to {name}")


def bring_back(box, label):
    """Bring back the newest version whose label starts like this."""
    if not box.locator(".versions select").is_visible():
        box.get_by_text("Earlier versions").click()
    text = box.locator(".versions option", has_text=label).first.text_content()
    box.locator(".versions select").select_option(label=text)
    press(box, "Bring this one back")
