from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

import lessons
from minefield.course.tasks import all_tasks
from minefield.course.units import Unit
from minefield.running import guard
from minefield.words import VARIABLE
from tests.checkout import copy_sample_lesson
from tests.course.in_portuguese import PT, here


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


@pytest.fixture(scope="module")
def portuguese():
    """Call a module's own function in a Python whose language is Portuguese."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(VARIABLE, PT)
            pool.submit(int).result()
        yield lambda function, *arguments: pool.submit(function, *arguments).result()


@pytest.fixture(params=["from English", "from Portuguese"])
def both(request, portuguese):
    """The language that some work is done in, and the one that it is opened in."""
    return (here, portuguese) if request.param == "from English" else (portuguese, here)
