import pytest

from minefield.course.tasks import all_tasks
from minefield.running import guard


@pytest.fixture
def task():
    return {task.name: task for task in all_tasks()}.__getitem__


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE", 0.1)
    monkeypatch.setattr(guard, "WATCH", 0.05)
