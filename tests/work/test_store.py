"""The pages' own store, run in Node on fake-indexeddb."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from minefield.course import work
from minefield.running import folder
from minefield.site.packaging.assets import node_modules
from minefield.site.packaging.tools import node_tool

HERE = Path(__file__).parent
SEQUENCES = 1000


def bundled(script):
    modules = node_modules(HERE.parents[1])
    esbuild = shutil.which("esbuild", path=modules / ".bin")
    command = [esbuild, HERE / script, "--bundle", "--format=esm", "--platform=node"]
    environment = os.environ | {"NODE_PATH": str(modules)}
    return subprocess.check_output(command, env=environment, encoding="utf-8")


@pytest.fixture
def node(tmp_path):
    def run(program, *arguments):
        path = tmp_path / "program.mjs"
        path.write_text(program, encoding="utf-8")
        command = [node_tool("node"), path, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    return run


def test_each_rule_holds(node):
    done = node(bundled("rules.js"), HERE.parent / "samples")
    assert done.returncode == 0, done.stdout + done.stderr


def test_no_sequence_loses_a_version_or_gives_it_to_the_other_learner(node):
    done = node(bundled("model.js"), SEQUENCES)
    assert done.stdout == f"{SEQUENCES} sequences held\n", done.stderr


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("if (because) record", "if (false) record", "is unreachable"),
        ("isAnothers && !isKept", "false", "is unreachable"),
        ("isReplaced || first", "true || first", "is unreachable"),
        ("united(first.history, second.history)", "first.history", "is unreachable"),
        ("store.journal.unsettled()", "[]", "is unreachable"),
        ("isOwner(current, contents) && ", "", "appears under"),
        (
            "{ records, mark } = this.#desk(id)",
            "{ records, mark } = this.#desk(this.learner.id)",
            "appears under",
        ),
        ("!isOwner(learner, contents)", "false", "written over"),
        ('(record.written ?? "") > (other.written ?? "")', "false", "disagree"),
    ],
)
def test_the_model_catches_a_broken_store(node, right, wrong, complaint):
    program = bundled("model.js")
    assert program.count(right) == 1
    assert complaint in node(program.replace(right, wrong), SEQUENCES).stderr


def test_whatever_is_exported_is_within_the_limits_of_import(node):
    said = json.loads(node(bundled("oversized.js")).stdout)
    limits = said["LARGEST_FILE"], said["MOST_RECORDS"]
    assert limits == (work.LARGEST_FILE, work.MOST_RECORDS)
    read = work.read_work(said["text"].encode(), "a.json")
    listings = [record for record in read.records if record["kind"] == "listing"]
    assert (read.skipped, len(listings)) == ("", 10)
    assert all(5 < len(record["history"]) < 29 for record in listings)


def test_a_shared_link_gives_its_program_or_says_why_not(node):
    done = node(bundled("links.js"), HERE.parent / "samples")
    assert done.returncode == 0, done.stdout + done.stderr


def test_programs_and_files_travel_within_pythons_own_rules(node):
    names = ["a.txt", "Zoë's list", "a.PY", ".a", "a/b", "a\\b", "a:b", "a\tb", "py"]
    done = node(bundled("programs.js"), json.dumps(names))
    assert done.returncode == 0, done.stderr
    said = json.loads(done.stdout)
    assert said["allowed"] == list(folder.usable(dict.fromkeys(names, "")))
    limits = said["MOST_FILES"], said["LONGEST_FILE"], said["LONGEST_NAME"]
    assert limits == (folder.MOST_FILES, folder.LONGEST_FILE, folder.LONGEST_NAME)
    read = work.read_work(said["text"].encode(), "a.json")
    assert (read.skipped, len(read.records)) == ("", 6)
