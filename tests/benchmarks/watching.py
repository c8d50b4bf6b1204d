"""With 30 files in a watched folder, does a change show within 5 checks and a poll?

    python -m tests.benchmarks.watching SITE

One check is the isolated Python's time over the changed answer, in the same run.
"""

import sys
from statistics import median

from playwright.sync_api import sync_playwright

from minefield.marking.answers import marked_tasks
from tests.browser.a_folder import watch
from tests.browser.chromium import hosting, launch
from tests.browser.test_marking import open_marking
from tests.marking.a_class import MINUS_ONE, saved_work, struggle

PUPILS, ROUNDS, POLL = 30, 11, 2000
# Gives the milliseconds from the save, and from the start of the poll that found it,
# until the page is drawn; and those that the check took.
CHANGE = """async ([name, text, words, pause]) => {
  await new Promise((wake) => setTimeout(wake, pause));
  await saveInFolder(name, text);
  const saved = performance.now();
  const room = document.querySelector("[data-part=room]");
  await new Promise((shown) => {
    const seen = () => room.textContent.includes(words) && shown(watcher.disconnect());
    const watcher = new MutationObserver(seen);
    watcher.observe(room, { childList: true });
  });
  room.getBoundingClientRect();
  const now = performance.now();
  return [now - saved, now - times.polled, times.answered - times.asked];
}"""
TIMES = """() => {
  window.times = {};
  const { entries } = FileSystemDirectoryHandle.prototype;
  FileSystemDirectoryHandle.prototype.entries = function () {
    times.polled = performance.now();
    return entries.call(this);
  };
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message) {
    times.asked = performance.now();
    if (!this.isTimed) {
      const hear = this.onmessage;
      this.onmessage = (event) => hear(event, (times.answered = performance.now()));
      this.isTimed = true;
    }
    return postMessage.call(this, message);
  };
}"""


def work_of(pupil, failures):
    """All that comes before `neighbours` is done, and that is still wrong."""
    tasks = list(marked_tasks().values())
    before = tasks[: tasks.index(marked_tasks()["neighbours"])]
    done = {task.name: task.solution for task in before if task.unit.label}
    wrong = struggle(f"{MINUS_ONE}# {pupil} {failures}\n", failures)
    return saved_work(f"Pupil {pupil}", f"p{pupil}", **done, neighbours=wrong)


def measure(page, origin):
    status = open_marking(page, f"{origin}/")
    watch(page, {f"{pupil}.json": work_of(pupil, 1) for pupil in range(PUPILS)})
    status.get_by_text(f"Marked {PUPILS} files.").wait_for(timeout=280_000)
    page.evaluate(TIMES)
    changes = [
        [f"{n}.json", work_of(n, 100 + n), f"{100 + n} failed", n * POLL / ROUNDS]
        for n in range(ROUNDS)
    ]
    return zip(*(page.evaluate(CHANGE, change) for change in changes), strict=True)


if __name__ == "__main__":
    with sync_playwright() as playwright, hosting({"/": sys.argv[1]}) as origin:
        shown, after_poll, checks = measure(launch(playwright).new_page(), origin)
    check, delay = median(checks), median(after_poll)
    print(f"One check: {check:.0f} ms")
    print(f"From the poll to the page: {delay:.0f} ms, ratio {delay / check:.1f}")
    print(f"From the save, at worst: {max(shown):.0f} ms, of {POLL + 5 * check:.0f}")
