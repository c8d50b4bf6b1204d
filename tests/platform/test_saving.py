"""What the launch page gives a platform, run in Node against scorm-again."""

import json
import subprocess
from pathlib import Path

from minefield.course.tasks import counted_tasks
from minefield.course.units import all_units
from minefield.site.packaging.tools import node_tool
from tests.platform.scorm_again import scorm_again
from tests.work.test_store import bundled

HERE = Path(__file__).parent


def test_each_rule_of_saving_holds(tmp_path):
    tasks = [task for unit in all_units() for task in counted_tasks(unit)]
    models, program = tmp_path / "models.json", tmp_path / "saving.mjs"
    models.write_text(json.dumps({t.name: t.solution for t in tasks}), "utf-8")
    program.write_text(bundled(HERE / "saving.js"), "utf-8")
    sample = HERE.parent / "samples/suspend-data-1.txt"
    command = [node_tool("node"), program, scorm_again(), sample, models]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    print(done.stdout)
    assert done.returncode == 0, done.stderr
