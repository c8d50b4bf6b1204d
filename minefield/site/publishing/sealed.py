"""Put a teacher's private test into the course, without its answers."""

import shutil
from pathlib import Path
from urllib.parse import unquote

import lessons
from minefield.course.authoring.mark_scheme import key_page
from minefield.course.authoring.reader import Block
from minefield.course.authoring.sealing import open_test, public_text
from minefield.course.keys import SUFFIX
from minefield.course.tasks import Task, tasks_of
from minefield.course.units import Unit
from minefield.errors import MinefieldError
from minefield.site import results

LESSONS = Path(lessons.__file__).parent.resolve()
PRIVATE = (".py", ".md", ".html")


def seal(folder: Path) -> tuple[Path, Path]:
    """Return the lesson that will be published, and the key."""
    unit = open_test(folder)
    public, key = LESSONS / unit.name, unit.folder / f"{unit.name}{SUFFIX}"
    if public != unit.folder:
        _require_only_a_copy(public)
        text = public_text(unit, _result_of)
        public.mkdir(exist_ok=True)
        (public / "lesson.md").write_text(text, encoding="utf-8", newline="\n")
        for path in filter(Path.is_file, unit.folder.iterdir()):
            if path.suffix.lower() not in PRIVATE and path.name in unquote(text):
                shutil.copy(path, public)
    key.write_text(key_page(unit), encoding="utf-8", newline="\n")
    return public, key


def _require_only_a_copy(public: Path) -> None:
    is_a_copy = (public / "lesson.md").is_file() and all(
        task.is_secret and not task.solution
        for task in tasks_of(Unit(public, "", None)).values()
    )
    if public.exists() and not is_a_copy:
        raise MinefieldError(
            f"{public} is another lesson, and is left as it is. Rename your folder."
        )


def _result_of(task: Task, block: Block) -> str:
    if block.name == "calls":
        return f"```python\n{results.with_results(task.unit, block.body)}\n```"
    panels = results.sample_run(task, block.body.splitlines())
    return "\n\n".join(f"```text\n{panel.text}\n```" for panel in panels)
