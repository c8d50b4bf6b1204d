"""Build the site, from a checkout or from an installed copy."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import lessons
from minefield import catalogues
from minefield.course.listings.flatten import listing_of
from minefield.displays.arcade import sets
from minefield.errors import MinefieldError
from minefield.site.packaging.tools import cache_folder, copy_changed, fingerprint
from minefield.site.publishing.delivery import deliver
from minefield.words import ENGLISH, VARIABLE

LESSONS = Path(lessons.__file__).parent
# The wheel carries conf.py, index.md, docs/ and the npm lock here.
PACKAGED = Path(__file__).parents[1] / "source"
ROOT = PACKAGED if PACKAGED.is_dir() else LESSONS.parent
# The English build leaves the languages that conf.py asks for here, with its doctrees.
LANGUAGES_NOTE = "languages.txt"


def build(out: Path, languages: list[str] | None = None) -> None:
    """`languages` are published beside English, in place of those of conf.py."""
    if not all(map(find_spec, ["sphinx", "myst_nb", "jupyterlite_sphinx", "furo"])):
        raise MinefieldError(
            "building needs the `site` extra. Install again with [site] after the "
            'name or path, as in `pip install ".[site]"`.'
        )
    from minefield.course.authoring.contents import in_order
    from minefield.course.authoring.gates import require_unique_names
    from minefield.site.packaging import assets, bundles, runtime

    # Faults in the units, and failed downloads, each get one line before Sphinx starts.
    chosen = ",".join(map(catalogues.known, languages or []))
    options = [f"--define=minefield_languages={chosen}"] if chosen else []
    for unit in in_order():
        listing_of(unit)
    require_unique_names()
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MinefieldError(f"cannot build in {out}: {error.strerror}.") from error
    work = _work_folder(out.resolve())
    source = _source(work)
    runtime.prepare_pyodide(assets.node_modules(source))
    print("Running the lessons and building the pages...", flush=True)
    if warnings := _sphinx(source, work, options, {VARIABLE: ENGLISH}):
        raise _failure(warnings)
    others = {}
    for code in (work / "doctrees" / LANGUAGES_NOTE).read_text("utf-8").split()[1:]:
        tag = catalogues.tag_of(code)
        print(f"Building them in {tag}...", flush=True)
        _translate(source, work / tag, options, code)
        others[tag] = work / tag / "html"
    if not bundles.CAN_COMPILE:
        print(runtime.NOT_COMPILED)
    for doubt in sets.doubts():
        print(doubt, file=sys.stderr)
    deliver(work / "html", out, others)


def _translate(source: Path, work: Path, options: list[str], code: str) -> None:
    """A faulty translation is named and left out, and never stops a build."""
    from minefield.course.authoring.translating.tables import HELD_BACK
    from minefield.site.translating import fallback, updating

    for flaw in updating.flaws(code):
        print(f"{flaw} It stays in English.", file=sys.stderr)
    # Sphinx loads its own words before any extension could choose their language.
    options = [*options, f"--define=language={code}"]
    held: set[str] = set()
    while warnings := _sphinx(
        source, work, options, {VARIABLE: code, HELD_BACK: " ".join(held)}
    ):
        for flaw in [] if held else fallback.culprits(warnings, code):
            print(f"{flaw}\nPart of that page stays in English.", file=sys.stderr)
        if held == (held := fallback.held_back(warnings, held)):
            raise _failure(warnings)
    if held:
        shutil.rmtree(work / "doctrees")  # The next build tries them again.


def _sphinx(
    source: Path, work: Path, options: list[str], variables: dict[str, str]
) -> str:
    """Build one language. If that fails, return what went wrong."""
    sphinx = [sys.executable, "-X", "utf8", "-m", "sphinx", "--jobs", "auto", *options]
    folders = [source, work / "html", "--doctree-dir", work / "doctrees"]
    # The kernels chatter, so the output is shown only if the warnings explain nothing.
    faults = work / "warnings.txt"
    work.mkdir(exist_ok=True)
    faults.write_bytes(b"")
    began = faults.stat().st_mtime
    strictly = ["--quiet", "--fail-on-warning", "--warning-file", faults]
    done = subprocess.run(
        [*sphinx, *map(str, [*strictly, *folders])],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | variables,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if not done.returncode:
        return ""
    # Sphinx would not read the faulty pages again, and the next build would pass.
    # It does read any page whose doctree is missing.
    for tree in (work / "doctrees").rglob("*.doctree"):
        if tree.stat().st_mtime >= began:
            tree.unlink()
    stopped = f"Sphinx stopped with status {done.returncode}."
    return faults.read_text(encoding="utf-8") or done.stdout or stopped


def _failure(warnings: str) -> MinefieldError:
    print(warnings, file=sys.stderr)
    return MinefieldError("the site did not build. Mend what is listed above.")


def _work_folder(out: Path) -> Path:
    """Sphinx's extensions write beside the output, so it is made here and copied."""
    builds = cache_folder() / "builds"
    for note in builds.glob("*/out.txt"):
        if not Path(note.read_text(encoding="utf-8")).is_dir():
            shutil.rmtree(note.parent, ignore_errors=True)
    work = builds / fingerprint(str(LESSONS), str(out))
    # Sphinx never removes a page, so start afresh when there may be fewer of them.
    pages = sorted(map(str, [*LESSONS.glob("*/*.md"), *ROOT.glob("docs/*.md")]))
    shape = work / f"shape-{fingerprint(ROOT / 'conf.py', *pages)}"
    if not (shape.is_file() and any(out.iterdir())):
        shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True, exist_ok=True)
    shape.touch()
    (work / "out.txt").write_text(str(out), encoding="utf-8")
    return work


def _source(work: Path) -> Path:
    if ROOT != PACKAGED:
        return ROOT
    shutil.rmtree(work / "source", ignore_errors=True)
    copy_changed(PACKAGED, work / "source")
    copy_changed(LESSONS, work / "source" / "lessons")
    return work / "source"
