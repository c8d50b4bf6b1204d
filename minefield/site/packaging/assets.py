"""Bundle the site's scripts, styles and fonts."""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from gettext import c2py
from pathlib import Path

import minefield
from minefield import catalogues
from minefield.site.packaging.tools import cached, fingerprint, node_tool, run
from minefield.words import ENGLISH, language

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
    with language_options(language()) as words:
        for entry_points, *options in (
            (ENTRY_POINTS, "--format=esm", "--target=es2022", LAST_LINE),
            (FOR_CLASSIC_WORKERS, "--format=iife", "--target=es2022"),
            (FOR_ANY_BROWSER, "--format=iife", "--target=es5"),
        ):
            _esbuild(modules, target, entry_points, *options, *words)
    sheets = [f"{name}.css" for name, path in ENTRY_POINTS.items() if ".css" in path]
    run(
        [node_tool("node"), Path(__file__).with_name("older-browsers.cjs"), *sheets],
        "Lightning CSS could not read the styles. Mend the rule that it names.",
        target,
        {"NODE_PATH": str(modules)},
    )


@contextmanager
def language_options(code: str) -> Iterator[list[str]]:
    """Tell esbuild what ``shell/language.d.ts`` declares.

    A bundle that says nothing gets no catalogue.
    """
    names = {name: f"globalThis.MINEFIELD_{name}" for name in ("LANGUAGE", "WORDS")}
    if code == ENGLISH:
        yield [f"--define:{name}=undefined" for name in names.values()]
        return
    messages = {
        catalogues.forms(message.id)[0]: catalogues.forms(message.string)
        for message in catalogues.usable(code, catalogues.SCRIPTS)
    }
    # A catalogue is too long for a command line.
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.json")
        words.write_text(json.dumps(messages), encoding="utf-8")
        module = Path(folder, "language.js")
        module.write_text(
            'import messages from "./words.json";\n'
            f"var words = {{ messages, form: (n) => Number({_plural_rule(code)}) }};\n"
            f'export {{ words as "{names["WORDS"]}" }};\n',
            encoding="utf-8",
        )
        tag = json.dumps(catalogues.tag_of(code))
        yield [f"--define:{names['LANGUAGE']}={tag}", f"--inject:{module}"]


def _plural_rule(code: str) -> str:
    """gettext's rule is an expression in C, which is JavaScript too."""
    rule = catalogues.catalogue(code, catalogues.SCRIPTS).plural_expr
    try:
        # It refuses anything but arithmetic, so a catalogue cannot hold a script.
        c2py(rule)
    except ValueError:
        return "n != 1"
    return rule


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
