import os
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from minefield.cli import main
from minefield.site.publishing.delivery import WRITTEN


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The built site. MINEFIELD_SITE names one to use in place of a fresh build."""
    if existing := os.environ.get("MINEFIELD_SITE"):
        return Path(existing).resolve()
    run = tmp_path_factory.getbasetemp()
    # Each of xdist's workers has a folder inside the run's. The first to ask builds.
    out = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "site"
    with FileLock(out.with_suffix(".lock")):
        if not (out / WRITTEN).is_file():
            assert main(["build", "--out", str(out)]) == 0
    return out


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test touches the best times of whoever runs it."""
    monkeypatch.setenv("MINEFIELD_HOME", str(tmp_path_factory.mktemp("home")))


def pytest_collection_modifyitems(config, items):
    """Leave out what this system cannot run. A skip would mean a missing tool."""
    here = {"linux": sys.platform == "linux", "posix": os.name == "posix"}
    absent = [marker for marker, is_here in here.items() if not is_here]
    foreign = [item for item in items if any(map(item.get_closest_marker, absent))]
    config.hook.pytest_deselected(items=foreign)
    items[:] = [item for item in items if item not in foreign]


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        terminalreporter.write_sep(
            "!",
            f"{len(skipped)} TESTS WERE SKIPPED: see why above",
            red=True,
            bold=True,
        )


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
