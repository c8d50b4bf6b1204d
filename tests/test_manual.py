"""The manual leaves out no page, command or setting."""

import argparse
import re

from minefield.cli import COMMAND_MODULES
from tests.checkout import ROOT


def read(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_readme_lists_every_page() -> None:
    table = read("README.md").partition("## The manual")[2]
    pages = {path.name for path in ROOT.glob("docs/*.md")}
    assert set(re.findall(r"\(docs/(.+?)\)", table)) == pages


def test_every_command_is_listed_with_its_options() -> None:
    commands = argparse.ArgumentParser().add_subparsers()
    for module in COMMAND_MODULES:
        module.add_commands(commands)
    page = read("docs/commands.md")
    for name, parser in commands.choices.items():
        # A command with many options has a table of them, under its own heading.
        said = re.findall(rf"`minefield {name} .*|(?s:### {name}\n.*?\n#)", page)
        assert said, name
        options = set(re.findall(r"--[\w-]+", parser.format_usage()))
        assert options <= set(re.findall(r"--[\w-]+", " ".join(said))), name


def test_every_setting_of_a_fork_is_explained() -> None:
    chosen = read("conf.py") + read("minefield/site/defaults.py")
    explained = re.findall(r"(?m)^\| `(minefield_\w+)`", read("docs/publishing.md"))
    assert set(explained) == set(re.findall(r"(?m)^minefield_\w+", chosen))
