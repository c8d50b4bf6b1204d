"""Find scorm-again, which stands in for a learning platform."""

import shutil

from minefield.site.packaging.tools import cached, fingerprint, node_tool, run
from tests.checkout import ROOT


def scorm_again():
    """Return its scripts' folder. A build installs nothing that only tests need."""
    lock = ROOT / "package-lock.json"

    def install(folder):
        shutil.copy(lock, folder)
        shutil.copy(ROOT / "package.json", folder)
        command = [node_tool("npm"), "ci", "--ignore-scripts", "--no-audit"]
        run(command, "npm could not download scorm-again.", folder)

    wanted = "node_modules/scorm-again/dist"
    if (ROOT / wanted).is_dir():
        return ROOT / wanted
    return cached(f"npm-for-tests-{fingerprint(lock)}", install) / wanted
