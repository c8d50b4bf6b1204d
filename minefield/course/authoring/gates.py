"""What must hold for a course to be published. It is correctness, and never style."""

from collections.abc import Iterator

from minefield.course.checks.checker import check
from minefield.course.checks.samples import samples_in
from minefield.course.checks.subject import Subject
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.splice import with_edits
from minefield.course.tasks import Task, all_tasks, earlier_stages
from minefield.course.units import CourseError


def faults(task: Task) -> Iterator[CourseError]:
    """Each fault names the file, the line and the mend."""
    if task.traits.is_written or task.is_sealed:
        return
    if not (task.traits.is_checked or task.traits.is_played):
        try:
            Subject.reference(task).play()
        except Exception as error:
            cause = error.__cause__ or error
            yield task.refuse(f"the {{model}} of {task.name} fails with {cause!r}.")
        return
    # Advice needs these, so a file that cannot be imported would break every check.
    samples_in(task.unit, "mistakes")
    starter, solution = task.starter, task.solution
    if task.traits.is_played:
        starter = listing_of(task.unit).text
        solution = with_edits(listing_of(task.unit), solution)
    starter = next((stage.solution for stage in earlier_stages(task)), starter)
    if check(task, starter).passed:
        yield task.refuse(f"the starter of {task.name} passes. Leave more to do.")
    if not (report := check(task, solution)).passed:
        yield task.refuse(
            f"the solution of {task.name} fails. Mend it, or its test.\n{report.text}"
        )


def require_unique_names() -> None:
    """Work is stored by a task's name, so two tasks of one name would share it."""
    first: dict[str, Task] = {}
    for task in all_tasks():
        if (other := first.setdefault(task.name, task)) != task:
            raise task.refuse(
                f"{other.unit.name} also has a task named {task.name}. "
                "Rename the newer of the two."
            )
