"""What the tests of two languages share. conftest.py has their fixtures."""

from minefield.course.tasks import checked_tasks
from minefield.course.units import find_unit

PT = "pt_BR"


def here(function, *arguments):
    return function(*arguments)


def all_code(unit):
    return {t.name: (t.starter, t.solution) for t in checked_tasks(find_unit(unit))}


def question():
    tasks = checked_tasks(find_unit("t1_cinema"))
    questions = (task for task in tasks if not task.traits.is_code)
    return next(task for task in questions if task.solution[0].isalpha())
