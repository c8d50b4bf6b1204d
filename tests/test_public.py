"""All that a release has called public still works. samples/public-1.json lists it."""

import argparse
import inspect
import json
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest
from docutils.parsers.rst import directives, roles
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from minefield.cli import main
from minefield.course.tasks import all_tasks
from tests.checkout import ROOT

PUBLIC = json.loads((Path(__file__).parent / "samples/public-1.json").read_bytes())
MAGICS = """
from IPython import InteractiveShell
shell = InteractiveShell.instance()
shell.run_cell("from minefield.displays.notebook import play, start")
shell.run_cell("await start('u01_screen')").raise_error()
print(*shell.magics_manager.magics["cell"])
"""


def parameters(function):
    """As the list writes them: `a`, `b=` if it may be left out, `*c` and `**d`."""
    found = []
    for parameter in inspect.signature(function).parameters.values():
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}
        is_optional = parameter.default is not parameter.empty
        found.append(stars.get(parameter.kind, "") + parameter.name + "=" * is_optional)
    return found


def takes_the_same_calls(now, then):
    """Parameters may be added at the end, or made optional. Nothing else may change."""
    kept = [new in (old, f"{old}=") for old, new in zip(then, now, strict=False)]
    added = [new.endswith("=") or new.startswith("*") for new in now[len(then) :]]
    return len(now) >= len(then) and all(kept + added)


def test_the_comparison_of_parameters_notices_a_break():
    assert takes_the_same_calls(["a=", "b=", "c="], ["a", "b="])
    for now in (["a"], ["a", "b"], ["b=", "a="], ["a", "b=", "c"], ["x", "b="]):
        assert not takes_the_same_calls(now, ["a", "b="])


def test_every_name_is_there_and_takes_the_same_calls():
    changed = {}
    for name, then in PUBLIC["names"].items():
        thing = pkgutil.resolve_name(name)
        if then is not None and not takes_the_same_calls(
            parameters(thing), then.split()
        ):
            changed[name] = parameters(thing)
    assert changed == {}


@pytest.mark.parametrize("command", PUBLIC["commands"])
def test_a_command_takes_the_same_arguments(command, monkeypatch):
    parse = argparse.ArgumentParser.parse_args

    def only_parse(parser, arguments):
        assert callable(parse(parser, arguments).run)
        return argparse.Namespace(run=lambda options: 0)

    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", only_parse)
    assert main(command.split()) == 0


def test_every_task_keeps_its_name_and_its_signature():
    now = {
        task.name: re.findall(rf"def {task.function}\(.*\)", task.starter)[:1]
        for task in all_tasks()
    }
    assert {name: now.get(name) for name in PUBLIC["tasks"]} == PUBLIC["tasks"]


def test_a_stored_notebook_has_its_magics():
    printed = subprocess.check_output([sys.executable, "-c", MAGICS], cwd=ROOT)
    assert set(PUBLIC["magics"]) <= set(printed.decode(errors="replace").split())


def test_a_lesson_has_its_directives_and_a_fork_its_settings(tmp_path):
    with docutils_namespace():
        app = Sphinx(
            ROOT, ROOT, tmp_path / "out", tmp_path / "trees", "dummy", status=None
        )
        assert set(PUBLIC["settings"]) <= set(app.config.values)
        assert set(PUBLIC["roles"]) <= set(roles._roles)
        for name, options in PUBLIC["directives"].items():
            now = directives._directives[name].option_spec or {}
            assert set(options) <= set(now), name


@pytest.mark.slow
def test_every_address_is_in_the_site(built_site):
    missing = []
    for address in PUBLIC["addresses"]:
        page, _, notebook = address.partition("?path=")
        files = [page, f"lite/files/{notebook}"] if notebook else [page]
        missing += [name for name in files if not (built_site / name).is_file()]
    assert missing == []
