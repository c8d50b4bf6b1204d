"""Bundle the site's scripts, styles and fonts."""

import shutil
import sys
from pathlib import Path

import minefield
from minefield.site.packaging.tools import cached, fingerprint, node_tool, run

PACKAGE = Path(minefield.__file__).parent
# Each becomes _static/minefield/NAME.js or NAME.css.
ENTRY_POINTS = {
    "page": "displays/web/js/lesson/page.js",
    "plain-page": "displays/web/js/shell/plain-page.js",
    "worker": "displays/web/js/python/worker.js",
    "shared": "displays/web/js/sharing/page.js",
    "launch": "displays/web/js/platform/launch.js",
    "present": "displays/web/js/presenting/present.js",
    "notebook-page": "site/jupyterlite/notebook-page.js",
    "notebook-python": "site/jupyterlite/notebook-python.js",
    "search": "site/search/search.js",
    "play": "displays/arcade/js/play.js",
    "arcade": "displays/arcade/css/arcade.css",
    "marking": "marking/page/js/marking.js",
    "marks": "marking/page/css/marking.css",
    "site": "displays/web/css/site.css",
    "notebook": "displays/web/css/notebook.css",
}
# Neither a service worker nor an isolated one can be a module in every browser.
FOR_CLASSIC_WORKERS = {
    "kept": "displays/web/js/offline/worker.js",
    "isolated-worker": "displays/web/js/python/isolated-worker.js",
}
# So that missing-scripts.js can tell a whole script from one that was cut short.
LAST_LINE = "--footer:js=self.scriptRan?.(import.meta.url)"
FOR_ANY_BROWSER = {"too-old": "displays/web/js/shell/too-old.js"}


def node_modules(source: Path) -> Path:
    """Return the npm packages, Pyodide among them, at the lock file's hashes."""
    lock = source / "package-lock.json"

    def install(folder: Path) -> None:
        print("Downloading Pyodide, the editor and the fonts...", flush=True)
        shutil.copy(lock, folder)
        shutil.copy(source / "package.json", folder)
        run(
            [node_tool("npm"), "ci", "--omit=dev", "--no-audit", "--no-fund"],
            "npm could not download its packages. Check the connection, and try again.",
            folder,
        )

    return cached(f"npm-{fingerprint(lock)}", install) / "node_modules"


def bundle_assets(modules: Path, target: Path) -> None:
    _esbuild(
        modules, target, ENTRY_POINTS, "--format=esm", "--target=es2022", LAST_LINE
    )
    _esbuild(modules, target, FOR_CLASSIC_WORKERS, "--format=iife", "--target=es2022")
    _esbuild(modules, target, FOR_ANY_BROWSER, "--format=iife", "--target=es5")
    sheets = [f"{name}.css" for name, path in ENTRY_POINTS.items() if ".css" in path]
    run(
        [node_tool("node"), Path(__file__).with_name("older-browsers.cjs"), *sheets],
        "Lightning CSS could not read the styles. Mend the rule that it names.",
        target,
        {"NODE_PATH": str(modules)},
    )


def _esbuild(
    modules: Path, target: Path, entry_points: dict[str, str], *options: str
) -> None:
    # Windows gets a script, whose .cmd wrapper would misread an & in a folder's name.
    node = [node_tool("node")] if sys.platform == "win32" else []
    run(
        [
            *node,
            modules / "esbuild/bin/esbuild",
            *(f"{name}={path}" for name, path in entry_points.items()),
            *options,
            "--bundle",
            "--minify",
            "--loader:.woff2=file",
            f"--outdir={target}",
        ],
        "esbuild could not bundle the scripts. Mend the file that it names.",
        PACKAGE,
        {"NODE_PATH": str(modules)},
    )
