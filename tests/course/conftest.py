import pytest

import lessons
from minefield.course.tasks import all_tasks
from minefield.course.units import Unit
from minefield.running import guard
from tests.checkout import copy_sample_lesson


@pytest.fixture
def task():
    return {task.name: task for task in all_tasks()}.__getitem__


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE", 0.1)
    monkeypatch.setattr(guard, "WATCH", 0.05)


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    """A lesson with a task of each kind, which the course does not have."""
    folder = copy_sample_lesson(tmp_path_factory.mktemp("private"))
    lessons.__path__.append(str(folder.parent))
    yield Unit(folder, "", None)
    lessons.__path__.remove(str(folder.parent))
